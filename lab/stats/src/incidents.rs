//! The rows that a reader must hear of, grouped by algorithm.

use indexmap::IndexMap;
use pathlab_core::{Role, text};
use pathlab_results::{Row, Status};
use serde::Serialize;

/// The most rows of one incident that are kept in words.
const EXAMPLE_LIMIT: usize = 40;
const DETAIL_LETTERS: usize = 2000;

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Wrong,
    Crashed,
    /// The answer is right, but the row carries a warning about its times.
    Doubted,
    Timeout,
    OutOfMemory,
    GaveUp,
}

impl Trouble {
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Wrong | Self::Crashed)
    }

    fn of(row: &Row) -> Option<Self> {
        match row.status {
            Status::Ok => row.warning.as_ref().map(|_| Self::Doubted),
            Status::Wrong => Some(Self::Wrong),
            Status::Crashed => Some(Self::Crashed),
            Status::Timeout => Some(Self::Timeout),
            Status::OutOfMemory => Some(Self::OutOfMemory),
            Status::GaveUp => Some(Self::GaveUp),
            Status::Unsupported => None,
        }
    }
}

/// One kind of trouble that one algorithm had on one problem.
#[derive(Clone, Debug, Serialize)]
pub struct Incident {
    pub trouble: Trouble,
    pub problem: String,
    pub role: Role,
    pub algorithm: String,
    pub rows: usize,
    /// How many of the rows are time-outs that were not waited for.
    pub inferred: usize,
    /// The first few rows.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Example {
    pub instance: String,
    pub detail: String,
}

impl Example {
    fn of(row: &Row) -> Self {
        let detail = if row.status == Status::Ok { &row.warning } else { &row.detail };
        let detail = text::shortened(detail.as_deref().unwrap_or(row.status.name()), DETAIL_LETTERS);
        Self { instance: row.instance.clone(), detail }
    }
}

#[derive(Default)]
pub(crate) struct Incidents(IndexMap<(Trouble, String, Role, String), Incident>);

impl Incidents {
    pub fn add(&mut self, row: &Row) {
        let Some(trouble) = Trouble::of(row) else { return };
        let key = (trouble, row.problem.clone(), row.role, row.algorithm.clone());
        let incident = self.0.entry(key).or_insert_with(|| Incident {
            trouble,
            problem: row.problem.clone(),
            role: row.role,
            algorithm: row.algorithm.clone(),
            rows: 0,
            inferred: 0,
            examples: Vec::new(),
        });
        incident.rows += 1;
        incident.inferred += usize::from(row.inferred);
        if incident.examples.len() < EXAMPLE_LIMIT {
            incident.examples.push(Example::of(row));
        }
    }

    pub fn finish(mut self) -> Vec<Incident> {
        self.0.sort_keys();
        self.0.into_values().collect()
    }
}
