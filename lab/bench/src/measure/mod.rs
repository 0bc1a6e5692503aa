//! Has the referee check and time the algorithms on one instance.

mod generators;
mod rounds;
mod rows;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use pathlab_core::{Instance, Published, Size, files::hash_bytes};
use pathlab_host::{Call, Failure, Launcher};
use pathlab_referee::{Attempt, Calibration, CheckedRow, ClearedOfCaching, Fault, Referee, Task};
use pathlab_results::{Row, Status};

use self::rows::RowBuilder;
use crate::{
    observer::{Observer, RowProgress},
    plan::{InstanceSource, Participant, PlannedInstance},
    store::RowIndex,
};

/// Processes are replaced this often, so that a run's samples come from many layouts of memory.
pub(crate) const PROCESS_LIFE: Duration = Duration::from_secs(3);
/// After an instance of this many cells, the processes are ended to give their memory back.
const LARGE: usize = 1 << 20;

/// What all the jobs of a run share.
pub(crate) struct Bench<'a> {
    pub launcher: &'a Launcher,
    pub cancel: &'a Arc<AtomicBool>,
    pub observer: &'a dyn Observer,
    pub machine: String,
    /// Tells this invocation of the run from every other.
    pub invocation: String,
    /// The rows that earlier invocations left.
    pub stored: &'a RowIndex,
    /// How each generator failed the test of its claim to be uniform, which is made once in a run.
    pub uniformity: Mutex<HashMap<String, Arc<OnceLock<Option<Failure>>>>>,
    pub cleared: ClearedOfCaching,
}

/// One core's share of the work.
pub(crate) struct Job<'a> {
    bench: &'a Bench<'a>,
    referee: Referee,
    calibration: Calibration,
}

/// What an instance adds to the run.
#[derive(Default)]
pub(crate) struct Measured {
    pub rows: Vec<CheckedRow>,
    pub failures: Vec<FailedRow>,
    pub warnings: Vec<String>,
}

/// A wrong answer or a crash.
pub(crate) struct FailedRow {
    pub participant: Participant,
    /// `None` for a generator.
    pub instance: Option<Instance>,
    pub fault: Fault,
}

/// The size at which each solver timed out in a chain, by the names of the generator and the solver.
pub(crate) type Timeouts = HashMap<(String, String), Size>;

/// One set of rounds.
struct Rounds {
    id: String,
    calibration_ns: u64,
}

impl<'a> Job<'a> {
    pub(crate) fn new(bench: &'a Bench<'a>) -> Self {
        let referee = Referee::new(bench.launcher.clone(), bench.cancel.clone());
        Self { bench, referee, calibration: Calibration::default() }
    }

    pub(crate) fn end_processes(&mut self) {
        self.referee.end_processes_older_than(Duration::ZERO);
    }

    /// Gives `record` the rows that each instance lacks. The instances are one of a file, or those that several
    /// generators make of one size and seed. An error is the lab's own, or a cancellation.
    pub(crate) fn measure(
        &mut self,
        peers: &[PlannedInstance],
        timeouts: &mut Timeouts,
        record: impl Fn(&PlannedInstance, Measured) -> Result<()>,
    ) -> Result<()> {
        if self.bench.cancel.load(Relaxed) {
            bail!(Failure::cancelled());
        }
        let mut builders =
            peers.iter().map(|planned| RowBuilder::new(planned, self.bench)).collect::<Result<Vec<_>>>()?;
        let mut measured = Vec::from_iter(peers.iter().map(|_| Measured::default()));
        let instances = match &peers[0].source {
            InstanceSource::Generated { .. } => self.generate(&mut builders, &mut measured)?,
            InstanceSource::File { .. } if builders[0].is_complete() => vec![None],
            InstanceSource::File { file, contents, index } => {
                let instance = file.instance(contents, *index)?;
                builders[0].describe(&instance);
                vec![Some(instance)]
            }
        };
        for ((rows, instance), mut measured) in builders.iter().zip(instances).zip(measured) {
            let planned = rows.planned;
            if let Some(instance) = instance {
                self.solve(rows, &instance, timeouts, &mut measured)?;
            }
            for solver in planned.solvers() {
                let mut new = measured.rows.iter().map(CheckedRow::row);
                let new = new.find(|row| row.algorithm == solver.name && row.queries.is_some());
                if new.map(|row| row.status).or_else(|| Some(rows.stored(solver)?.status))
                    == Some(Status::Timeout)
                {
                    timeouts.entry(timeout_key(planned, solver)).or_insert(planned.size());
                }
            }
            let is_large = planned.size().cells() >= LARGE;
            self.referee.end_processes_older_than(if is_large { Duration::ZERO } else { PROCESS_LIFE });
            record(planned, measured)?;
        }
        Ok(())
    }

    fn solve(
        &mut self,
        rows: &RowBuilder,
        instance: &Instance,
        timeouts: &Timeouts,
        measured: &mut Measured,
    ) -> Result<()> {
        let (planned, mut solvers) = (rows.planned, Vec::new());
        for solver in rows.solvers_to_measure() {
            match (&solver.call, timeouts.get(&timeout_key(planned, solver))) {
                (Ok(call), None) => solvers.push((solver, call)),
                (_, timeout) => measured.rows.push(rows.not_run(solver, timeout.copied())),
            }
        }
        if instance.board.interactive().is_some() {
            for (solver, call) in solvers {
                let attempt = self.referee.score(call, instance, false)?;
                measured.rows.push(attempt.row(rows.heading(solver)));
                measured.add_failure(solver, attempt.fault(), Some(instance));
            }
            return Ok(());
        }
        if solvers.is_empty() {
            return Ok(());
        }
        let task = Task::solving(
            planned.problem(),
            instance,
            self.bench.launcher.program_hash(),
            self.bench.cancel,
        )?;
        if let InstanceSource::File { file, .. } = &planned.source {
            let best = Vec::from_iter(task.best_costs().iter().map(Option::as_ref));
            measured.warnings.extend(Published::disagreement(&file.path, &instance.published, &best));
        }
        let attempts = solvers.iter().map(|(_, call)| self.start(planned, (*call).clone(), &task));
        let mut attempts = attempts.collect::<Result<Vec<_>>>()?;
        let rounds = self.sample(&mut attempts, planned, "solvers")?;
        for ((solver, _), attempt) in solvers.into_iter().zip(&attempts) {
            measured.add(rounds.fill_in(rows.heading(solver)), solver, attempt, Some(instance));
        }
        Ok(())
    }

    fn start<'t>(
        &mut self,
        planned: &PlannedInstance,
        mut call: Call,
        task: &'t Task,
    ) -> Result<Attempt<'t>> {
        call.counts_queries =
            planned.settings().per_query && call.algorithm.role == pathlab_core::Role::Solver;
        let budget =
            planned.settings().row_seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let (algorithm, began, total) = (call.algorithm.clone(), Instant::now(), task.best_costs().len());
        let on_answer = |done| {
            let row = format_args!("{} on {}", algorithm.name, planned.name);
            self.bench.observer.within_row(&RowProgress { row, unit: "queries", done, total, began });
        };
        Attempt::start(&mut self.referee, call, task, budget.unwrap_or(Duration::MAX), &on_answer)
    }

    /// Takes the samples in common rounds, and then finishes each attempt.
    fn sample(&mut self, attempts: &mut [Attempt], planned: &PlannedInstance, role: &str) -> Result<Rounds> {
        let (samples, began) = (planned.settings().samples.map(|samples| samples as usize), Instant::now());
        let on_round = |done| {
            let row = format_args!("{}", planned.name);
            samples.inspect(|&total| {
                self.bench.observer.within_row(&RowProgress { row, unit: "samples", done, total, began })
            });
        };
        let calibration_ns =
            rounds::sample(attempts, planned, &mut self.referee, &mut self.calibration, on_round)?;
        for attempt in attempts {
            attempt.check_for_caching(&mut self.referee, &self.bench.cleared, samples)?;
            attempt.collect_counters(&mut self.referee)?;
        }
        let id = hash_bytes(format!("{} {role} {}", self.bench.invocation, planned.name).as_bytes());
        Ok(Rounds { id, calibration_ns })
    }
}

fn timeout_key(planned: &PlannedInstance, solver: &Participant) -> (String, String) {
    let generator = match &planned.source {
        InstanceSource::Generated { series, .. } => {
            format!("{} {:?}", series.spec.generator.name, series.spec.generator.params)
        }
        InstanceSource::File { .. } => String::new(),
    };
    (generator, solver.name.clone())
}

impl Rounds {
    fn fill_in(&self, heading: Row) -> Row {
        Row { rounds: Some(self.id.clone()), calibration_ns: Some(self.calibration_ns), ..heading }
    }
}

impl Measured {
    fn add(
        &mut self,
        heading: Row,
        participant: &Participant,
        attempt: &Attempt,
        instance: Option<&Instance>,
    ) {
        self.rows.push(attempt.row(heading));
        self.add_failure(participant, attempt.fault(), instance);
    }

    fn add_failure(&mut self, participant: &Participant, fault: Option<&Fault>, instance: Option<&Instance>) {
        if let Some(fault) = fault.filter(|fault| fault.status().is_fault()).cloned() {
            self.failures.push(FailedRow {
                participant: participant.clone(),
                instance: instance.cloned(),
                fault,
            });
        }
    }
}
