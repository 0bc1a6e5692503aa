//! Estimates how much longer one algorithm takes than another, and how far off that estimate may be.

use std::{collections::BTreeMap, f64::consts::FRAC_PI_2};

use pathlab_results::median;

use crate::{
    Moments, Run,
    estimate::{Estimate, Uncertainty},
    moments::mean,
    run::{Entry, Observation},
};

// What a run cannot measure is assumed, as a standard error of the logarithmic ratio.

/// Where the linker happens to put the code often moves a time by 1 to 2%, the same way in every process.
const BUILD: f64 = 0.0125;
/// Between processes, when all the samples come from one.
const UNSEEN_PROCESSES: f64 = 0.02;
/// Between samples, when there is just one.
const LONE_SAMPLE: f64 = 0.15;
/// Between runs, beyond what the calibration follows.
const BETWEEN_RUNS: f64 = 0.02;

/// The samples of a single process are dealt into this many batches, whose spread stands for their noise.
const BATCHES: usize = 5;

/// Compares two algorithms of one contest, round by round, on the slots that `is_in_scope`.
pub(crate) fn paired(
    run: &Run,
    own: &Entry,
    other: &Entry,
    is_in_scope: impl Fn(u32) -> bool,
) -> Option<Estimate> {
    let (mut instances, mut processes, mut more_failures) = (Instances::default(), Processes::default(), 0);
    for own in &own.observations {
        let Some(other) = other.at(own.slot) else { continue };
        more_failures += isize::from(own.is_failed() && other.is_solved());
        more_failures -= isize::from(own.is_solved() && other.is_failed());
        if own.is_solved() && other.is_solved() && is_in_scope(own.slot) {
            let rounds: Vec<f64> =
                run.samples(own).iter().zip(run.samples(other)).map(|(a, b)| f64::from(a - b)).collect();
            processes.add(&rounds, own.processes.min(other.processes));
            // One or two rounds have no middle that shuts out a disturbed one.
            let by_rounds = median(rounds.iter().copied()).filter(|_| rounds.len() >= 3);
            instances.add(own.stratum, by_rounds.unwrap_or((own.total_ns() / other.total_ns()).ln()));
        }
    }
    let mut estimate = instances.estimate(&[processes])?;
    // The samples of a row with a warning may have been taken apart from the rounds.
    if own.solved().chain(other.solved()).any(|seen| seen.is_doubted) {
        estimate.uncertainties.push(Uncertainty::assumed(LONE_SAMPLE));
    }
    Some(Estimate { more_failures, ..estimate })
}

/// Compares an algorithm's solved instances in a new run with the same ones in an old run.
pub(crate) fn across(
    old_run: &Run,
    new_run: &Run,
    pairs: &[(&Observation, &Observation)],
) -> Option<Estimate> {
    let drift = drift(pairs.iter().copied()).unwrap_or(0.0);
    let (mut instances, mut processes) = (Instances::default(), [Processes::default(), Processes::default()]);
    for &(old, new) in pairs {
        for ((run, seen), processes) in [(old_run, old), (new_run, new)].into_iter().zip(&mut processes) {
            let rounds: Vec<f64> = run.samples(seen).iter().map(|&sample| sample.into()).collect();
            processes.add(&rounds, seen.processes);
        }
        let own_drift = self::drift([(old, new)]).unwrap_or(drift);
        instances.add(new.stratum, (new.total_ns() / old.total_ns()).ln() - own_drift);
    }
    let mut estimate = instances.estimate(&processes)?;
    // An algorithm need not feel the drift as the calibration does, so the interval reaches the uncorrected ratio.
    estimate.uncertainties.extend([BETWEEN_RUNS, drift.abs() / 2.0].map(Uncertainty::assumed));
    Some(estimate)
}

/// The logarithm of how much longer the calibration took in the new run.
pub(crate) fn drift<'a>(pairs: impl IntoIterator<Item = (&'a Observation, &'a Observation)>) -> Option<f64> {
    mean(
        pairs
            .into_iter()
            .filter_map(|(old, new)| Some(f64::from(new.calibration_ns? / old.calibration_ns?).ln())),
    )
}

/// A logarithmic ratio for each instance, by stratum.
#[derive(Default)]
struct Instances(BTreeMap<u32, Vec<f64>>);

impl Instances {
    fn add(&mut self, stratum: u32, log_ratio: f64) {
        self.0.entry(stratum).or_default().push(log_ratio);
    }

    fn estimate(&self, processes: &[Processes]) -> Option<Estimate> {
        let all = || self.0.values().flatten().copied();
        let (log_ratio, instances) = (mean(all())?, all().count());
        let mut uncertainties = vec![Uncertainty::assumed(BUILD)];

        for processes in processes {
            let measured = processes.uncertainty();
            uncertainties.extend(measured);
            if measured.is_none() || !processes.are_several {
                uncertainties.push(Uncertainty::assumed(UNSEEN_PROCESSES));
            }
            if measured.is_none() && instances == 1 {
                uncertainties.push(Uncertainty::assumed(LONE_SAMPLE));
            }
        }
        let extremes = (all().fold(log_ratio, f64::min), all().fold(log_ratio, f64::max));
        Some(Estimate {
            log_ratio,
            uncertainties,
            draw: self.uncertainty(instances),
            instances,
            extremes,
            more_failures: 0,
        })
    }

    /// The scenario fixes the strata and only the seeds are chance, so only the spread within a stratum is error.
    /// Instances that are alone in theirs are taken as one stratum, which errs on the wide side.
    fn uncertainty(&self, instances: usize) -> Option<Uncertainty> {
        let lone: Moments =
            self.0.values().filter(|ratios| ratios.len() == 1).map(|ratios| ratios[0]).collect();
        let strata = self.0.values().map(|ratios| ratios.iter().copied().collect()).chain([lone]);
        let (mut covered, mut total, mut squares, mut most_freedom) = (0.0, 0.0, 0.0, 0.0);
        for stratum in strata {
            let (Some(variance), count) = (stratum.variance(), stratum.count() as f64) else { continue };
            covered += count;
            total += count * variance;
            squares += (count * variance).powi(2) / (count + 1.0);
            most_freedom += count - 1.0;
        }
        // The degrees of freedom are Welch's (1947), which stay fair with two seeds to a stratum.
        (squares > 0.0).then(|| Uncertainty {
            standard_error: (total / covered / instances as f64).sqrt(),
            freedom: f64::min(total * total / squares - 2.0, most_freedom),
        })
    }
}

/// How far each process lies from the middle, on each instance. Workers outlive instances, so a process's luck does
/// not average out over them.
#[derive(Default)]
struct Processes {
    offsets: Vec<Vec<f64>>,
    are_several: bool,
}

impl Processes {
    fn add(&mut self, rounds: &[f64], processes: u8) {
        let Some(middle) = median(rounds.iter().copied()).filter(|_| rounds.len() > 1) else { return };
        self.are_several |= processes > 1;
        let stride = if processes > 1 { processes.into() } else { BATCHES };
        self.offsets.resize(self.offsets.len().max(stride), Vec::new());
        for (process, offsets) in self.offsets.iter_mut().enumerate().take(stride) {
            offsets.extend(median(rounds.iter().skip(process).step_by(stride).map(|round| round - middle)));
        }
    }

    fn uncertainty(&self) -> Option<Uncertainty> {
        let lucks: Moments =
            self.offsets.iter().filter_map(|offsets| median(offsets.iter().copied())).collect();
        let count = lucks.count() as f64;
        // The ratio is a median, whose variance is up to π/2 times a mean's.
        Some(Uncertainty {
            standard_error: (FRAC_PI_2 * lucks.variance()? / count).sqrt(),
            freedom: count - 1.0,
        })
    }
}
