//! Takes the timed samples, in shuffled rounds, so that noise hits every algorithm alike.

use std::time::{Duration, Instant};

use anyhow::Result;
use pathlab_host::{Measurement, Pass, Runner};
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
/// Past this, the first pass is itself a sample.
const VERY_SLOW_NS: f64 = 3e9;

/// Gives the median time of the calibration workload meanwhile.
pub(super) fn sample(
    contenders: &mut [Contender],
    unit: &Unit,
    runner: &mut Runner,
    calibration: &mut Calibration,
    rng: &mut Rng,
) -> Result<u64> {
    let terms = unit.terms();
    let fixed = terms.samples.map(|samples| samples as usize);
    let is_glance = fixed.is_some_and(|samples| samples < PROCESSES);
    // Many instances make up for few samples of each.
    let budget = Duration::from_secs_f64((terms.sample_seconds / (unit.siblings() as f64).sqrt()).min(1e6));

    for contender in contenders.iter_mut() {
        let first_ns = contender.first.total_ns();
        contender.processes = match contender.call.algorithm.label {
            _ if is_glance || first_ns > SLOW_NS => 1,
            Some(_) if fixed.is_none_or(|samples| samples >= MOST_PROCESSES) => MOST_PROCESSES,
            _ => PROCESSES,
        };
        if first_ns > VERY_SLOW_NS {
            contender.samples.push(contender.first.clone());
        }
    }
    let cycle = contenders.iter().map(|contender| contender.processes).fold(PROCESSES, usize::max);
    let mut spent = vec![Duration::ZERO; contenders.len()];
    let mut calibrations = vec![calibration.recent()];
    for round in 0.. {
        let wants_more = |&index: &usize| {
            let contender = &contenders[index];
            let taken = contender.samples.len();
            let is_due = || {
                taken < fewest(contender)
                    || !taken.is_multiple_of(contender.processes)
                    || spent[index] < budget * contender.processes.div_ceil(PROCESSES) as u32
            };
            contender.is_sound() && fixed.map_or_else(is_due, |samples| taken < samples)
        };
        let mut active: Vec<usize> = (0..contenders.len()).filter(wants_more).collect();
        let may_end = fixed.is_none() && round >= FEWEST_ROUNDS_A_PROCESS * cycle && round % cycle == 0;
        let is_settled = || {
            round >= MOST_ROUNDS_A_PROCESS * cycle
                || active.iter().all(|&index| is_tight(&contenders[index].samples))
        };
        if active.is_empty() || (may_end && is_settled()) {
            break;
        }
        rng.shuffle(&mut active);
        for index in active {
            let began = Instant::now();
            take_sample(&mut contenders[index], runner, is_glance, budget)?;
            // The first rounds may have to start workers, which is no part of the budget.
            spent[index] +=
                if round < contenders[index].processes { Duration::ZERO } else { began.elapsed() };
        }
        calibrations.push(calibration.recent());
    }
    Ok(median(calibrations.into_iter()) as u64)
}

fn fewest(contender: &Contender) -> usize {
    match contender.first.total_ns() {
        time if time > VERY_SLOW_NS => 1,
        time if time > LONG_NS => PROCESSES,
        _ => 2 * PROCESSES,
    }
}

fn take_sample(
    contender: &mut Contender,
    runner: &mut Runner,
    is_glance: bool,
    budget: Duration,
) -> Result<()> {
    let taken = contender.samples.len();
    let pass = match contender.first.total_ns() {
        // A worker's first pass over an instance meets page faults. The first worker has had that pass.
        time if time > LONG_NS => {
            Pass::Timed { warm_up_ns: (1..contender.processes).contains(&taken).into(), batch_ns: 0 }
        }
        _ if is_glance => Pass::Timed { warm_up_ns: 5_000, batch_ns: 10_000 },
        first_ns => {
            let pass_ns = contender.samples.last().map_or(first_ns, Measurement::total_ns);
            let affordable_ns = (budget.as_secs_f64() * 1e9 / 40.0).min(5e6);
            let warm_up_ns = (WARM_UP_PASSES * pass_ns).min(affordable_ns).max(150e3) as u64;
            Pass::Timed { warm_up_ns, batch_ns: 300_000 }
        }
    };
    let sample = contender.pass(runner, taken % contender.processes, pass)?;
    contender.samples.extend(sample);
    Ok(())
}

fn is_tight(samples: &[Measurement]) -> bool {
    let logs = || samples.iter().map(|sample| sample.total_ns().max(1.0).ln());
    let middle = median(logs());
    // For normal noise, 1.483 turns the median deviation into σ, and the median's error is 1.253 σ / √n.
    let error =
        1.253 * 1.483 * median(logs().map(|log| (log - middle).abs())) / (samples.len() as f64).sqrt();
    1.96 * error < TIGHT
}

/// Zero for no values.
pub(super) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => 0.0,
        count => f64::midpoint(values[(count - 1) / 2], values[count / 2]),
    }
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
