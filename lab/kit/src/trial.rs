//! One algorithm on one instance, run in a worker and judged.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Result, bail};
use pathlab_core::{Answer, Claims, Flat, Instance, Order, Params, Place, Size, Verdict, judge};
use pathlab_host::{Algorithm, Call, Failure, FailureKind, Launcher, Limits, Output, Pass, Runner, Shared};

/// All that decides what an algorithm does.
#[derive(Clone)]
pub struct Trial {
    pub algorithm: Arc<Algorithm>,
    pub params: Params,
    pub seed: u64,
    pub limits: Limits,
    /// Whether the algorithm is offered the trace, which often makes it run other code.
    pub traced: bool,
    pub work: Work,
}

#[derive(Clone)]
pub enum Work {
    /// It has at least one query.
    Solve(Instance),
    Generate {
        variant: usize,
        size: Size,
    },
}

impl Trial {
    pub fn size(&self) -> Size {
        match &self.work {
            Work::Solve(instance) => instance.board.size(),
            Work::Generate { size, .. } => *size,
        }
    }

    pub fn variant(&self) -> usize {
        match &self.work {
            Work::Solve(instance) => instance.board.variant(),
            Work::Generate { variant, .. } => *variant,
        }
    }

    pub(crate) fn with(&self, work: Work) -> Self {
        Self { work, ..self.clone() }
    }

    pub(crate) fn call(&self) -> Result<Call> {
        Call::new(&self.algorithm, &self.params, self.seed, self.limits)
    }

    pub(crate) fn order(&self) -> Order<'_> {
        Order {
            variant: self.variant(),
            size: self.size(),
            seed: self.seed,
            params: &self.params,
            folder: Path::new(""),
        }
    }
}

pub(crate) enum Outcome {
    Passed(Product, Tally),
    /// The algorithm does not support the instance.
    Refused(String),
    /// The order makes no sense, as when a mask falls apart at its size.
    Impossible(String),
    Failed(Fault),
}

/// What an algorithm gave.
#[derive(PartialEq)]
pub(crate) enum Product {
    Answers(Vec<Answer>),
    Made(Flat<'static>),
}

/// Counts of what was checked and found right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub instances: usize,
    pub queries: usize,
    pub gave_up: usize,
    /// Legal paths that are not the best.
    pub longer: usize,
    pub refused: usize,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.instances += other.instances;
        self.queries += other.queries;
        self.gave_up += other.gave_up;
        self.longer += other.longer;
        self.refused += other.refused;
    }
}

#[derive(Clone)]
pub(crate) struct Fault {
    pub failure: Failure,
    /// The index of the query that failed.
    pub query: usize,
    pub path: Vec<Place>,
    /// The index in `path` of the first bad place.
    pub at: Option<usize>,
    /// What a generator made, if it breaks only a claim and no rule.
    pub made: Option<Instance>,
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        Self { failure, query: 0, path: Vec::new(), at: None, made: None }
    }
}

impl Fault {
    /// A loop with no end shows as either of these.
    pub fn is_runaway(&self) -> bool {
        matches!(self.failure.kind, FailureKind::Timeout | FailureKind::OutOfMemory)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.failure.kind == other.failure.kind || (self.is_runaway() && other.is_runaway())
    }
}

pub struct Examiner {
    pub(crate) runner: Runner,
}

impl Examiner {
    pub fn new(launcher: Launcher) -> Self {
        Self { runner: Runner::new(launcher, Arc::default()) }
    }

    /// Makes the next trial meet a process that has seen nothing.
    pub(crate) fn forget(&mut self) {
        self.runner.retire_older_than(Duration::ZERO);
    }

    /// The trial's fault in a new process, as the command that repeats it would meet it.
    pub(crate) fn fault_afresh(&mut self, trial: &Trial) -> Result<Option<Fault>> {
        self.forget();
        self.fault(trial)
    }

    pub(crate) fn fault(&mut self, trial: &Trial) -> Result<Option<Fault>> {
        Ok(if let Outcome::Failed(fault) = self.run(trial)? { Some(fault) } else { None })
    }

    /// An error is the lab's, and no fault of the algorithm.
    pub(crate) fn run(&mut self, trial: &Trial) -> Result<Outcome> {
        let shared = match &trial.work {
            Work::Solve(instance) => Shared::new(&instance.board.flat(), &instance.queries)?,
            Work::Generate { .. } => match trial.algorithm.problem.draft(&trial.order()) {
                Ok(draft) => Shared::new(&draft, &[])?,
                Err(cause) => return Ok(Outcome::Impossible(format!("{cause:#}"))),
            },
        };
        let (mut answers, mut made) = (Vec::new(), None);
        let pass = if trial.traced { Pass::Trace } else { Pass::Plain };
        // They are judged afterwards, so that a wrong answer does not cost a worker.
        let ended = self.runner.run(&trial.call()?, 0, &shared, pass, &mut |output| {
            match output {
                Output::Answer { answer, .. } => answers.push(answer),
                Output::Made(draft) => made = Some(draft),
                Output::Events(_) => {}
            }
            Ok(())
        });
        let answered = answers.len();
        let judged = match (&trial.work, made) {
            (Work::Solve(instance), _) => Some(judge_answers(instance, answers, trial.algorithm.claims)),
            (Work::Generate { .. }, made) => made.map(|draft| judge_draft(trial, draft)),
        };
        Ok(match (judged, ended) {
            (_, Err(failure)) if failure.kind == FailureKind::Lab => bail!(failure),
            (Some(judged @ Outcome::Failed(_)), _) | (Some(judged), Ok(_)) => judged,
            (None, Ok(_)) => Outcome::Failed(Failure::wrong("it made nothing").into()),
            (_, Err(failure)) if failure.kind == FailureKind::Unsupported => Outcome::Refused(failure.cause),
            (_, Err(failure)) => {
                let last =
                    if let Work::Solve(instance) = &trial.work { instance.queries.len() - 1 } else { 0 };
                Outcome::Failed(Fault { query: answered.min(last), ..failure.into() })
            }
        })
    }
}

fn judge_answers(instance: &Instance, answers: Vec<Answer>, claims: Claims) -> Outcome {
    let (board, mut tally) =
        (&*instance.board, Tally { instances: 1, queries: answers.len(), ..Tally::default() });
    for (index, (query, answer)) in instance.queries.iter().zip(&answers).enumerate() {
        let best = board.reference(query).map(|(_, cost)| cost);
        match judge(board, query, answer, best.as_ref(), claims) {
            Verdict::Right(cost) => tally.longer += usize::from(cost != best),
            Verdict::GaveUp => tally.gave_up += 1,
            Verdict::Wrong(violation) => {
                let (failure, path) =
                    (Failure::wrong(violation.cause), answer.path().unwrap_or_default().to_vec());
                return Outcome::Failed(Fault { failure, query: index, path, at: violation.at, made: None });
            }
        }
    }
    Outcome::Passed(Product::Answers(answers), tally)
}

fn judge_draft(trial: &Trial, draft: Flat<'static>) -> Outcome {
    let accept = |claims| trial.algorithm.problem.accept(&trial.order(), draft.clone(), claims);
    match accept(trial.algorithm.claims) {
        Ok(_) => Outcome::Passed(Product::Made(draft), Tally { instances: 1, ..Tally::default() }),
        Err(cause) => Outcome::Failed(Fault {
            made: accept(Claims::default()).ok(),
            ..Failure::wrong(format!("{cause:#}")).into()
        }),
    }
}
