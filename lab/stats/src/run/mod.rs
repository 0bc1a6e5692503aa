//! The rows of a run, kept small enough that a million fit in memory, and sorted into contests.

mod builder;

use std::collections::{BTreeMap, HashMap};

use indexmap::{IndexMap, IndexSet};
use pathlab_core::Size;
use pathlab_results::Status;

pub use self::builder::RunBuilder;
use crate::{ContestKey, Hardest, Incident, Moments};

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
    /// By stratum.
    pub hardest: HashMap<u32, Hardest>,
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
    instances: IndexSet<Box<str>>,
    strata: IndexSet<Stratum>,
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

    pub(crate) fn instance_name(&self, seen: &Observation) -> &str {
        &self.instances[seen.instance as usize]
    }

    pub(crate) fn stratum(&self, index: u32) -> &Stratum {
        &self.strata[index as usize]
    }
}
