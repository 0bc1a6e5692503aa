//! The traits that a plugin implements.

use crate::{Answer, Graph, GraphKind, Info, Probe, Problem, Query, Setup};

/// A solver that reads the arrays of the problem `P` itself.
pub trait Solver<P: Problem>: Sized + 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Does the work that needs no query. It is timed apart from `solve`.
    fn prepare(instance: &P, setup: &Setup) -> Result<Self, Unsupported>;

    /// Answers one query on the instance that was prepared.
    fn solve(&mut self, instance: &P, query: &Query, probe: &mut impl Probe) -> Answer;
}

/// A solver that sees only a [`Graph`]. It is compiled once for each topology, so it loses no speed by that.
pub trait GraphSolver: Sized + 'static {
    /// Its name, parameters, and claims on graphs of this kind.
    fn info(kind: GraphKind) -> Info;

    /// Does the work that needs no query. It is timed apart from `solve`.
    fn prepare(graph: &impl Graph, setup: &Setup) -> Self;

    /// Answers one query on the graph that was prepared.
    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer;
}

/// A maker of instances of the problem `P`.
pub trait Generator<P: Problem>: 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Fills in the draft. Take every random choice from [`Setup::rng`], so that a seed fixes the result.
    fn generate(draft: &mut P::Draft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported>;
}

/// An algorithm's refusal of an instance, with the reason that users will read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsupported(pub String);

impl Unsupported {
    /// A refusal for this reason.
    pub fn because(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}
