//! What is known of one algorithm in one contest.

use std::collections::BTreeMap;

use pathlab_results::{AlgorithmRecord, Manifest, Status};
use serde::Serialize;

use super::field::Field;
use crate::{
    ContestKey, Growth, Hardest, Moments, Ratio, Run, growth,
    moments::{geometric_mean, mean},
    run::{Entry, Observation},
};

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub algorithm: String,
    /// From 1. An algorithm that was wrong, crashed or solved nothing has none, and no figures.
    pub rank: Option<usize>,
    pub solved: usize,
    /// The instances that it was given and supports.
    pub attempted: usize,
    pub statuses: BTreeMap<Status, usize>,
    /// Whether no other solved more. Only then are its figures over the contest's common instances.
    pub comparable: bool,
    pub claims_optimal: bool,
    /// Whether it did not come with pathlab.
    #[serde(skip)]
    pub is_users: bool,
    /// Whether it was wrong or crashed anywhere on this problem, in this contest or another.
    pub faulty: bool,
    /// Whether any of its rows carries a warning.
    pub doubted: bool,
    #[serde(flatten)]
    pub figures: Option<Figures>,
    pub against_baseline: Option<Ratio>,
    pub against_pick: Option<Ratio>,
}

/// Times are geometric means over instances.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    /// Preparing and answering together.
    pub time_ns: f64,
    pub prepare_ns: f64,
    /// One query, without preparing.
    pub query_ns: f64,
    pub slowest_query_ns: Option<f64>,
    /// The greatest on any instance.
    pub peak_bytes: Option<f64>,
    pub kept_bytes: Option<f64>,
    /// The mean share by which its answers are longer than the best.
    pub excess: Option<f64>,
    pub time_growth: Option<Growth>,
    pub memory_growth: Option<Growth>,
    /// The algorithm's own word, for each instance.
    pub counters: BTreeMap<String, Moments>,
    /// Over the seeds of one size.
    pub texture: BTreeMap<String, Moments>,
    pub texture_size: Option<String>,
    /// Of that size.
    #[serde(skip)]
    pub hardest: Option<Hardest>,
}

impl Standing {
    pub(super) fn new(
        run: &Run,
        manifest: &Manifest,
        key: &ContestKey,
        field: &Field,
        algorithm: &str,
        entry: &Entry,
    ) -> Self {
        let mut statuses = BTreeMap::new();
        entry.observations.iter().for_each(|seen| *statuses.entry(seen.status).or_default() += 1);
        let comparable = !entry.has_fault() && field.is_in_front(entry);
        let counted: Vec<&Observation> =
            entry.solved().filter(|seen| !comparable || field.common.contains(&seen.slot)).collect();
        let record = record(manifest, key, algorithm);
        Self {
            algorithm: algorithm.to_owned(),
            rank: None,
            solved: entry.solved().count(),
            attempted: entry.observations.iter().filter(|seen| seen.status != Status::Unsupported).count(),
            statuses,
            comparable,
            claims_optimal: record.is_some_and(|record| record.claims.iter().any(|claim| claim == "optimal")),
            is_users: record.is_some_and(|record| !record.stock),
            faulty: is_faulty(run, key, algorithm),
            doubted: entry.solved().any(|seen| seen.is_doubted),
            figures: if entry.has_fault() { None } else { Figures::new(run, entry, &counted) },
            against_baseline: None,
            against_pick: None,
        }
    }

    pub fn time_ns(&self) -> Option<f64> {
        Some(self.figures.as_ref()?.time_ns)
    }

    /// The mean excess, if any answer was longer than the best.
    pub fn excess(&self) -> Option<f64> {
        self.figures.as_ref()?.excess.filter(|&excess| excess > 0.0)
    }

    /// Whether it is the lab's own solver, which is a yardstick and no algorithm to pick.
    pub fn is_reference(&self) -> bool {
        self.algorithm == pathlab_core::REFERENCE
    }

    /// Whether nothing speaks against its figures.
    pub fn is_trusted(&self) -> bool {
        self.comparable && !self.faulty && !self.doubted
    }
}

fn record<'a>(manifest: &'a Manifest, key: &ContestKey, algorithm: &str) -> Option<&'a AlgorithmRecord> {
    let unswept = algorithm.split('[').next().unwrap_or(algorithm);
    (manifest.algorithms.iter())
        .filter(|record| record.role == key.role && record.problem == key.problem)
        .find(|record| record.name == unswept || record.name == algorithm)
}

fn is_faulty(run: &Run, key: &ContestKey, algorithm: &str) -> bool {
    let mut faults = run.incidents.iter().take_while(|incident| incident.trouble.is_fault());
    faults.any(|fault| fault.algorithm == algorithm && fault.role == key.role && fault.problem == key.problem)
}

impl Figures {
    fn new(run: &Run, entry: &Entry, counted: &[&Observation]) -> Option<Self> {
        let greatest = |field: fn(&Observation) -> Option<f32>| {
            counted.iter().filter_map(|seen| field(seen)).reduce(f32::max).map(f64::from)
        };
        let queries = |seen: &Observation| f64::from(run.stratum(seen.stratum).queries.max(1));
        let largest = counted.iter().map(|seen| seen.stratum).max_by_key(|&stratum| {
            (entry.texture.contains_key(&stratum), run.stratum(stratum).size.map(|size| size.cells()))
        })?;
        let texture = entry.texture.get(&largest);
        Some(Self {
            time_ns: geometric_mean(counted.iter().map(|seen| seen.total_ns()))?,
            prepare_ns: geometric_mean(counted.iter().map(|seen| seen.prepare_ns.into()))?,
            query_ns: geometric_mean(counted.iter().map(|seen| f64::from(seen.query_ns) / queries(seen)))?,
            slowest_query_ns: greatest(|seen| seen.slowest_query_ns),
            peak_bytes: greatest(|seen| seen.peak_bytes),
            kept_bytes: greatest(|seen| seen.kept_bytes),
            excess: mean(entry.solved().filter_map(|seen| seen.excess).map(f64::from)),
            time_growth: growth::of_time(run, entry),
            memory_growth: growth::of_memory(run, entry),
            counters: entry.counters.clone(),
            texture: texture.cloned().unwrap_or_default(),
            texture_size: texture.and(run.stratum(largest).size).map(|size| size.to_string()),
            hardest: entry.hardest.get(&largest).cloned(),
        })
    }
}
