//! The hardest instance that a generator made, with what it takes to make it again.

use pathlab_results::Row;

/// The measure of texture that says how hard an instance is for a person: the decisions on its best route.
pub const FORKS: &str = "solution_forks";

#[derive(Clone, Debug)]
pub struct Hardest {
    pub forks: f64,
    pub seed: u64,
    /// The generator's parameters, each as `key=value`.
    pub settings: Vec<String>,
}

impl Hardest {
    pub(crate) fn of(row: &Row) -> Option<Self> {
        Some(Self { forks: *row.texture.get(FORKS)?, seed: row.seed?, settings: settings(row) })
    }
}

pub(crate) fn settings(row: &Row) -> Vec<String> {
    let plain = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), str::to_owned);
    row.params.iter().map(|(key, value)| format!("{key}={}", plain(value))).collect()
}
