//! Takes the timed samples, in shuffled rounds, so that noise hits every algorithm alike.

use std::time::{Duration, Instant};

use anyhow::Result;

use pathlab_referee::{Attempt, Calibration, Referee};
use pathlab_results::median;
use pathlab_sdk::Rng;

use crate::plan::PlannedInstance;

/// Samples rotate among this many workers, so that they show the variation between processes.
const PROCESSES: usize = 3;
/// Builds that are loaded under labels differ by little, and telling that from luck takes more. A project that
/// was built in several layouts gets a process for each.
const MOST_PROCESSES: usize = 9;
/// The rounds end when every median is known this closely, at 95%.
const PRECISION: f64 = 0.005;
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
/// So it is past this, too, for an algorithm that takes `FAR_SLOWER` times as long as the fastest.
const FAR_SLOWER_NS: f64 = 1e9;
const FAR_SLOWER: f64 = 10.0;

/// Gives the median time of the calibration workload meanwhile.
pub(super) fn sample(
    attempts: &mut [Attempt],
    planned: &PlannedInstance,
    referee: &mut Referee,
    calibration: &mut Calibration,
    on_round: impl Fn(usize),
) -> Result<u64> {
    let schedule = Schedule::of(planned, attempts);
    let mut rng = Rng::new(xxhash_rust::xxh3::xxh3_64(planned.name.as_bytes()));
    let mut spent = vec![Duration::ZERO; attempts.len()];
    for (attempt, spent) in attempts.iter_mut().zip(&mut spent) {
        attempt.processes = schedule.processes(attempt);
        if attempt.is_right()
            && (attempt.typical_ns() > schedule.very_slow_ns || !attempt.has_time_for_a_pass())
        {
            attempt.keep_typical_pass();
            *spent = Duration::from_nanos(attempt.typical_ns() as u64);
        }
    }
    let cycle = attempts.iter().map(|attempt| attempt.processes).fold(PROCESSES, usize::max);
    let mut calibrations = vec![calibration.recent()];
    for round in 0.. {
        let wants_more = |&index: &usize| schedule.wants_more(&attempts[index], spent[index]);
        let mut active: Vec<usize> = (0..attempts.len()).filter(wants_more).collect();
        let may_end =
            schedule.fixed.is_none() && round >= FEWEST_ROUNDS_A_PROCESS * cycle && round % cycle == 0;
        let is_settled = || {
            round >= MOST_ROUNDS_A_PROCESS * cycle
                || active.iter().all(|&index| is_precise(&Vec::from_iter(attempts[index].sample_ns())))
        };
        if active.is_empty() || (may_end && is_settled()) {
            break;
        }
        rng.shuffle(&mut active);
        for index in active {
            let (attempt, began) = (&mut attempts[index], Instant::now());
            let [warm_up_ns, batch_ns] = schedule.next_sample(attempt);
            attempt.sample(referee, warm_up_ns, batch_ns)?;
            // The first rounds may have to start workers, which is no part of the budget.
            if round >= attempt.processes {
                spent[index] += began.elapsed();
            }
        }
        calibrations.push(calibration.recent());
        on_round(round + 1);
    }
    Ok(median(calibrations).unwrap_or(0.0) as u64)
}

/// How much sampling the rows of one set of rounds get.
struct Schedule {
    /// The user's `--samples`.
    fixed: Option<usize>,
    /// For each row.
    budget: Duration,
    /// Past this, the first pass is a sample.
    very_slow_ns: f64,
}

impl Schedule {
    fn of(planned: &PlannedInstance, attempts: &[Attempt]) -> Self {
        let settings = planned.settings();
        // Many instances make up for few samples of each.
        let seconds = settings.sample_seconds / (planned.siblings() as f64).sqrt();
        let fixed = settings.samples.map(|samples| samples as usize);
        let fastest_ns = attempts
            .iter()
            .filter(|attempt| attempt.is_right())
            .map(Attempt::typical_ns)
            .fold(VERY_SLOW_NS, f64::min);
        let very_slow_ns = (FAR_SLOWER * fastest_ns).clamp(FAR_SLOWER_NS, VERY_SLOW_NS);
        Self { fixed, budget: Duration::from_secs_f64(seconds.min(1e6)), very_slow_ns }
    }

    /// Whether the user asked for so few samples that the times will be rough anyway.
    fn is_rough(&self) -> bool {
        self.fixed.is_some_and(|samples| samples < PROCESSES)
    }

    fn processes(&self, attempt: &Attempt) -> usize {
        let layouts = attempt.call.algorithm.layouts.len();
        let has_time_for_layouts =
            attempt.typical_ns() < VERY_SLOW_NS && self.fixed.is_none_or(|samples| samples >= layouts);
        match attempt.call.algorithm.id.label {
            _ if layouts > 0 && has_time_for_layouts => layouts,
            _ if self.is_rough() || attempt.keeps_state() || attempt.typical_ns() > SLOW_NS => 1,
            Some(_) if self.fixed.is_none_or(|samples| samples >= MOST_PROCESSES) => MOST_PROCESSES,
            _ => PROCESSES,
        }
    }

    fn wants_more(&self, attempt: &Attempt, spent: Duration) -> bool {
        let taken = attempt.sample_ns().len();
        let fewest = match attempt.typical_ns() {
            time if time > self.very_slow_ns => 1,
            time if time > LONG_NS => PROCESSES,
            _ => 2 * attempt.processes.max(PROCESSES),
        };
        let is_due = taken < fewest
            || !taken.is_multiple_of(attempt.processes)
            || spent < self.budget * attempt.processes.min(MOST_PROCESSES).div_ceil(PROCESSES) as u32;
        attempt.is_right()
            && attempt.has_time_for_a_pass()
            && self.fixed.map_or(is_due, |samples| taken < samples)
    }

    /// The nanoseconds of its warm-up, and of its batch.
    fn next_sample(&self, attempt: &Attempt) -> [u64; 2] {
        match attempt.typical_ns() {
            time if time > LONG_NS => [0, 0],
            _ if self.is_rough() => [5_000, 10_000],
            time => {
                let pass_ns = attempt.sample_ns().next_back().unwrap_or(time);
                let affordable_ns = (self.budget.as_secs_f64() * 1e9 / 40.0).min(5e6);
                [(WARM_UP_PASSES * pass_ns).min(affordable_ns).max(150e3) as u64, 300_000]
            }
        }
    }
}

fn is_precise(samples: &[f64]) -> bool {
    let logs = || samples.iter().map(|sample| sample.max(1.0).ln());
    let middle = median(logs()).unwrap_or(0.0);
    let deviation = median(logs().map(|log| (log - middle).abs())).unwrap_or(0.0);
    // For normal noise, 1.483 turns the median deviation into σ, and the median's error is 1.253 σ / √n.
    let error = 1.253 * 1.483 * deviation / (samples.len() as f64).sqrt();
    1.96 * error < PRECISION
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noisy(spread: f64, count: usize) -> Vec<f64> {
        let mut rng = Rng::new(1);
        let sample = |_| 1e6 * (1.0 + spread * rng.fraction());
        (0..count).map(sample).collect()
    }

    #[test]
    fn noise_needs_more_samples_and_an_outlier_does_not() {
        assert!(!is_precise(&noisy(0.05, 12)));
        assert!(is_precise(&noisy(0.05, 150)));
        let mut quiet = noisy(0.005, 12);
        quiet[3] *= 10.0;
        assert!(is_precise(&quiet));
    }
}
