//! Checks and times the algorithms on one instance.

mod calibration;
mod census;
mod contender;
mod recall;
mod reference;
mod rounds;
mod rows;
mod task;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Result, bail};
use pathlab_core::{Instance, Size};
use pathlab_host::{Failure, FailureKind, Launcher, Runner};
use pathlab_results::{Row, Status};
use pathlab_sdk::Rng;

use self::{
    calibration::Calibration,
    census::Censuses,
    contender::Contender,
    recall::Cleared,
    reference::Reference,
    rows::Form,
    task::{Generating, Solving, Stop},
};
pub use self::{census::census, rows::status_of};
use crate::{
    plan::{Entrant, Series, Supply, Unit},
    store::Ledger,
};

/// Workers are replaced this often, so that a run's samples come from many layouts of memory.
const WORKER_LIFE: Duration = Duration::from_secs(3);
/// After an instance of this many cells, the workers are ended to give their memory back.
const LARGE: usize = 1 << 20;

/// What all the lanes of a run share.
pub(crate) struct Bench<'a> {
    launcher: &'a Launcher,
    cancel: &'a Arc<AtomicBool>,
    machine: &'a str,
    /// The rows that an earlier sitting left.
    ledger: &'a Ledger,
    censuses: Censuses,
    cleared: Cleared,
}

impl<'a> Bench<'a> {
    pub(crate) fn new(
        launcher: &'a Launcher,
        cancel: &'a Arc<AtomicBool>,
        machine: &'a str,
        ledger: &'a Ledger,
    ) -> Self {
        Self { launcher, cancel, machine, ledger, censuses: Censuses::default(), cleared: Cleared::default() }
    }
}

/// One core's workers.
pub(crate) struct Lane<'a> {
    bench: &'a Bench<'a>,
    runner: Runner,
    calibration: Calibration,
}

/// What an instance adds to the run.
#[derive(Default)]
pub(crate) struct Measured {
    pub rows: Vec<Row>,
    pub incidents: Vec<Incident>,
    pub warnings: Vec<String>,
}

/// A wrong answer or a crash.
pub(crate) struct Incident {
    pub entrant: Entrant,
    /// `None` if a generator failed to make it.
    pub instance: Option<Instance>,
    pub stop: Stop,
}

/// The size at which each solver of a chain timed out, by its label.
pub(crate) type Timeouts = HashMap<String, Size>;

impl<'a> Lane<'a> {
    pub(crate) fn new(bench: &'a Bench<'a>) -> Self {
        let runner = Runner::new(bench.launcher.clone(), bench.cancel.clone());
        Self { bench, runner, calibration: Calibration::new() }
    }

    /// Gives the rows that the unit lacks. An error is the lab's own, or a cancellation.
    pub(crate) fn measure(&mut self, unit: &Unit, timeouts: &mut Timeouts) -> Result<Measured> {
        if self.bench.cancel.load(Relaxed) {
            bail!(Failure::cancelled());
        }
        let mut form = Form::new(unit, self.bench);
        let mut measured = Measured::default();
        if !form.is_complete()? {
            self.fill_in(&mut form, timeouts, &mut measured)?;
            let is_large = unit.size().cells() >= LARGE;
            self.runner.retire_older_than(if is_large { Duration::ZERO } else { WORKER_LIFE });
        }
        for solver in unit.solvers() {
            let new = measured.rows.iter().find(|row| row.algorithm == solver.label && row.queries.is_some());
            if new.map(|row| row.status).or_else(|| Some(form.earlier(solver)?.status))
                == Some(Status::Timeout)
            {
                timeouts.entry(solver.label.clone()).or_insert(unit.size());
            }
        }
        Ok(measured)
    }

    fn fill_in(&mut self, form: &mut Form, timeouts: &Timeouts, measured: &mut Measured) -> Result<()> {
        let unit = form.unit;
        let (generating, solving);
        let mut contenders = Vec::new();
        let instance = match &unit.supply {
            Supply::File { file, contents, index } => file.instance(contents, *index)?,
            Supply::Generated { series, seed } => {
                let generator = &series.recipe.generator;
                let Ok(call) = &generator.call else {
                    measured.rows.push(form.not_run(generator, None));
                    return Ok(());
                };
                generating = Generating::new(series, *seed)?;
                let mut maker = Contender::new(generator, call.with_seed(*seed), &generating);
                let instance = self.generate(&mut maker, &generating, series, *seed)?;
                let Some(instance) = instance else {
                    measured.add(form, maker, None);
                    return Ok(());
                };
                if maker.stop.is_some() || (series.times_generator && form.earlier(generator).is_none()) {
                    contenders.push(maker);
                }
                instance
            }
        };
        form.describe(&instance);

        let mut entered = Vec::new();
        for solver in form.solvers_to_measure() {
            match (&solver.call, timeouts.get(&solver.label)) {
                (Ok(call), None) => entered.push((solver, call)),
                (_, timeout) => measured.rows.push(form.not_run(solver, timeout.copied())),
            }
        }
        if !entered.is_empty() {
            let reference = Reference::of(unit.problem(), &instance, self.bench.cancel)?;
            measured.warnings.extend(reference.disagreement(unit, &instance));
            solving = Solving::new(&instance, reference)?;
            for (solver, call) in entered {
                let mut contender = Contender::new(solver, call.clone(), &solving);
                contender.open(&mut self.runner)?;
                contenders.push(contender);
            }
        }

        let mut rng = Rng::new(xxhash_rust::xxh3::xxh3_64(unit.name.as_bytes()));
        form.calibration_ns =
            rounds::sample(&mut contenders, unit, &mut self.runner, &mut self.calibration, &mut rng)?;
        for mut contender in contenders {
            recall::examine(&mut contender, unit, &instance, &mut self.runner, &self.bench.cleared)?;
            contender.count(&mut self.runner)?;
            measured.add(form, contender, Some(&instance));
        }
        Ok(())
    }

    /// The checked instance, or `None` if the generator failed to make one.
    fn generate(
        &mut self,
        maker: &mut Contender,
        task: &Generating,
        series: &Series,
        seed: u64,
    ) -> Result<Option<Instance>> {
        maker.open(&mut self.runner)?;
        maker.repeat_elsewhere(&mut self.runner)?;
        let Some(mut instance) = task.take_instance().filter(|_| maker.stop.is_none()) else {
            return Ok(None);
        };
        if series.times_generator {
            let generator = &series.recipe.generator;
            let verdict =
                self.bench.censuses.of(generator, &maker.call, series.recipe.variant, &mut self.runner);
            maker.settle(verdict.map_err(Stop::from))?;
        }
        instance.add_random_queries(series.queries, seed);
        instance.sample_queries(series.terms.query_sample.unwrap_or(usize::MAX));
        Ok(Some(instance))
    }
}

impl Measured {
    fn add(&mut self, form: &Form, contender: Contender, instance: Option<&Instance>) {
        let row = form.row(&contender, instance);
        if let Some(stop) = contender.stop.filter(|_| row.status.is_fault()) {
            self.incidents.push(Incident {
                entrant: contender.entrant.clone(),
                instance: instance.cloned(),
                stop,
            });
        }
        self.rows.push(row);
    }
}

/// Whether a failure is the lab's business, and so ends the run, rather than a result.
fn ends_the_run(failure: &Failure) -> bool {
    matches!(failure.kind, FailureKind::Lab | FailureKind::Cancelled)
}
