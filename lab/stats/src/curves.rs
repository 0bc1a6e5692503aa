//! A contest instance by instance: what the charts of its spread are drawn from. Faulty algorithms have no part in it.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::{
    Contest, Run,
    moments::geometric_mean,
    run::{Entry, Observation},
};

/// The most steps in a curve.
const STEPS: usize = 48;
/// Up to this many files of a contest each get a column of their own.
const FILE_COLUMNS: usize = 12;

/// Rising points: a value, and how many instances lie at or below it.
pub type Steps = Vec<(f64, f64)>;

fn sound(contest: &Contest) -> impl Iterator<Item = (&str, &Entry)> {
    contest.entries.iter().filter(|(_, entry)| !entry.has_fault()).map(|(name, entry)| (name.as_str(), entry))
}

/// For each algorithm, the instances solved within each time.
pub fn solved_by_time(contest: &Contest) -> HashMap<&str, Steps> {
    sound(contest).map(|(name, entry)| (name, steps(entry.solved().map(Observation::total_ns)))).collect()
}

/// For each algorithm, the instances solved within each factor of the fastest on that instance (Dolan and Moré, 2002).
pub fn profile(contest: &Contest) -> HashMap<&str, Steps> {
    let mut best: HashMap<u32, f64> = HashMap::new();
    for seen in sound(contest).flat_map(|(_, entry)| entry.solved()) {
        let best = best.entry(seen.slot).or_insert(f64::MAX);
        *best = best.min(seen.total_ns());
    }
    let factors = |entry: &Entry| steps(entry.solved().map(|seen| seen.total_ns() / best[&seen.slot]));
    sound(contest).map(|(name, entry)| (name, factors(entry))).collect()
}

fn steps(values: impl Iterator<Item = f64>) -> Steps {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    let stride = values.len().div_ceil(STEPS);
    let kept = (0..values.len()).filter(|index| index % stride == 0 || index + 1 == values.len());
    kept.map(|index| (values[index], (index + 1) as f64)).collect()
}

/// The instances of one generator, or one file.
pub struct Column<'a> {
    pub name: &'a str,
    /// Each algorithm's time over the column's best; `None` if it failed some. One that lacks rows is left out.
    pub factors: HashMap<&'a str, Option<f64>>,
}

pub fn columns<'a>(run: &'a Run, contest: &'a Contest) -> Vec<Column<'a>> {
    let has_few_files = contest.entries.values().all(|entry| entry.observations.len() <= FILE_COLUMNS);
    let mut columns: IndexMap<&str, HashMap<&str, Vec<&Observation>>> = IndexMap::new();
    for (algorithm, entry) in sound(contest) {
        for seen in entry.observations.iter().filter(|seen| seen.is_solved() || seen.is_failed()) {
            let file = if has_few_files { run.instance_name(seen) } else { "files" };
            let name = run.stratum(seen.stratum).maker.as_deref().unwrap_or(file);
            columns.entry(name).or_default().entry(algorithm).or_default().push(seen);
        }
    }
    let column = |(name, rows): (&'a str, HashMap<&'a str, Vec<&Observation>>)| {
        let most = rows.values().map(Vec::len).max().unwrap_or(0);
        let mut factors: HashMap<&str, Option<f64>> = HashMap::new();
        for (algorithm, rows) in rows {
            if rows.iter().any(|seen| seen.is_failed()) {
                factors.insert(algorithm, None);
            } else if rows.len() == most {
                factors.insert(algorithm, geometric_mean(rows.iter().map(|seen| seen.total_ns())));
            }
        }
        let best = factors.values().flatten().copied().fold(f64::MAX, f64::min);
        factors.values_mut().flatten().for_each(|time| *time /= best);
        Column { name, factors }
    };
    columns.into_iter().map(column).collect()
}
