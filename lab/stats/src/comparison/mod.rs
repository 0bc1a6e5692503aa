//! What changed from one run to another, in status and in time.

mod matching;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use pathlab_core::Role;
use pathlab_results::Status;
use serde::Serialize;

use self::matching::Matched;
use crate::{
    ContestKey, Ratio, Run, Verdict,
    estimate::{Estimate, judge},
    moments::{geometric_mean, mean},
    ratio::{across, drift},
};

/// The most instances that a change of status names.
const EXAMPLE_LIMIT: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// New failures first.
    pub status_changes: Vec<StatusChange>,
    pub time_changes: Vec<TimeChange>,
    /// The calibration's time in the new run over its time in the old.
    pub drift: Option<f64>,
    /// The rows that both runs have.
    pub shared_rows: usize,
    pub only_old_rows: usize,
    pub only_new_rows: usize,
    /// The instances whose content changed under one name. Their times are not compared.
    pub changed_instances: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct StatusChange {
    pub problem: String,
    pub role: Role,
    pub algorithm: String,
    /// `None` if the old run has no such rows.
    pub old: Option<Status>,
    pub new: Status,
    pub new_failure: bool,
    pub rows: usize,
    /// The first few instances.
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TimeChange {
    #[serde(flatten)]
    pub key: ContestKey,
    pub label: String,
    pub algorithm: String,
    /// Geometric means as they were measured, with no allowance for drift.
    pub old_ns: f64,
    pub new_ns: f64,
    /// New over old, after the allowance for drift.
    #[serde(flatten)]
    pub ratio: Ratio,
    /// Whether any of the rows carries a warning.
    pub doubted: bool,
}

impl TimeChange {
    pub fn is_slower_by(&self, percent: f64) -> bool {
        self.ratio.verdict == Verdict::Slower && self.ratio.ratio > 1.0 + percent / 100.0
    }
}

/// Rows are matched by problem, role, algorithm and instance, so a case may be renamed between the runs.
pub fn compare(old: &Run, new: &Run) -> Comparison {
    let matches = matching::matches(old, new);
    let all_rows = || matches.iter().flat_map(|matched| &matched.rows);
    let shared_rows = all_rows().filter(|(then, _)| then.is_some()).count();
    let old_entries = old.contests.iter().flat_map(|contest| contest.entries.values());
    let old_rows: usize = old_entries.map(|entry| entry.observations.len()).sum();
    let changed: HashSet<u32> = matches.iter().flat_map(|matched| &matched.changed).copied().collect();
    let drifts = matches.iter().filter_map(|matched| drift(matched.timed.iter().copied()));
    Comparison {
        status_changes: status_changes(new, &matches),
        time_changes: time_changes(old, new, &matches),
        drift: mean(drifts).map(f64::exp),
        shared_rows,
        only_old_rows: old_rows.saturating_sub(shared_rows),
        only_new_rows: all_rows().count() - shared_rows,
        changed_instances: changed.len(),
    }
}

fn status_changes(new: &Run, matches: &[Matched]) -> Vec<StatusChange> {
    let mut instances: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for Matched { contest, algorithm, rows, .. } in matches {
        for (then, now) in rows {
            let was = then.map(|then| then.status);
            if was.map_or(now.status.is_fault(), |was| was != now.status) {
                let who = (&contest.key.problem, contest.key.role, *algorithm);
                let change = (Reverse(is_new_failure(was, now.status)), who, was, now.status);
                instances.entry(change).or_default().push(new.instance_name(now));
            }
        }
    }
    (instances.into_iter())
        .map(|((Reverse(new_failure), (problem, role, algorithm), old, new), names)| StatusChange {
            problem: problem.clone(),
            role,
            algorithm: algorithm.into(),
            old,
            new,
            new_failure,
            rows: names.len(),
            examples: names.into_iter().take(EXAMPLE_LIMIT).map(String::from).collect(),
        })
        .collect()
}

fn is_new_failure(old: Option<Status>, new: Status) -> bool {
    old == Some(Status::Ok) || (new.is_fault() && !old.is_some_and(Status::is_fault))
}

fn time_changes(old: &Run, new: &Run, matches: &[Matched]) -> Vec<TimeChange> {
    let estimate = |matched: &Matched| {
        let estimate = across(old, new, &matched.timed).filter(|_| !matched.has_fault)?;
        Some(Estimate { more_failures: matched.lost() as isize, ..estimate })
    };
    let change = |(Matched { contest, algorithm, timed, .. }, ratio): (&Matched, Option<Ratio>)| {
        Some(TimeChange {
            key: contest.key.clone(),
            label: contest.label.clone(),
            algorithm: algorithm.to_string(),
            old_ns: geometric_mean(timed.iter().map(|(then, _)| then.total_ns()))?,
            new_ns: geometric_mean(timed.iter().map(|(_, now)| now.total_ns()))?,
            ratio: ratio?,
            doubted: timed.iter().any(|(then, now)| then.is_doubted || now.is_doubted),
        })
    };
    let ratios = judge(&matches.iter().map(estimate).collect::<Vec<_>>());
    matches.iter().zip(ratios).filter_map(change).collect()
}
