//! Takes the timed samples, in shuffled rounds, so that noise hits every algorithm alike.

use std::time::{Duration, Instant};

use anyhow::Result;
use pathlab_core::Role;
use pathlab_host::{Measurement, Pass, Runner};
use pathlab_results::median;
use pathlab_sdk::Rng;

use super::{calibration::Calibration, contender::Contender};
use crate::plan::Unit;

/// Samples rotate among this many workers, so that they show the variation between processes.
const PROCESSES: usize = 3;
/// Builds that are loaded under labels differ by little, and telling that from luck takes more.
pub(super) const MOST_PROCESSES: usize = 9;
/// The rounds end when every median is known this closely, at 95%.
const TIGHT: f64 = 0.005;
const FEWEST_ROUNDS_A_PROCESS: usize = 4;
const MOST_ROUNDS_A_PROCESS: usize = 50;

/// The branch predictor takes about this many passes to learn a search, and another process makes it forget.
const WARM_UP_PASSES: f64 = 30.0;

/// Past this, one pass swamps the cost of cold caches, and needs no warm-up before each sample.
const LONG_NS: f64 = 20e6;
/// Past this, it is sampled a few times in one process.
const SLOW_NS: f64 = 200e6;
/// Past this, the first pass is itself a sample, and may be the only one.
const VERY_SLOW_NS: f64 = 3e9;
/// So it is past this, too, for an algorithm that takes `OUTCLASSED` times as long as the fastest.
const OUTCLASSED_NS: f64 = 1e9;
const OUTCLASSED: f64 = 10.0;

/// Gives the median time of the calibration workload meanwhile.
pub(super) fn sample(
    contenders: &mut [Contender],
    unit: &Unit,
    runner: &mut Runner,
    calibration: &mut Calibration,
    rng: &mut Rng,
) -> Result<u64> {
    let schedule = Schedule::of(unit, contenders);
    let mut spent = vec![Duration::ZERO; contenders.len()];
    for (contender, spent) in contenders.iter_mut().zip(&mut spent) {
        contender.processes = schedule.processes(contender);
        if contender.first.total_ns() > schedule.very_slow_ns {
            contender.samples.push(contender.first.clone());
            *spent = Duration::from_nanos(contender.first.total_ns() as u64);
        }
    }
    let cycle = contenders.iter().map(|contender| contender.processes).fold(PROCESSES, usize::max);
    let mut calibrations = vec![calibration.recent()];
    for round in 0.. {
        let wants_more = |&index: &usize| schedule.wants_more(&contenders[index], spent[index]);
        let mut active: Vec<usize> = (0..contenders.len()).filter(wants_more).collect();
        let may_end =
            schedule.fixed.is_none() && round >= FEWEST_ROUNDS_A_PROCESS * cycle && round % cycle == 0;
        let is_settled = || {
            round >= MOST_ROUNDS_A_PROCESS * cycle
                || active.iter().all(|&index| is_tight(&contenders[index].samples))
        };
        if active.is_empty() || (may_end && is_settled()) {
            break;
        }
        rng.shuffle(&mut active);
        for index in active {
            let (contender, began) = (&mut contenders[index], Instant::now());
            let slot = contender.samples.len() % contender.processes;
            let sample = contender.pass(runner, slot, schedule.next_pass(contender))?;
            contender.samples.extend(sample);
            // The first rounds may have to start workers, which is no part of the budget.
            if round >= contender.processes {
                spent[index] += began.elapsed();
            }
        }
        calibrations.push(calibration.recent());
    }
    Ok(median(calibrations).unwrap_or(0.0) as u64)
}

/// How much sampling the rows of one instance get.
struct Schedule {
    /// The user's `--samples`.
    fixed: Option<usize>,
    /// For each row.
    budget: Duration,
    /// Past this, the first pass is a sample.
    very_slow_ns: f64,
}

impl Schedule {
    fn of(unit: &Unit, contenders: &[Contender]) -> Self {
        let terms = unit.terms();
        // Many instances make up for few samples of each.
        let seconds = terms.sample_seconds / (unit.siblings() as f64).sqrt();
        let fixed = terms.samples.map(|samples| samples as usize);
        let solvers = contenders
            .iter()
            .filter(|contender| contender.is_sound() && contender.entrant.role == Role::Solver);
        let fastest_ns = solvers.map(|solver| solver.first.total_ns()).fold(VERY_SLOW_NS, f64::min);
        let very_slow_ns = (OUTCLASSED * fastest_ns).clamp(OUTCLASSED_NS, VERY_SLOW_NS);
        Self { fixed, budget: Duration::from_secs_f64(seconds.min(1e6)), very_slow_ns }
    }

    fn is_glance(&self) -> bool {
        self.fixed.is_some_and(|samples| samples < PROCESSES)
    }

    fn processes(&self, contender: &Contender) -> usize {
        match contender.call.algorithm.label {
            _ if self.is_glance() || contender.first.total_ns() > SLOW_NS => 1,
            Some(_) if self.fixed.is_none_or(|samples| samples >= MOST_PROCESSES) => MOST_PROCESSES,
            _ => PROCESSES,
        }
    }

    fn wants_more(&self, contender: &Contender, spent: Duration) -> bool {
        let taken = contender.samples.len();
        let fewest = match contender.first.total_ns() {
            time if time > self.very_slow_ns => 1,
            time if time > LONG_NS => PROCESSES,
            _ => 2 * PROCESSES,
        };
        let is_due = taken < fewest
            || !taken.is_multiple_of(contender.processes)
            || spent < self.budget * contender.processes.div_ceil(PROCESSES) as u32;
        contender.is_sound() && self.fixed.map_or(is_due, |samples| taken < samples)
    }

    fn next_pass(&self, contender: &Contender) -> Pass {
        match contender.first.total_ns() {
            // A worker's first pass over an instance meets page faults. The first worker has had that pass.
            time if time > LONG_NS => {
                let is_first_visit = (1..contender.processes).contains(&contender.samples.len());
                Pass::Timed { warm_up_ns: is_first_visit.into(), batch_ns: 0 }
            }
            _ if self.is_glance() => Pass::Timed { warm_up_ns: 5_000, batch_ns: 10_000 },
            first_ns => {
                let pass_ns = contender.samples.last().map_or(first_ns, Measurement::total_ns);
                let affordable_ns = (self.budget.as_secs_f64() * 1e9 / 40.0).min(5e6);
                let warm_up_ns = (WARM_UP_PASSES * pass_ns).min(affordable_ns).max(150e3) as u64;
                Pass::Timed { warm_up_ns, batch_ns: 300_000 }
            }
        }
    }
}

fn is_tight(samples: &[Measurement]) -> bool {
    let logs = || samples.iter().map(|sample| sample.total_ns().max(1.0).ln());
    let middle = median(logs()).unwrap_or(0.0);
    let deviation = median(logs().map(|log| (log - middle).abs())).unwrap_or(0.0);
    // For normal noise, 1.483 turns the median deviation into σ, and the median's error is 1.253 σ / √n.
    let error = 1.253 * 1.483 * deviation / (samples.len() as f64).sqrt();
    1.96 * error < TIGHT
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noisy(spread: f64, count: usize) -> Vec<Measurement> {
        let mut rng = Rng::new(1);
        let sample =
            |_| Measurement { work_ns: 1e6 * (1.0 + spread * rng.fraction()), ..Measurement::default() };
        (0..count).map(sample).collect()
    }

    #[test]
    fn noise_needs_more_samples_and_an_outlier_does_not() {
        assert!(!is_tight(&noisy(0.05, 12)));
        assert!(is_tight(&noisy(0.05, 150)));
        let mut quiet = noisy(0.005, 12);
        quiet[3].work_ns *= 10.0;
        assert!(is_tight(&quiet));
    }
}
