//! What changed from one run to another, in status and in time.

use std::collections::{BTreeMap, HashMap, HashSet};

use pathlab_results::{Role, Status};
use serde::Serialize;

use crate::{
    ContestKey, Ratio, Run, Verdict,
    estimate::judge,
    moments::geometric_mean,
    ratio::{across, drift},
    run::Observation,
};

/// The most instances that a change of status names.
const EXAMPLE_LIMIT: usize = 5;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Comparison {
    /// New failures first.
    pub statuses: Vec<StatusChange>,
    pub times: Vec<TimeChange>,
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
    /// The first few.
    pub instances: Vec<String>,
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
    let mut earlier: HashMap<_, HashMap<u32, &Observation>> = HashMap::new();
    let mut once_faulty = HashSet::new();
    for contest in &old.contests {
        for (algorithm, entry) in &contest.entries {
            let who = (&contest.key.problem, contest.key.role, algorithm);
            earlier
                .entry(who)
                .or_default()
                .extend(entry.observations.iter().map(|seen| (seen.instance, seen)));
            once_faulty.extend(entry.has_fault().then_some((&contest.key, algorithm)));
        }
    }

    let (mut comparison, mut statuses) = (Comparison::default(), BTreeMap::new());
    let (mut changed, mut timed, mut family, mut drifts) =
        (HashSet::new(), Vec::new(), Vec::new(), Vec::new());
    for contest in &new.contests {
        for (algorithm, entry) in &contest.entries {
            let who = (&contest.key.problem, contest.key.role, algorithm);
            let (mut pairs, mut more_failures) = (Vec::new(), 0);
            for now in &entry.observations {
                let name = &new.instances[now.instance as usize];
                let then = (old.instances.get_index_of(name))
                    .and_then(|instance| earlier.get(&who)?.get(&(instance as u32)).copied());
                let was = then.map(|then| then.status);
                if was.map_or(now.status.is_fault(), |was| was != now.status) {
                    let change = (!is_new_failure(was, now.status), who, was, now.status);
                    statuses.entry(change).or_insert_with(Vec::new).push(name);
                }
                let Some(then) = then else {
                    comparison.only_new_rows += 1;
                    continue;
                };
                comparison.shared_rows += 1;
                more_failures += isize::from(then.is_solved() && !now.is_solved());
                if !is_same_work(old, then, new, now) {
                    changed.insert(now.instance);
                } else if then.is_solved() && now.is_solved() {
                    pairs.push((then, now));
                }
            }
            drifts.extend(drift(pairs.iter().copied()));
            let is_sound = !entry.has_fault() && !once_faulty.contains(&(&contest.key, algorithm));
            if let Some(mut estimate) = across(old, new, &pairs).filter(|_| is_sound) {
                estimate.more_failures = more_failures;
                family.push(Some(estimate));
                let old_ns = geometric_mean(pairs.iter().map(|(then, _)| then.total_ns()));
                let new_ns = geometric_mean(pairs.iter().map(|(_, now)| now.total_ns()));
                let doubted = pairs.iter().any(|(then, now)| then.is_doubted || now.is_doubted);
                timed.push((contest, algorithm, old_ns, new_ns, doubted));
            }
        }
    }

    comparison.times = (timed.into_iter().zip(judge(&family)))
        .filter_map(|((contest, algorithm, old_ns, new_ns, doubted), ratio)| {
            let (key, label, algorithm) = (contest.key.clone(), contest.label.clone(), algorithm.clone());
            Some(TimeChange {
                key,
                label,
                algorithm,
                old_ns: old_ns?,
                new_ns: new_ns?,
                ratio: ratio?,
                doubted,
            })
        })
        .collect();
    comparison.statuses = (statuses.into_iter())
        .map(|((is_harmless, (problem, role, algorithm), old, new), names)| StatusChange {
            problem: problem.clone(),
            role,
            algorithm: algorithm.clone(),
            old,
            new,
            new_failure: !is_harmless,
            rows: names.len(),
            instances: names.iter().take(EXAMPLE_LIMIT).map(|name| name.to_string()).collect(),
        })
        .collect();
    let old_rows: usize = earlier.values().map(HashMap::len).sum();
    comparison.only_old_rows = old_rows.saturating_sub(comparison.shared_rows);
    comparison.changed_instances = changed.len();
    comparison.drift = crate::moments::mean(drifts).map(f64::exp);
    comparison
}

fn is_new_failure(old: Option<Status>, new: Status) -> bool {
    old == Some(Status::Ok) || (new.is_fault() && !old.is_some_and(Status::is_fault))
}

fn is_same_work(old: &Run, then: &Observation, new: &Run, now: &Observation) -> bool {
    let (before, after) = (old.stratum(then.stratum), new.stratum(now.stratum));
    // A generator's work is its order; what it makes of it may change from build to build.
    let is_order = after.queries == 0;
    before == after && (is_order || then.content.zip(now.content).is_none_or(|(then, now)| then == now))
}
