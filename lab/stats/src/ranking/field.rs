//! Which instances a contest is decided on, so that failing the hard ones never pays.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use pathlab_core::Role;
use pathlab_results::Status;

use crate::run::{Contest, Entry, Observation};

/// How many instances in scope were solved; then how few were failed that some other algorithm solved.
pub(super) type Score = (usize, Reverse<usize>);

pub(super) struct Field {
    /// The slots that count, if not all do.
    scope: Option<HashSet<u32>>,
    solvable: HashSet<u32>,
    best: Score,
    /// The slots that all the algorithms with the best score solved.
    pub common: HashSet<u32>,
}

impl Field {
    pub fn of(contest: &Contest) -> Self {
        let sound: Vec<&Entry> = contest
            .entries
            .values()
            .filter(|entry| !entry.has_fault() && entry.solved().next().is_some())
            .collect();
        // A generator also has rows wherever it merely supplied solvers, which must not count as its lead.
        let scope = (contest.key.role == Role::Generator)
            .then(|| shared(&sound, |seen| seen.status != Status::Unsupported))
            .filter(|scope| !scope.is_empty());
        let solvable = sound.iter().flat_map(|entry| entry.solved()).map(|seen| seen.slot).collect();
        let mut field = Self { scope, solvable, best: Score::default(), common: HashSet::new() };
        field.best = sound.iter().map(|entry| field.score(entry)).max().unwrap_or_default();
        let front: Vec<&Entry> = sound.into_iter().filter(|entry| field.score(entry) == field.best).collect();
        field.common = shared(&front, |seen| seen.is_solved() && field.is_in_scope(seen.slot));
        field
    }

    pub fn is_in_scope(&self, slot: u32) -> bool {
        self.scope.as_ref().is_none_or(|scope| scope.contains(&slot))
    }

    pub fn score(&self, entry: &Entry) -> Score {
        let solved = entry.solved().filter(|seen| self.is_in_scope(seen.slot)).count();
        let failed =
            entry.observations.iter().filter(|seen| seen.is_failed() && self.solvable.contains(&seen.slot));
        (solved, Reverse(failed.count()))
    }

    /// Whether no algorithm solved more.
    pub fn is_in_front(&self, entry: &Entry) -> bool {
        !self.common.is_empty() && self.score(entry) == self.best
    }
}

/// The slots at which every entry has an observation that `counts`.
fn shared(entries: &[&Entry], counts: impl Fn(&Observation) -> bool) -> HashSet<u32> {
    let mut tally: HashMap<u32, usize> = HashMap::new();
    for seen in entries.iter().flat_map(|entry| &entry.observations).filter(|seen| counts(seen)) {
        *tally.entry(seen.slot).or_default() += 1;
    }
    tally.into_iter().filter(|&(_, count)| count == entries.len()).map(|(slot, _)| slot).collect()
}
