//! Boils each row down to an observation, and files it under its contest and algorithm.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use pathlab_core::Role;
use pathlab_results::{Row, Status};

use super::{Contest, Entry, Observation, Run, Stratum};
use crate::{ContestKey, Hardest, Moments, hardest::settings, incidents::Incidents, key::labels};

/// Once a run holds this many samples, later rows keep only their first few. So many rows need no more.
const SAMPLE_BUDGET: usize = 16 << 20;
const SAMPLES_PAST_BUDGET: usize = 5;
/// The most counters or measures of texture that are kept for one algorithm.
const KEY_LIMIT: usize = 16;

/// Takes rows in any order.
#[derive(Default)]
pub struct RunBuilder {
    run: Run,
    contests: IndexMap<ContestKey, IndexMap<String, Entry>>,
    orders: IndexSet<(u32, u32)>,
    incidents: Incidents,
}

impl RunBuilder {
    pub fn add(&mut self, row: &Row) {
        *self.run.statuses.entry(row.status).or_default() += 1;
        self.incidents.add(row);
        if row.status == Status::Ok && row.median_ns.is_none() {
            self.run.untimed_rows += 1;
            return;
        }
        let mut seen = self.observe(row);
        let entry =
            self.contests.entry(ContestKey::of(row)).or_default().entry(row.algorithm.clone()).or_default();
        if row.role == Role::Generator {
            let made = entry.made.entry(seen.stratum).or_default();
            seen.slot = self.orders.insert_full((seen.stratum, *made)).0 as u32;
            *made += 1;
        }
        if seen.is_solved() {
            entry.add_measures(row, seen.stratum);
        }
        entry.observations.push(seen);
    }

    fn observe(&mut self, row: &Row) -> Observation {
        let run = &mut self.run;
        let instance = run.instances.insert_full(row.instance.as_str().into()).0 as u32;
        let first_sample = run.samples.len();
        if row.status == Status::Ok {
            let kept = if first_sample < SAMPLE_BUDGET { u16::MAX.into() } else { SAMPLES_PAST_BUDGET };
            run.samples.extend(row.samples_ns.iter().take(kept).enumerate().map(|(round, &query)| {
                let prepare = row.prepare_samples_ns.get(round).copied().or(row.prepare_ns).unwrap_or(0);
                (query.saturating_add(prepare).max(1) as f64).ln() as f32
            }));
        }
        let float = |number: u64| number as f32;
        Observation {
            instance,
            slot: instance,
            stratum: run.strata.insert_full(stratum_of(row)).0 as u32,
            status: row.status,
            is_doubted: row.warning.is_some(),
            processes: row.processes.unwrap_or(1).clamp(1, u8::MAX.into()) as u8,
            first_sample: first_sample as u32,
            sample_count: (run.samples.len() - first_sample) as u16,
            query_ns: row.median_ns.map_or(0.0, float),
            prepare_ns: row.prepare_ns.map_or(0.0, float),
            slowest_query_ns: row.slowest_query_ns.map(float),
            peak_bytes: row.peak_bytes.map(float),
            kept_bytes: row.kept_bytes.map(float),
            excess: row.excess.map(|excess| excess.clamp(0.0, 1e12) as f32),
            calibration_ns: row.calibration_ns.filter(|&time| time > 0).map(float),
            content: row.instance_hash.as_deref().map(digest),
        }
    }

    pub fn finish(self) -> Run {
        let mut run = Run { incidents: self.incidents.finish(), ..self.run };
        for (key, mut entries) in self.contests {
            run.repeated_rows += entries.values_mut().map(Entry::sort_and_drop_repeats).sum::<usize>();
            entries.sort_keys();
            run.contests.push(Contest { key, label: String::new(), entries });
        }
        // Problems stay in the scenario's order, each with its solvers before its generators.
        let problems: IndexSet<String> =
            run.contests.iter().map(|contest| contest.key.problem.clone()).collect();
        run.contests.sort_by_key(|contest| (problems.get_index_of(&contest.key.problem), contest.key.role));
        for contests in run.contests.chunk_by_mut(|a, b| a.key.problem == b.key.problem) {
            let labels = labels(&contests.iter().map(|contest| &contest.key).collect::<Vec<_>>());
            contests.iter_mut().zip(labels).for_each(|(contest, label)| contest.label = label);
        }
        run
    }
}

impl Entry {
    fn add_measures(&mut self, row: &Row, stratum: u32) {
        for (key, &count) in &row.counters {
            accumulate(&mut self.counters, key, count as f64);
        }
        for (key, &value) in &row.texture {
            accumulate(self.texture.entry(stratum).or_default(), key, value);
        }
        if let Some(made) = Hardest::of(row)
            && self.hardest.get(&stratum).is_none_or(|hardest| made.forks > hardest.forks)
        {
            self.hardest.insert(stratum, made);
        }
    }

    /// Keeps the worst observation of each slot, and counts the others.
    fn sort_and_drop_repeats(&mut self) -> usize {
        let before = self.observations.len();
        self.observations.sort_unstable_by_key(|seen| (seen.slot, !seen.status.is_fault(), seen.is_solved()));
        self.observations.dedup_by_key(|seen| seen.slot);
        before - self.observations.len()
    }
}

fn stratum_of(row: &Row) -> Stratum {
    let size = row.size.as_deref().and_then(|size| size.parse().ok());
    if row.role == Role::Generator {
        return Stratum { maker: None, queries: 0, size };
    }
    Stratum { maker: maker(row), queries: row.queries.unwrap_or(1), size }
}

/// The generator with its parameters, as in `braid[braid=0.5]`.
fn maker(row: &Row) -> Option<String> {
    let generator = row.generator.as_ref()?;
    if row.params.is_empty() || generator.contains('[') {
        return Some(generator.clone());
    }
    Some(format!("{generator}[{}]", settings(row).join(",")))
}

fn digest(hash: &str) -> u32 {
    hash.bytes().fold(0, |digest, byte| digest.wrapping_mul(0x0100_0193) ^ u32::from(byte))
}

fn accumulate(means: &mut BTreeMap<String, Moments>, key: &str, value: f64) {
    if let Some(moments) = means.get_mut(key) {
        moments.add(value);
    } else if means.len() < KEY_LIMIT {
        means.insert(key.to_owned(), [value].into_iter().collect());
    }
}
