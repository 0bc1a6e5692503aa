//! A failure, made ready for the plugin's author.

mod keep;
mod show;

use pathlab_core::Size;
use pathlab_host::Failure;

pub use self::keep::Kept;
use crate::{Trial, trial::Fault};

pub struct Finding {
    pub trial: Trial,
    pub(crate) fault: Fault,
    /// The size on which the failure was first seen.
    pub(crate) began: Size,
    pub(crate) reach: Reach,
}

/// How far a failure was shrunk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Minimal,
    Partly,
    /// The instance alone does not repeat it, so it cannot be shrunk.
    Unrepeatable,
}

impl Finding {
    pub(crate) fn unrepeatable(trial: Trial, fault: Fault) -> Self {
        Self { began: trial.size(), trial, fault, reach: Reach::Unrepeatable }
    }

    pub fn failure(&self) -> &Failure {
        &self.fault.failure
    }
}
