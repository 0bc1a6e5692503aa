//! The error that comes from the worker processes and link layouts that happened to be used.

use std::f64::consts::FRAC_PI_2;

use pathlab_results::median;

use super::{SINGLE_PROCESS, SINGLE_SAMPLE};
use crate::{Moments, estimate::Uncertainty};

/// The samples of a single process are split into this many batches, whose spread stands for their noise.
const BATCHES: usize = 5;
/// The share of a process's samples that is trimmed from each end, so that interrupted ones do not count.
const TRIMMED: f64 = 0.2;
/// With this many processes, the outermost are trimmed too. They hardly move the ratio, which is a median.
const MANY_PROCESSES: usize = 10;

/// How far each process's samples lie from the median of their instance. A worker serves many instances, so a process
/// that happens to be fast or slow does not average out over them.
#[derive(Default)]
pub(super) struct ProcessOffsets {
    by_process: Vec<Vec<f64>>,
    has_several_processes: bool,
    instances: usize,
}

impl ProcessOffsets {
    /// Processes that ran the same link layout are counted as one, since they share its error.
    pub fn add(&mut self, rounds: &[f64], processes: u8, layouts: u8) {
        self.instances += 1;
        let Some(middle) = median(rounds.iter().copied()).filter(|_| rounds.len() > 1) else { return };
        self.has_several_processes |= processes > 1;
        let processes = if processes > 1 { processes.into() } else { BATCHES };
        let distinct = if layouts > 1 { processes.min(layouts.into()) } else { processes };
        self.by_process.resize(self.by_process.len().max(distinct), Vec::new());
        for (index, round) in rounds.iter().enumerate() {
            self.by_process[index % processes % distinct].push(round - middle);
        }
    }

    /// With `is_noise_counted`, the spread among instances already holds the noise of single samples.
    pub fn uncertainties(self, is_noise_counted: bool) -> impl Iterator<Item = Uncertainty> {
        let (mut offsets, mut noise, mut within) = (Vec::new(), 0.0, 0.0);
        for mut values in self.by_process.into_iter().filter(|values| !values.is_empty()) {
            let (mean, variance) = trimmed_mean(&mut values);
            offsets.push(mean);
            noise += variance / values.len() as f64;
            within += variance;
        }
        let count = offsets.len() as f64;
        let (variance, kept) = if offsets.len() >= MANY_PROCESSES {
            (Some(trimmed_mean(&mut offsets).1), count - 2.0 * (TRIMMED * count).floor())
        } else {
            (offsets.into_iter().collect::<Moments>().variance(), count)
        };
        let measured = variance.map(|variance| {
            let (noise, within) = (variance.min(noise / count), within / count);
            let between = variance - noise;
            // The ratio is a median. Where processes differ by more than their samples do, it picks the middle
            // process, and so has up to π/2 times the variance of a mean.
            let of_median = 1.0 + (FRAC_PI_2 - 1.0) * between / (between + within).max(f64::MIN_POSITIVE);
            let variance = of_median * between + if is_noise_counted { 0.0 } else { FRAC_PI_2 * noise };
            Uncertainty { standard_error: (variance / count).sqrt(), freedom: kept - 1.0 }
        });
        let assumed = [
            (self.instances > 0 && !self.has_several_processes).then_some(SINGLE_PROCESS),
            (self.instances == 1 && measured.is_none()).then_some(SINGLE_SAMPLE),
        ];
        assumed.into_iter().flatten().map(Uncertainty::assumed).chain(measured)
    }
}

/// The trimmed mean, and the variance that divided by the count gives that mean's (Tukey and McLaughlin, 1963).
fn trimmed_mean(values: &mut [f64]) -> (f64, f64) {
    values.sort_unstable_by(f64::total_cmp);
    let trimmed = (TRIMMED * values.len() as f64) as usize;
    let kept = &values[trimmed..values.len() - trimmed];
    let winsorized: Moments = values.iter().map(|value| value.clamp(kept[0], kept[kept.len() - 1])).collect();
    let kept_share = kept.len() as f64 / values.len() as f64;
    (kept.iter().sum::<f64>() / kept.len() as f64, winsorized.variance().unwrap_or(0.0) / kept_share.powi(2))
}
