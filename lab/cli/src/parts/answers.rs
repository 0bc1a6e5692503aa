//! Answers an instance's queries through a plugin, and lets no answer through unchecked.

use anyhow::{Result, bail};
use pathlab_core::{Answer, Cost, Instance, Place, Problem, Query, Verdict, judge};
use pathlab_host::{Call, Failure, FailureKind, Output, Pass, Role, Shared};

use super::plugins::Lab;

/// What came of one query.
#[derive(Clone)]
pub enum Checked {
    Found { path: Vec<Place>, cost: Cost },
    NoPath,
    GaveUp,
    Failed(Failure),
}

impl Checked {
    /// As in a run's rows.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Found { .. } | Self::NoPath => "ok",
            Self::GaveUp => "gave-up",
            Self::Failed(failure) => status(failure),
        }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Failed(failure) if is_fault(failure))
    }
}

pub fn status(failure: &Failure) -> &'static str {
    pathlab_bench::status_of(failure.kind).name()
}

pub fn is_fault(failure: &Failure) -> bool {
    matches!(failure.kind, FailureKind::Wrong | FailureKind::Crashed)
}

impl Lab {
    /// The named solver, or else the problem's fast optimal one.
    pub fn solver(&self, problem: &dyn Problem, instance: &Instance, name: Option<&str>) -> Result<Call> {
        let name = name.unwrap_or_else(|| problem.default_solver(instance));
        self.call(problem, instance.board.variant(), Role::Solver, name)
    }

    /// Gives `each` every query's index and outcome, in order. A failure that ends the worker is that of all the
    /// queries that were left.
    pub fn answer(
        &mut self,
        call: &Call,
        instance: &Instance,
        mut each: impl FnMut(usize, Checked) -> Result<()>,
    ) -> Result<()> {
        let shared = Shared::new(&instance.board.flat(), &instance.queries)?;
        let (mut answered, mut stopped) = (0, Ok(()));
        let ended = self.runner.run(call, 0, &shared, Pass::Plain, &mut |output| {
            let Output::Answer { query, answer } = output else {
                return Err(Failure::wrong("it gave no answer"));
            };
            answered = query + 1;
            stopped = each(query, check(call, instance, &instance.queries[query], answer));
            stopped.as_ref().map(|_| ()).map_err(|_| Failure::cancelled())
        });
        stopped?;
        match ended {
            Ok(_) => Ok(()),
            Err(failure) if failure.kind == FailureKind::Lab => bail!(failure),
            Err(failure) if answered == instance.queries.len() => bail!("{}: {failure}", call.algorithm.name),
            Err(failure) => (answered..instance.queries.len())
                .try_for_each(|query| each(query, Checked::Failed(failure.clone()))),
        }
    }

    /// The outcome of one query.
    pub fn answer_one(&mut self, call: &Call, instance: &Instance, query: &Query) -> Result<Checked> {
        let mut outcome = Checked::GaveUp;
        self.answer(call, &Instance::of(instance.board.clone(), vec![query.clone()]), |_, checked| {
            outcome = checked;
            Ok(())
        })?;
        Ok(outcome)
    }
}

/// Every path is walked. The reference solver, which may be far slower, is spared only for a stock solver's legal path.
fn check(call: &Call, instance: &Instance, query: &Query, answer: Answer) -> Checked {
    let (board, algorithm) = (&*instance.board, &call.algorithm);
    let trusted =
        answer.path().filter(|_| algorithm.library.stock).and_then(|path| board.check(query, path).ok());
    let best = trusted.or_else(|| board.reference(query).map(|(_, cost)| cost));
    match (judge(board, query, &answer, best.as_ref(), algorithm.claims), answer) {
        (Verdict::Right(Some(cost)), Answer::Found { path, .. }) => Checked::Found { path, cost },
        (Verdict::Right(_), _) => Checked::NoPath,
        (Verdict::GaveUp, _) => Checked::GaveUp,
        (Verdict::Wrong(violation), _) => Checked::Failed(Failure::wrong(violation.cause)),
    }
}
