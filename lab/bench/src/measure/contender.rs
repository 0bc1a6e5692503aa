//! One algorithm on one instance: its passes, each with its answers checked, and what they measured.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use pathlab_host::{Call, Failure, FailureKind, Measurement, Pass, Runner, Shared};

use super::{
    Stop, ends_the_run,
    task::{Tally, Task},
};
use crate::plan::Entrant;

/// An algorithm that takes longer than this is not run again only for its counters.
const COUNTED_NS: f64 = 0.5e9;

pub(super) struct Contender<'a> {
    pub entrant: &'a Entrant,
    pub call: Call,
    task: &'a dyn Task,
    /// The first pass, which measures memory.
    pub first: Measurement,
    pub tally: Tally,
    pub samples: Vec<Measurement>,
    /// Among how many workers the samples rotate.
    pub processes: usize,
    pub counters: BTreeMap<String, u64>,
    pub warning: Option<String>,
    pub stop: Option<Stop>,
}

impl<'a> Contender<'a> {
    pub(super) fn new(entrant: &'a Entrant, call: Call, task: &'a dyn Task) -> Self {
        let (first, tally, samples, counters) = Default::default();
        Self { entrant, call, task, first, tally, samples, processes: 1, counters, warning: None, stop: None }
    }

    /// Whether every answer so far was right.
    pub(super) fn is_sound(&self) -> bool {
        self.stop.is_none() && self.tally.gave_up == 0
    }

    /// Of one part of its samples; zero if it has none.
    pub(super) fn median(&self, part: impl Fn(&Measurement) -> f64) -> f64 {
        pathlab_results::median(self.samples.iter().map(part)).unwrap_or(0.0)
    }

    pub(super) fn open(&mut self, runner: &mut Runner) -> Result<()> {
        let mut tally = Tally::default();
        let first = self.attempt(runner, 0, self.task.shared(), Pass::Memory, &mut tally).map_err(|stop| {
            let next = Some(tally.answered).filter(|&next| next < self.task.query_count());
            Stop { query: stop.query.or(next), ..stop }
        });
        self.tally = tally;
        self.first = self.settle(first)?.unwrap_or_default();
        Ok(())
    }

    /// Shows that another process gives the same.
    pub(super) fn repeat_elsewhere(&mut self, runner: &mut Runner) -> Result<()> {
        self.pass(runner, 1, Pass::Plain).map(drop)
    }

    pub(super) fn count(&mut self, runner: &mut Runner) -> Result<()> {
        if self.is_sound() && self.first.total_ns() < COUNTED_NS {
            // Counting slows a search down, so a time-out here is none of its own.
            match self.attempt(runner, 0, self.task.shared(), Pass::Count, &mut Tally::default()) {
                Err(stop) if stop.failure.kind == FailureKind::Timeout => {}
                counted => self.counters = self.settle(counted)?.unwrap_or_default().counters,
            }
        }
        Ok(())
    }

    /// `None` if the algorithm has failed, now or before.
    pub(super) fn pass(
        &mut self,
        runner: &mut Runner,
        slot: usize,
        pass: Pass,
    ) -> Result<Option<Measurement>> {
        self.pass_over(runner, slot, self.task.shared(), pass)
    }

    /// As [`Contender::pass`], over a copy of the instance.
    pub(super) fn pass_over(
        &mut self,
        runner: &mut Runner,
        slot: usize,
        shared: &Shared,
        pass: Pass,
    ) -> Result<Option<Measurement>> {
        if !self.is_sound() {
            return Ok(None);
        }
        let mut tally = Tally::default();
        let result = self.attempt(runner, slot, shared, pass, &mut tally);
        self.tally.gave_up = tally.gave_up.min(self.task.query_count());
        self.settle(result)
    }

    /// Notes a failure of the algorithm, and passes on one that ends the run.
    pub(super) fn settle<T>(&mut self, result: Result<T, Stop>) -> Result<Option<T>> {
        match result {
            Ok(value) => return Ok(Some(value)),
            Err(stop) if ends_the_run(&stop.failure) => bail!(stop.failure),
            Err(stop) => self.stop = Some(stop),
        }
        Ok(None)
    }

    fn attempt(
        &self,
        runner: &mut Runner,
        slot: usize,
        shared: &Shared,
        pass: Pass,
        tally: &mut Tally,
    ) -> Result<Measurement, Stop> {
        let mut found: Option<Stop> = None;
        let result = runner.run(&self.call, slot, shared, pass, &mut |output| {
            let checked = self.task.check(output, self.call.algorithm.claims, tally);
            checked.map_err(|stop| -> Failure { found.insert(stop).failure.clone() })
        });
        result.map_err(|failure| found.unwrap_or_else(|| failure.into()))
    }
}
