//! The rows of a run, kept small enough that a million fit in memory, and sorted into contests.

use std::collections::{BTreeMap, HashMap};

use indexmap::{IndexMap, IndexSet};
use pathlab_core::Size;
use pathlab_results::{Role, Row, Status};

use crate::{ContestKey, Incident, Moments, incidents::Incidents, key::labels};

/// Once a run holds this many samples, later rows keep only their first few. So many rows need no more.
const SAMPLE_BUDGET: usize = 16 << 20;
const SAMPLES_PAST_BUDGET: usize = 5;
/// The most counters or measures of texture that are kept for one algorithm.
const KEY_LIMIT: usize = 16;

/// Algorithms that were given the same kind of work.
pub struct Contest {
    pub key: ContestKey,
    /// What sets it apart within its problem.
    pub label: String,
    pub(crate) entries: IndexMap<String, Entry>,
}

/// One algorithm's rows in one contest.
#[derive(Default)]
pub(crate) struct Entry {
    /// Sorted by slot, with one for each.
    pub observations: Vec<Observation>,
    pub counters: BTreeMap<String, Moments>,
    /// By stratum.
    pub texture: HashMap<u32, BTreeMap<String, Moments>>,
    /// How many instances a generator has made, by stratum.
    made: HashMap<u32, u32>,
}

impl Entry {
    pub fn at(&self, slot: u32) -> Option<&Observation> {
        let index = self.observations.binary_search_by_key(&slot, |seen| seen.slot).ok()?;
        Some(&self.observations[index])
    }

    pub fn solved(&self) -> impl Iterator<Item = &Observation> {
        self.observations.iter().filter(|seen| seen.is_solved())
    }

    pub fn has_fault(&self) -> bool {
        self.observations.iter().any(|seen| seen.status.is_fault())
    }
}

/// Instances that differ only in their seeds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stratum {
    /// The generator and its parameters. Generators are compared with each other, so their own rows have none.
    pub maker: Option<String>,
    pub queries: u32,
    pub size: Option<Size>,
}

pub(crate) struct Observation {
    pub instance: u32,
    /// Observations with one slot are paired: a solver's instance, or a generator's nth order of one size.
    pub slot: u32,
    pub stratum: u32,
    pub status: Status,
    pub is_doubted: bool,
    pub processes: u8,
    first_sample: u32,
    sample_count: u16,
    pub query_ns: f32,
    pub prepare_ns: f32,
    pub slowest_query_ns: Option<f32>,
    pub peak_bytes: Option<f32>,
    pub kept_bytes: Option<f32>,
    pub excess: Option<f32>,
    pub calibration_ns: Option<f32>,
    /// A digest of the instance's hash.
    pub content: Option<u32>,
}

impl Observation {
    pub fn is_solved(&self) -> bool {
        self.status == Status::Ok
    }

    pub fn is_failed(&self) -> bool {
        !matches!(self.status, Status::Ok | Status::Unsupported)
    }

    pub fn total_ns(&self) -> f64 {
        f64::from(self.query_ns + self.prepare_ns).max(1.0)
    }
}

#[derive(Default)]
pub struct Run {
    pub contests: Vec<Contest>,
    /// Faults first.
    pub incidents: Vec<Incident>,
    pub statuses: BTreeMap<Status, usize>,
    /// The rows that are `ok` but hold no time. They are left out.
    pub untimed_rows: usize,
    /// The rows that repeat another's role, algorithm and instance. The worse one is kept.
    pub repeated_rows: usize,
    pub(crate) instances: IndexSet<Box<str>>,
    pub(crate) strata: IndexSet<Stratum>,
    /// The logarithms of the rounds' times, preparation included.
    samples: Vec<f32>,
}

impl Run {
    pub fn row_count(&self) -> usize {
        self.statuses.values().sum()
    }

    pub fn instance_count(&self) -> usize {
        self.instances.len()
    }

    /// The wrong and crashed rows.
    pub fn fault_count(&self) -> usize {
        self.statuses.iter().filter(|(status, _)| status.is_fault()).map(|(_, count)| count).sum()
    }

    pub(crate) fn samples(&self, seen: &Observation) -> &[f32] {
        &self.samples[seen.first_sample as usize..][..seen.sample_count.into()]
    }

    pub(crate) fn stratum(&self, index: u32) -> &Stratum {
        &self.strata[index as usize]
    }
}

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
            for (key, &count) in &row.counters {
                accumulate(&mut entry.counters, key, count as f64);
            }
            for (key, &value) in &row.texture {
                accumulate(entry.texture.entry(seen.stratum).or_default(), key, value);
            }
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
            content: (row.instance_hash.as_ref()).map(|hash| {
                hash.bytes().fold(0u32, |digest, byte| digest.wrapping_mul(0x0100_0193) ^ u32::from(byte))
            }),
        }
    }

    pub fn finish(self) -> Run {
        let mut run = Run { incidents: self.incidents.finish(), ..self.run };
        for (key, mut entries) in self.contests {
            for Entry { observations, .. } in entries.values_mut() {
                let before = observations.len();
                observations
                    .sort_unstable_by_key(|seen| (seen.slot, !seen.status.is_fault(), seen.is_solved()));
                observations.dedup_by_key(|seen| seen.slot);
                run.repeated_rows += before - observations.len();
            }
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

fn stratum_of(row: &Row) -> Stratum {
    let size = row.size.as_deref().and_then(|size| size.parse().ok());
    if row.role == Role::Generator {
        return Stratum { maker: None, queries: 0, size };
    }
    let maker = row.generator.as_ref().map(|generator| {
        if row.params.is_empty() || generator.contains('[') {
            return generator.clone();
        }
        let params: Vec<String> = (row.params.iter())
            .map(|(key, value)| format!("{key}={}", value.as_str().map_or(value.to_string(), str::to_owned)))
            .collect();
        format!("{generator}[{}]", params.join(","))
    });
    Stratum { maker, queries: row.queries.unwrap_or(1), size }
}

fn accumulate(means: &mut BTreeMap<String, Moments>, key: &str, value: f64) {
    if let Some(moments) = means.get_mut(key) {
        moments.add(value);
    } else if means.len() < KEY_LIMIT {
        means.insert(key.to_owned(), [value].into_iter().collect());
    }
}
