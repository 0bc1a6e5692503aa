//! What a search makes as large as it can, and how that is measured. Every answer passes the referee.

use std::{sync::atomic::AtomicBool, time::Duration};

use anyhow::{Context, Result, anyhow};
use pathlab_core::{Cost, Instance, text};
use pathlab_host::{Call, FailureKind};
use pathlab_referee::{Attempt, Fault, Outcome, Referee, Task};
use pathlab_results::{Row, median};
use pathlab_sdk::Rng;

use super::Metric;

/// A result is confirmed in this many repeats, each in new processes.
const REPEATS: usize = 9;
/// A figure that varies with the seed varies much more than a time does, and takes this many.
const SEED_REPEATS: usize = 99;
const MOST_GIVEN_UP: usize = 100;
/// The search adds this to the other solver's time, since the ratio of two tiny times is mostly noise.
const CLOCK_NS: f64 = 100.0;
/// A pass that takes longer than this is timed only once in each repeat.
const SLOW_NS: f64 = 20e6;

pub struct Objective {
    pub solver: Call,
    pub against: Option<Call>,
    pub metric: Metric,
}

/// The solver's figure, and the one that it is divided by, if any.
pub(super) type Reading = (f64, Option<f64>);

/// Medians over repeats that each had a new seed.
#[derive(Clone)]
pub struct Confirmation {
    pub repeats: usize,
    /// In how many further repeats a solver gave up, as one that uses its seed may.
    pub given_up: usize,
    pub own: f64,
    pub other: Option<f64>,
    /// The solver's figure, over the other if there is one, and its 95% interval.
    pub value: f64,
    pub interval: [f64; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Care {
    Quick,
    Full,
}

/// Why there is no figure.
pub(super) enum Trouble {
    GaveUp,
    Unsupported(String),
    Failed { solver: String, fault: Box<Fault> },
    Lab(anyhow::Error),
}

impl From<anyhow::Error> for Trouble {
    fn from(error: anyhow::Error) -> Self {
        Self::Lab(error)
    }
}

impl Trouble {
    fn of(call: &Call, fault: Option<Fault>) -> Self {
        let solver = call.algorithm.name.clone();
        match fault {
            None => Self::GaveUp,
            Some(fault) if fault.failure.kind == FailureKind::Unsupported => {
                Self::Unsupported(format!("{solver}: {}", fault.failure))
            }
            Some(fault) => Self::Failed { solver, fault: Box::new(fault) },
        }
    }
}

impl Objective {
    /// What the search compares. `padding` is added to both costs of a ratio.
    pub(super) fn score(&self, (own, other): Reading, padding: f64) -> f64 {
        let [above, below] = match self.metric {
            Metric::Time | Metric::TotalTime => [0.0, CLOCK_NS],
            Metric::Cost => [padding; 2],
            Metric::Score | Metric::Counter(_) => [0.0; 2],
        };
        ratio((own + above, other.map(|other| other + below)))
    }

    pub(super) fn measure(
        &self,
        referee: &mut Referee,
        instance: &Instance,
        seed: u64,
        care: Care,
    ) -> Result<Reading, Trouble> {
        let calls: Vec<Call> =
            [&self.solver].into_iter().chain(&self.against).map(|call| call.with_seed(seed)).collect();
        let mut figures = Vec::new();
        if self.metric == Metric::Score {
            for call in &calls {
                let attempt = referee.score(call, instance, false)?;
                figures
                    .push(attempt.card().ok_or_else(|| Trouble::of(call, attempt.fault().cloned()))?.score);
            }
        } else if self.metric == Metric::Cost {
            for call in &calls {
                figures.push(match referee.solve_one(call, instance, &instance.queries[0], None)? {
                    Outcome::Found { cost, .. } => length(&cost)?,
                    Outcome::NoPath => 0.0,
                    Outcome::GaveUp => return Err(Trouble::of(call, None)),
                    Outcome::Failed(fault) => return Err(Trouble::of(call, Some(fault))),
                });
            }
            if self.against.is_none() {
                figures.push(
                    instance
                        .board
                        .reference(&instance.queries[0])
                        .map_or(Ok(0.0), |(_, best)| length(&best))?,
                );
            }
        } else {
            figures.extend(self.rows(referee, calls, instance, care)?.iter().map(|row| self.figure(row)));
        }
        Ok((figures[0], figures.get(1).copied()))
    }

    fn figure(&self, row: &Row) -> f64 {
        let figure = match &self.metric {
            Metric::Counter(name) => row.counters.get(name).copied(),
            Metric::TotalTime => [row.prepare_ns, row.median_ns, row.release_ns].into_iter().sum(),
            Metric::Time | Metric::Cost | Metric::Score => row.median_ns,
        };
        figure.unwrap_or(0) as f64
    }

    /// The solvers take turns, so that a change in the machine's speed affects both.
    fn rows(
        &self,
        referee: &mut Referee,
        calls: Vec<Call>,
        instance: &Instance,
        care: Care,
    ) -> Result<Vec<Row>, Trouble> {
        let task = Task::solving(self.solver.algorithm.problem, instance, None, &AtomicBool::new(false))?;
        let mut attempts = calls
            .into_iter()
            .map(|call| Attempt::start(referee, call, &task, Duration::MAX, &|_| ()))
            .collect::<Result<Vec<_>>>()?;
        let (rounds, warm_up_ns, batch_ns) = match care {
            _ if !self.metric.is_time() || attempts.iter().any(|attempt| attempt.typical_ns() > SLOW_NS) => {
                (1, 0, 0)
            }
            Care::Quick => (1, 100_000, 50_000),
            Care::Full => (7, 1_000_000, 300_000),
        };
        for _ in 0..rounds {
            attempts.iter_mut().try_for_each(|attempt| attempt.sample(referee, warm_up_ns, batch_ns))?;
        }
        let mut rows = Vec::new();
        for mut attempt in attempts {
            if !self.metric.is_time() {
                attempt.collect_counters(referee)?;
            }
            if !attempt.is_right() {
                return Err(Trouble::of(&attempt.call, attempt.fault().cloned()));
            }
            rows.push(attempt.row(Row::default()).row().clone());
        }
        Ok(rows)
    }

    /// It is an error if a solver does not report the counter on this instance.
    pub(super) fn require_counter(&self, referee: &mut Referee, instance: &Instance) -> Result<(), Trouble> {
        let Metric::Counter(name) = &self.metric else { return Ok(()) };
        for call in [&self.solver].into_iter().chain(&self.against) {
            let counters = self.rows(referee, vec![call.clone()], instance, Care::Quick)?.remove(0).counters;
            if !counters.contains_key(name) {
                let known =
                    ["time", "total-time", "cost"].into_iter().chain(counters.keys().map(String::as_str));
                return Err(
                    anyhow!("{}: {}", call.algorithm.name, text::unknown("measure", name, known)).into()
                );
            }
        }
        Ok(())
    }

    /// The search chose the instance by its own samples, so they are probably too high. None of them is used
    /// here.
    pub(super) fn confirm(
        &self,
        referee: &mut Referee,
        instance: &Instance,
        rng: &mut Rng,
    ) -> Result<Confirmation, Trouble> {
        let (mut readings, mut given_up) = (Vec::new(), 0);
        let varies =
            |readings: &[Reading]| !self.metric.is_time() && readings.iter().any(|each| *each != readings[0]);
        while readings.len() < if varies(&readings) { SEED_REPEATS } else { REPEATS } {
            if readings.len() < REPEATS {
                referee.end_processes_older_than(Duration::ZERO);
            }
            match self.measure(referee, instance, rng.bits(), Care::Full) {
                Err(Trouble::GaveUp) if given_up < MOST_GIVEN_UP => given_up += 1,
                reading => readings.push(reading?),
            }
        }
        let mut values: Vec<f64> = readings.iter().copied().map(ratio).collect();
        values.sort_by(f64::total_cmp);
        // Whatever the distribution, the values this far from each end enclose the true median 19 times in 20.
        let repeats = values.len();
        let outside = (repeats as f64 / 2.0 - 0.98 * (repeats as f64).sqrt()) as usize;
        Ok(Confirmation {
            repeats,
            given_up,
            own: median(readings.iter().map(|reading| reading.0)).unwrap_or_default(),
            other: median(readings.iter().filter_map(|reading| reading.1)),
            value: values[repeats / 2],
            interval: [values[outside], values[repeats - 1 - outside]],
        })
    }
}

/// A figure of 0 divides as 1 does.
fn ratio((own, other): Reading) -> f64 {
    own / other.filter(|&other| other > 0.0).unwrap_or(1.0)
}

fn length(cost: &Cost) -> Result<f64> {
    cost.length().context("the answer to this task is not a path, so it has no cost to compare")
}
