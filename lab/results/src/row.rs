//! One line of `results.jsonl`.

use std::collections::BTreeMap;

use pathlab_core::{AlgorithmId, Role};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[default]
    Ok,
    Wrong,
    Crashed,
    Timeout,
    OutOfMemory,
    GaveUp,
    Unsupported,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
            Self::OutOfMemory => "out-of-memory",
            Self::GaveUp => "gave-up",
            Self::Unsupported => "unsupported",
        }
    }

    /// Whether something is wrong with the algorithm. The other statuses are results.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Wrong | Self::Crashed)
    }
}

/// What one algorithm did on one instance. Only a row that is `ok` holds measurements.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(default = "first_format")]
    pub format: u32,
    pub role: Role,
    pub problem: String,
    /// With the values that a scenario set, if any, as in `weighted-astar[weight=2]`.
    pub algorithm: String,
    /// The parts of `algorithm`, if it is more than a plain name. Read it with [`Row::id`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub algorithm_id: Option<AlgorithmId>,
    pub instance: String,
    pub status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// A time-out that was not waited for, since a smaller size of the series had one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inferred: bool,
    /// Why the times of this `ok` row should be doubted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,

    /// The position of the instance's case in the run, from 0.
    #[serde(default)]
    pub case: u32,
    /// The name that the scenario gives to that case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topology: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// The name of the folder that holds the instance's file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// The rules that the user chose, as a list of `FLAG=VALUE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// Absent for an instance from a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The parameters that the instance was generated with.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub params: BTreeMap<String, Value>,
    /// The parameters that the scenario set for the solver.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub solver_params: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queries: Option<u32>,

    /// The median time to answer all the queries once, or to generate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub median_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prepare_ns: Option<u64>,
    /// Whether the costly part of `prepare_ns` was timed once, and that time stands in every sample.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub prepared_once: bool,
    /// The part of `prepare_ns` that made saved files, perhaps in an earlier run, and the size of those files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preprocess_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preprocess_bytes: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub release_ns: Option<u64>,
    /// The total time of the first pass, before any warm-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_query_ns: Option<u64>,
    /// The 99th percentile of the queries' median times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub p99_query_ns: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slowest_query_ns: Option<u64>,
    /// Names the rounds in which the samples were taken. In rows that share it, samples with the same index were
    /// taken in the same round. Rows from release 1 lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<String>,
    /// One for each round. A slow algorithm may have fewer than the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub samples_ns: Vec<u64>,
    /// Beside `samples_ns`, for a solver.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prepare_samples_ns: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub release_samples_ns: Vec<u64>,
    /// Sample `i` was taken in process `i % processes`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub processes: Option<u32>,
    /// Process `i` ran link layout `i % layouts` of a project. Absent for a library, which has one layout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layouts: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peak_bytes: Option<u64>,
    /// The memory that a solver holds after preparing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_bytes: Option<u64>,
    /// The sum over the queries that have a path; or, as a decimal string, a value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Value>,
    /// How far `cost` is above the best, as a share of the best: 0.1 is 10% longer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excess: Option<f64>,
    /// Lower is better. A row that has a score is ranked by it, and needs no time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// Further results, by name. A name that ends in `_percent`, `_ns` or `_bytes` has that unit.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub figures: BTreeMap<String, f64>,
    /// Reported by the plugin, and not verified.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, u64>,
    /// The lab's measures of what a generator made. A key that ends in `_percent` is a share.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub texture: BTreeMap<String, f64>,

    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instance_hash: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin_hash: Option<String>,
    /// The language that it is written in, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Whether its times are those of whole processes, from start to exit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub includes_startup: bool,
    /// The hash of all that the row depends on: the instance, the plugin and the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The id of the [`Machine`](crate::Machine) that measured it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub machine: Option<String>,
    /// The time of a fixed workload on the same core at about the same moment, to allow for drift between runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calibration_ns: Option<u64>,
}

/// Release 1 stored only the text `label:name[key=value,...]`, so this is the one place that takes it apart.
fn id_in_release_1(text: &str) -> AlgorithmId {
    let (text, params) = text.strip_suffix(']').and_then(|text| text.split_once('[')).unwrap_or((text, ""));
    let (label, name) = text.split_once(':').map_or((None, text), |(label, name)| (Some(label.into()), name));
    let params = params.split(',').filter_map(|param| param.split_once('='));
    AlgorithmId {
        label,
        name: name.into(),
        params: params.map(|(key, value)| (key.into(), value.into())).collect(),
    }
}

fn first_format() -> u32 {
    1
}

impl Row {
    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    /// The topology, the task or the rules.
    pub fn variant(&self) -> Option<&str> {
        self.topology.as_deref().or(self.task.as_deref()).or(self.rules.as_deref())
    }

    /// Preparing, answering and releasing together.
    pub fn total_ns(&self) -> Option<u64> {
        Some(self.prepare_ns.into_iter().chain(self.release_ns).fold(self.median_ns?, u64::saturating_add))
    }

    pub fn id(&self) -> AlgorithmId {
        self.algorithm_id.clone().unwrap_or_else(|| id_in_release_1(&self.algorithm))
    }
}

/// The median, as rows state it: of an even number of values, halfway between the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    let lower = values.len().checked_sub(1)? / 2;
    Some(f64::midpoint(values[lower], values[values.len() / 2]))
}
