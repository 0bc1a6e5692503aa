//! Tests an algorithm on one variant: its answers, its claims, and that it does the same every time.

mod declared;
mod repeat;
mod trials;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use pathlab_core::{Params, Role, Size, text};
use pathlab_host::{Algorithm, Call, Catalog, FailureKind, Limits};
use pathlab_referee::{Fault, Referee};

pub use self::declared::misdeclared;
use self::trials::{EDGE_CASES, Trials};
use crate::{
    Counterexample, Counts, Trial, Work, shrink,
    trial::{Product, TrialResult},
};

const MOST_TRIALS: u64 = 5000;
/// One trial of a solver that makes requests may take a second.
const FEWEST_INTERACTIVE_TRIALS: u64 = 24;
/// A failure that stays larger than this is worth a few more attempts, from other trials.
const SMALL_CELLS: usize = 25;
const ATTEMPTS: usize = 4;
/// After the edge cases, one trial in this many is run again.
const REPEATED_EVERY: u64 = 23;

/// How many small trials to run.
#[derive(Clone, Copy)]
pub enum Effort {
    Time(Duration),
    Trials(u64),
}

impl Effort {
    /// Whoever fixes the number of trials wants the same result on a slow machine.
    fn shrinking_time(self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Time(_)) { 5 } else { 30 })
    }
}

pub enum Verdict {
    /// With remarks on what could not be tested.
    Passed(Counts, Vec<String>),
    Failed(Box<Counterexample>),
    /// It failed, on no instance in particular.
    Unusable(String),
}

pub struct PluginTester<'a> {
    catalog: &'a Catalog,
    referee: Referee,
    limits: Limits,
    effort: Effort,
}

/// What has been learnt of one algorithm on one variant.
#[derive(Default)]
struct Progress {
    counts: Counts,
    remarks: Vec<String>,
    refusal: String,
    /// Some of the trials that passed, to be run again.
    passed: Vec<(Trial, Product)>,
}

impl<'a> PluginTester<'a> {
    /// The catalog's stock generators make the large instances.
    pub fn new(catalog: &'a Catalog, limits: Limits, effort: Effort) -> Self {
        Self { catalog, referee: Referee::new(catalog.launcher.clone(), Arc::default()), limits, effort }
    }

    /// Parameters that `params` does not fix are tried at their presets and at the ends of their ranges.
    pub fn check(&mut self, algorithm: &Arc<Algorithm>, variant: usize, params: &Params) -> Result<Verdict> {
        let work = Work::Generate { variant, size: Size::flat(1, 1) };
        let usual = Trial {
            algorithm: algorithm.clone(),
            params: params.clone(),
            seed: 1,
            limits: self.limits,
            traced: false,
            work,
        };
        let (mut trials, mut progress) = (Trials::new(usual), Progress::default());
        self.referee.end_processes_older_than(Duration::ZERO);
        let mut counterexample = self.small_trials(&mut trials, &mut progress)?;
        // A solver that senses its way may be built for one size, and as a program it may be given no seed.
        let is_interactive = trials.trial(0)?.is_interactive();
        if counterexample.is_none() && !is_interactive {
            counterexample = self.large_trials(&trials, &mut progress)?;
        }
        if counterexample.is_none() && !is_interactive {
            counterexample = self.repeat(&progress.passed)?;
            progress.counts.repeated = progress.passed.len();
        }
        if let Some(counterexample) = counterexample {
            return Ok(Verdict::Failed(counterexample.into()));
        }
        if progress.counts.instances == 0 {
            return Ok(Verdict::Unusable(format!(
                "it supports none of the instances, so nothing was tested: {}",
                progress.refusal
            )));
        }
        let Counts { queries, gave_up, trivial, .. } = progress.counts;
        if gave_up > 0 && gave_up + trivial == queries {
            let cause = format!(
                "it gave up on {gave_up} of {queries} queries, and never found a path with a move in it"
            );
            return Ok(Verdict::Unusable(cause));
        }
        if let Some(failure) = self.referee.test_uniformity(&trials.usual.call()?, variant)? {
            return Ok(Verdict::Unusable(failure.cause));
        }
        if algorithm.claims.uniform && algorithm.problem.uniformity_test(variant).is_none() {
            progress.remarks.push(
                "its claim to be uniform cannot be tested here, where the outcomes cannot be counted".into(),
            );
        }
        if progress.counts.refused > 0 {
            progress.remarks.push(format!(
                "it does not support {}; of the last it says: {}",
                text::count(progress.counts.refused, "instance"),
                progress.refusal
            ));
        }
        Ok(Verdict::Passed(progress.counts, progress.remarks))
    }

    fn small_trials(
        &mut self,
        trials: &mut Trials,
        progress: &mut Progress,
    ) -> Result<Option<Counterexample>> {
        let (began, effort, mut counterexamples) = (Instant::now(), self.effort, Vec::new());
        let fewest =
            if trials.trial(0)?.is_interactive() { FEWEST_INTERACTIVE_TRIALS } else { 2 * EDGE_CASES };
        let is_due = |index: &u64| match effort {
            Effort::Time(time) => *index < fewest || (*index < MOST_TRIALS && began.elapsed() < time),
            Effort::Trials(count) => *index < count,
        };
        for index in (0..).take_while(is_due) {
            let trial = trials.trial(index)?;
            let is_repeated = index < EDGE_CASES || index.is_multiple_of(REPEATED_EVERY);
            let Some(fault) = self.attempt(&trial, progress, is_repeated)? else { continue };
            let varied =
                trials.variations.iter().position(|(name, value)| trial.params.get(name) == Some(value));
            // The end of a range may well ask for more work than there is time for.
            if let Some(varied) = varied.filter(|_| fault.hit_limit()) {
                let (name, value) = trials.variations.remove(varied);
                progress.remarks.push(format!("{name}={value:?} was left out: {}", fault.failure.cause));
                continue;
            }
            let Some(counterexample) = self.explain(trial, fault)? else { continue };
            let is_final = counterexample.trial.size().cells() <= SMALL_CELLS
                || began.elapsed() > self.effort.shrinking_time();
            counterexamples.push(counterexample);
            if is_final || counterexamples.len() == ATTEMPTS {
                break;
            }
        }
        Ok(counterexamples.into_iter().min_by_key(|counterexample| counterexample.trial.size().cells()))
    }

    fn large_trials(&mut self, trials: &Trials, progress: &mut Progress) -> Result<Option<Counterexample>> {
        for size in trials.large_sizes() {
            let request = trials.usual.with(Work::Generate { variant: trials.usual.variant(), size });
            let trial = if request.algorithm.role == Role::Solver {
                self.on_stock_instance(&request)?
            } else {
                Some(request)
            };
            let Some(trial) = trial else { continue };
            match self.attempt(&trial, progress, false)? {
                // Being slow is not a fault.
                Some(fault) if fault.hit_limit() => {
                    progress.remarks.push(format!("{size} was left out: {}", fault.failure.cause));
                    break;
                }
                Some(fault) => return self.explain(trial, fault),
                None => {}
            }
        }
        Ok(None)
    }

    /// A solver's trial on what the stock generator makes of this request.
    fn on_stock_instance(&mut self, request: &Trial) -> Result<Option<Trial>> {
        let (problem, plain) =
            (request.algorithm.problem, Trial { params: Params::new(), ..request.clone() });
        // The plugin may have taken the generator's name.
        let Ok(generator) = problem.generation().and_then(|generation| {
            self.catalog.named(problem, Role::Generator, generation.default_generator())
        }) else {
            return Ok(None);
        };
        let call = Call::new(generator, &plain.params, plain.seed, Limits::default())?;
        Ok(self.referee.generate(&call, &plain.request(), None)?.ok().map(|mut instance| {
            instance.add_random_queries(2, plain.seed);
            request.with(Work::Solve(instance))
        }))
    }

    fn attempt(
        &mut self,
        trial: &Trial,
        progress: &mut Progress,
        is_repeated: bool,
    ) -> Result<Option<Fault>> {
        if trial.is_past_classic_limits() {
            return Ok(None);
        }
        match trial.run(&mut self.referee)? {
            TrialResult::Passed(product, counts) => {
                progress.counts += counts;
                progress.passed.extend(is_repeated.then(|| (trial.clone(), product)));
            }
            TrialResult::Refused(cause) => {
                (progress.counts.refused, progress.refusal) = (progress.counts.refused + 1, cause)
            }
            TrialResult::Impossible(cause) if progress.counts.refused == 0 => progress.refusal = cause,
            TrialResult::Impossible(_) => {}
            TrialResult::Failed(fault) => return Ok(Some(fault)),
        }
        Ok(None)
    }

    /// `None` for a time-out that does not come again, which a busy machine can cause.
    fn explain(&mut self, trial: Trial, mut fault: Fault) -> Result<Option<Counterexample>> {
        let shrunk = shrink(&mut self.referee, &trial, self.effort.shrinking_time())?;
        if shrunk.is_some() || fault.failure.kind == FailureKind::Timeout {
            return Ok(shrunk);
        }
        fault.failure.cause += "; in a new process it does not, so it keeps something from earlier instances, leaks, \
            or reads memory that it has not set";
        Ok(Some(Counterexample::unrepeatable(trial, fault)))
    }
}
