//! Cuts a failing trial down until no simpler one fails in the same way.
//!
//! It is a greedy descent, as in property-based testing: the problem offers simpler boards, the boldest cuts first,
//! and the first that still fails is taken. Each step is confirmed in a new process, so that the result owes nothing
//! to what a plugin remembers.

mod generating;
mod solving;

use std::time::{Duration, Instant};

use anyhow::Result;
use pathlab_host::Limits;

use crate::{Examiner, Finding, Trial, Work, finding::Reach, trial::Fault};

/// The limits while a loop with no end is shrunk, since each step must wait for one of them.
const IMPATIENT: Limits = Limits { seconds: 0.1, memory_mb: 256 };

/// `None` if the trial does not fail in a new process. It stops early when `time` is used up.
pub fn shrink(examiner: &mut Examiner, trial: &Trial, time: Duration) -> Result<Option<Finding>> {
    let Some(fault) = examiner.fault_afresh(trial)? else { return Ok(None) };
    let whole =
        Finding { trial: trial.clone(), fault: fault.clone(), began: trial.size(), reach: Reach::Partly };
    let mut shrinker = Shrinker { examiner, trial: trial.clone(), fault, deadline: Instant::now() + time };
    if whole.fault.is_runaway() {
        shrinker.trial.limits = Limits {
            seconds: trial.limits.seconds.min(IMPATIENT.seconds),
            memory_mb: trial.limits.memory_mb.min(IMPATIENT.memory_mb),
        };
    }
    shrinker.drop_settings()?;
    match trial.work {
        Work::Solve(_) => shrinker.shrink_instance()?,
        Work::Generate { .. } => shrinker.shrink_order()?,
    }
    shrinker.drop_settings()?;

    let reach = if shrinker.has_time() { Reach::Minimal } else { Reach::Partly };
    let trial = Trial { limits: trial.limits, ..shrinker.trial };
    Ok(Some(match examiner.fault_afresh(&trial)? {
        Some(fault) => Finding { trial, fault, reach, ..whole },
        // It is only slow, or it fails by chance.
        None => whole,
    }))
}

struct Shrinker<'a> {
    examiner: &'a mut Examiner,
    /// The simplest failing trial so far, and its fault.
    trial: Trial,
    fault: Fault,
    deadline: Instant,
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// The candidate's fault, if it is of the kind that is being shrunk.
    fn probe(&mut self, candidate: &Trial) -> Result<Option<Fault>> {
        Ok(self.examiner.fault(candidate)?.filter(|fault| fault.is_like(&self.fault)))
    }

    /// Moves to the candidate if it fails.
    fn take(&mut self, candidate: Trial) -> Result<bool> {
        if !self.has_time() || self.probe(&candidate)?.is_none() {
            return Ok(false);
        }
        if !self.fault.is_runaway() {
            self.examiner.forget();
            let Some(fault) = self.probe(&candidate)? else { return Ok(false) };
            self.fault = fault;
        }
        self.trial = candidate;
        Ok(true)
    }

    /// Moves to the first candidate that fails, and gives its position.
    fn take_first(&mut self, candidates: impl Iterator<Item = Trial>) -> Result<Option<usize>> {
        for (position, candidate) in candidates.enumerate() {
            if self.take(candidate)? {
                return Ok(Some(position));
            }
            if !self.has_time() {
                break;
            }
        }
        Ok(None)
    }

    /// Goes back to the usual trace, seed and parameters, where the failure does not need others.
    fn drop_settings(&mut self) -> Result<()> {
        if self.trial.traced {
            self.take(Trial { traced: false, ..self.trial.clone() })?;
        }
        if self.trial.seed != 1 {
            self.take(Trial { seed: 1, ..self.trial.clone() })?;
        }
        for name in self.trial.params.clone().into_keys() {
            let mut plainer = self.trial.clone();
            plainer.params.remove(&name);
            self.take(plainer)?;
        }
        Ok(())
    }
}
