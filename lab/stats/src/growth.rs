//! How time and memory grow with size: the slope of a straight line through their logarithms.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{
    Run,
    estimate::Uncertainty,
    moments::{geometric_mean, mean},
    run::{Entry, Observation},
};

/// A series says nothing about growth unless its largest size has this many times the cells of its smallest.
const LEAST_SPAN: f64 = 2.0;
const COARSE_BYTES: f32 = 16384.0;

#[derive(Clone, Debug, Serialize)]
pub struct Growth {
    pub exponent: Exponent,
    /// Cells, and the geometric mean at that size.
    pub points: Vec<(f64, f64)>,
}

/// The `k` of `cells^k`, with its 95% interval if there are more points than a line needs.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Exponent {
    pub value: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

pub(crate) fn of_time(run: &Run, entry: &Entry) -> Option<Growth> {
    fit(run, entry, |seen| Some(seen.total_ns()))
}

/// Memory is counted in whole pages, so peaks of a few pages are left out of the fit where others will do.
pub(crate) fn of_memory(run: &Run, entry: &Entry) -> Option<Growth> {
    let above = |floor| fit(run, entry, |seen| seen.peak_bytes.filter(|&peak| peak > floor).map(f64::from));
    let all = above(0.0)?;
    Some(Growth { exponent: above(COARSE_BYTES).map_or(all.exponent, |fine| fine.exponent), ..all })
}

/// Each series (one generator, and one number of queries) has its own height and all share the slope. A size at
/// which the algorithm failed anything is left out, since what remains of it is the easy part.
fn fit(run: &Run, entry: &Entry, measure: impl Fn(&Observation) -> Option<f64>) -> Option<Growth> {
    let cells = |seen: &Observation| Some(run.stratum(seen.stratum).size?.cells());
    let failed: BTreeSet<_> = entry.observations.iter().filter(|seen| seen.is_failed()).map(cells).collect();
    let mut all_series: BTreeMap<_, BTreeMap<usize, Vec<f64>>> = BTreeMap::new();
    for seen in entry.solved().filter(|seen| !failed.contains(&cells(seen))) {
        if let (Some(cells), Some(value)) = (cells(seen), measure(seen)) {
            let stratum = run.stratum(seen.stratum);
            all_series
                .entry((&stratum.maker, stratum.queries))
                .or_default()
                .entry(cells)
                .or_default()
                .push(value);
        }
    }

    let (mut centred, mut lines, mut by_size) = (Vec::new(), 0, BTreeMap::<usize, Vec<f64>>::new());
    for series in all_series.into_values() {
        let (smallest, largest) = (*series.keys().next()?, *series.keys().next_back()?);
        if (largest as f64) < LEAST_SPAN * smallest as f64 {
            continue;
        }
        let mut logs = Vec::new();
        for (cells, values) in series {
            let typical = geometric_mean(values)?;
            by_size.entry(cells).or_default().push(typical);
            logs.push(((cells as f64).ln(), typical.ln()));
        }
        let middle = (mean(logs.iter().map(|log| log.0))?, mean(logs.iter().map(|log| log.1))?);
        centred.extend(logs.iter().map(|(x, y)| (x - middle.0, y - middle.1)));
        lines += 1;
    }
    let points =
        by_size.into_iter().filter_map(|(cells, values)| Some((cells as f64, geometric_mean(values)?)));
    (lines > 0).then(|| Growth { exponent: slope(&centred, lines), points: points.collect() })
}

/// Least squares through points from which the means of `lines` series have been taken.
fn slope(centred: &[(f64, f64)], lines: usize) -> Exponent {
    let squares: f64 = centred.iter().map(|(x, _)| x * x).sum();
    let value = centred.iter().map(|(x, y)| x * y).sum::<f64>() / squares;
    let residue: f64 = centred.iter().map(|(x, y)| (y - value * x).powi(2)).sum();
    let freedom = (centred.len() - lines - 1) as f64;
    let reach = (freedom > 0.0)
        .then(|| Uncertainty { standard_error: (residue / freedom / squares).sqrt(), freedom }.reach(0.05));
    Exponent { value, low: reach.map(|reach| value - reach), high: reach.map(|reach| value + reach) }
}
