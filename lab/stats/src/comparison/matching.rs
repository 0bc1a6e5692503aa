//! Finds, for each row of a new run, the same row in an old one.

use std::collections::HashMap;

use crate::{Contest, Run, run::Observation};

/// One algorithm's rows in one contest of the new run.
pub(super) struct Matched<'a> {
    pub contest: &'a Contest,
    pub algorithm: &'a str,
    /// The old row, if there is one, and the new.
    pub rows: Vec<(Option<&'a Observation>, &'a Observation)>,
    /// Those in which both runs solved the same work.
    pub timed: Vec<(&'a Observation, &'a Observation)>,
    /// The instances whose content changed under one name.
    pub changed: Vec<u32>,
    /// Whether it was wrong or crashed here, in either run.
    pub has_fault: bool,
}

impl Matched<'_> {
    /// How many instances it solved in the old run and not in the new.
    pub fn lost(&self) -> usize {
        let rows = self.rows.iter();
        rows.filter(|(then, now)| then.is_some_and(Observation::is_solved) && !now.is_solved()).count()
    }
}

pub(super) fn matches<'a>(old: &'a Run, new: &'a Run) -> Vec<Matched<'a>> {
    // By algorithm and then by instance: each old row, and whether the algorithm had a fault in its contest.
    let mut earlier: HashMap<_, HashMap<&str, (&Observation, bool)>> = HashMap::new();
    for contest in &old.contests {
        for (algorithm, entry) in &contest.entries {
            let has_fault = entry.has_fault();
            let rows = entry.observations.iter().map(|seen| (old.instance_name(seen), (seen, has_fault)));
            earlier.entry((&contest.key.problem, contest.key.role, algorithm)).or_default().extend(rows);
        }
    }

    let mut matches = Vec::new();
    for contest in &new.contests {
        for (algorithm, entry) in &contest.entries {
            let earlier = earlier.get(&(&contest.key.problem, contest.key.role, algorithm));
            let (mut rows, mut timed, mut changed) = (Vec::new(), Vec::new(), Vec::new());
            let mut has_fault = entry.has_fault();
            for now in &entry.observations {
                let found = earlier.and_then(|earlier| earlier.get(new.instance_name(now))).copied();
                rows.push((found.map(|(then, _)| then), now));
                let Some((then, had_fault)) = found else { continue };
                has_fault |= had_fault;
                if !is_same_work(old, then, new, now) {
                    changed.push(now.instance);
                } else if then.is_solved() && now.is_solved() {
                    timed.push((then, now));
                }
            }
            matches.push(Matched { contest, algorithm, rows, timed, changed, has_fault });
        }
    }
    matches
}

fn is_same_work(old: &Run, then: &Observation, new: &Run, now: &Observation) -> bool {
    let (before, after) = (old.stratum(then.stratum), new.stratum(now.stratum));
    // A generator's work is its order; what it makes of it may change from build to build.
    let is_order = after.queries == 0;
    before == after && (is_order || then.content.zip(now.content).is_none_or(|(then, now)| then == now))
}
