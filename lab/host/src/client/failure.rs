//! The ways in which a call ends without an answer, in words for users.

use std::{fmt, os::unix::process::ExitStatusExt, process::ExitStatus};

use pathlab_abi as abi;

use super::Limits;
use crate::os::{faults::Fault, pulse::Phase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    /// It may hold a plugin's own text, so make it printable before showing it.
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Wrong,
    Crashed,
    Timeout,
    OutOfMemory,
    Unsupported,
    /// The caller stopped it.
    Cancelled,
    /// The lab could not do its part, which is no fault of the algorithm.
    Lab,
}

impl Failure {
    pub fn new(kind: FailureKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into() }
    }

    pub fn wrong(cause: impl Into<String>) -> Self {
        Self::new(FailureKind::Wrong, cause)
    }

    pub fn cancelled() -> Self {
        Self::new(FailureKind::Cancelled, "it was stopped")
    }

    pub fn lab(error: impl fmt::Display) -> Self {
        Self::new(FailureKind::Lab, format!("{error:#}"))
    }

    /// A reply that no sound worker sends.
    pub(crate) fn babble() -> Self {
        Self::new(
            FailureKind::Crashed,
            "it wrote to the worker's line to the lab, or to the worker's own memory",
        )
    }

    /// A status that the plugin returned, with the cause that it gave, if any.
    pub(crate) fn of_status(status: u32, cause: String) -> Self {
        let (kind, general) = match status {
            abi::PATHLAB_UNSUPPORTED => {
                (FailureKind::Unsupported, "it does not support this instance".into())
            }
            abi::PATHLAB_OUT_OF_MEMORY => {
                (FailureKind::OutOfMemory, "it says that an allocation failed".into())
            }
            abi::PATHLAB_FAILED => (FailureKind::Crashed, "it failed, and gave no cause".into()),
            _ => (FailureKind::Crashed, format!("it returned the status {status}, which that call may not")),
        };
        Self::new(kind, if cause.is_empty() { general } else { cause })
    }

    pub(super) fn of_death(status: ExitStatus, fault: Fault, phase: Phase, limits: Limits) -> Self {
        let when = phase.words();
        let what = match (status.signal(), fault) {
            (Some(_), Fault::AfterFailedAllocation) => {
                let cause = format!("it needed more than {} MB {when}", limits.memory_mb);
                return Self::new(FailureKind::OutOfMemory, cause);
            }
            (Some(_), Fault::WroteToInstance) => "it wrote to the instance, which is read-only,".into(),
            (Some(_), Fault::StackOverflow) => "it overflowed its stack".into(),
            (Some(_), Fault::NullPointer) => "segmentation fault (SIGSEGV) at a null pointer".into(),
            (Some(libc::SIGSEGV), _) => "segmentation fault (SIGSEGV)".into(),
            (Some(libc::SIGBUS), _) => "bus error (SIGBUS)".into(),
            (Some(libc::SIGABRT), _) => "it aborted (SIGABRT)".into(),
            (Some(libc::SIGFPE), _) => "arithmetic fault (SIGFPE)".into(),
            (Some(libc::SIGILL), _) => "illegal instruction (SIGILL)".into(),
            (Some(libc::SIGKILL), _) => {
                "it was killed (SIGKILL), perhaps by a machine short of memory,".into()
            }
            (Some(signal), _) => format!("it died of signal {signal}"),
            (None, _) => format!("it called exit({})", status.code().unwrap_or(0)),
        };
        Self::new(FailureKind::Crashed, format!("{what} {when}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&pathlab_core::text::printable(&self.cause))
    }
}

impl std::error::Error for Failure {}
