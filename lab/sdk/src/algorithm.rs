//! The traits that a plugin implements.

use crate::{Answer, Graph, GraphKind, Info, Probe, Problem, Query, Setup};

/// A solver that reads the arrays of the problem `P` itself.
///
/// ```
/// use pathlab_sdk::{Answer, Grid, Info, Probe, Query, Setup, Silent, Solver, Unsupported};
///
/// /// Solves only the queries that an open stretch of one row answers.
/// struct AlongRow;
///
/// impl Solver<Grid> for AlongRow {
///     fn info() -> Info {
///         Info::new("along-row", "Walks straight east or west")
///     }
///
///     fn prepare(_: &Grid, _: &Setup) -> Result<Self, Unsupported> {
///         Ok(AlongRow)
///     }
///
///     fn solve(&mut self, grid: &Grid, query: &Query, _: &mut impl Probe) -> Answer {
///         let (start, goal) = (query.start, query.goals[0]);
///         let mut between = start.min(goal)..=start.max(goal);
///         if grid.point(start)[1] != grid.point(goal)[1] || !between.all(|place| grid.is_open(place)) {
///             return Answer::GaveUp;
///         }
///         let mut path = vec![start, goal];
///         path.dedup();
///         Answer::Found { cost: grid.length(&path), path }
///     }
/// }
///
/// pathlab_sdk::export!(|plugin| plugin.solver::<Grid, AlongRow>());
///
/// // A unit test needs no lab.
/// let grid = Grid::borrow([4, 1], &[1, 1, 1, 0]);
/// let mut solver = Setup::lend(AlongRow::info(), 1, &[], |setup| AlongRow::prepare(&grid, setup)).unwrap();
/// let mut ask = |goal| solver.solve(&grid, &Query::new(0, &[goal]), &mut Silent);
/// assert_eq!(ask(2), Answer::Found { path: vec![0, 2], cost: 2.0 });
/// assert_eq!(ask(3), Answer::GaveUp);
/// ```
pub trait Solver<P: Problem>: Sized + 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Does the work that needs no query. It is timed apart from `solve`.
    fn prepare(instance: &P, setup: &Setup) -> Result<Self, Unsupported>;

    /// Answers one query on the instance that was prepared.
    fn solve(&mut self, instance: &P, query: &Query, probe: &mut impl Probe) -> Answer;
}

/// A solver that sees only a [`Graph`]. It is compiled once for each topology, so it loses no speed by that.
///
/// The [crate's first page](crate) has an example, and `pathlab plugin new` writes a whole one.
pub trait GraphSolver: Sized + 'static {
    /// Its name, parameters, and claims on graphs of this kind.
    fn info(kind: GraphKind) -> Info;

    /// Does the work that needs no query. It is timed apart from `solve`.
    fn prepare(graph: &impl Graph, setup: &Setup) -> Self;

    /// Answers one query on the graph that was prepared.
    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer;
}

/// A maker of instances of the problem `P`.
///
/// For mazes, a [`Carver`](crate::maze::Carver) is the easier way.
///
/// ```
/// use pathlab_sdk::{Generator, Grid, Info, Param, Probe, Setup, Unsupported, grid::{GridDraft, cell}};
///
/// struct Posts;
///
/// impl Generator<Grid> for Posts {
///     fn info() -> Info {
///         Info::new("posts", "A field with posts in it").param(Param::integer("posts", "How many", 10, 0..=1000))
///     }
///
///     fn generate(draft: &mut GridDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
///         let (cells, posts) = (draft.cells_mut(), setup.integer("posts") as usize);
///         if posts >= cells.len() {
///             return Err(Unsupported::because("the posts would fill the grid"));
///         }
///         cells[posts..].fill(cell::OPEN);
///         setup.rng().shuffle(cells);
///         Ok(())
///     }
/// }
///
/// pathlab_sdk::export!(|plugin| plugin.generator::<Grid, Posts>());
/// ```
pub trait Generator<P: Problem>: 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Fills in the draft. Take every random choice from [`Setup::rng`], so that a seed fixes the result.
    fn generate(draft: &mut P::Draft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported>;
}

/// An algorithm's refusal of an instance, with the reason that users will read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsupported(pub String);

impl std::fmt::Display for Unsupported {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Unsupported {}

impl Unsupported {
    /// A refusal for this reason.
    pub fn because(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}
