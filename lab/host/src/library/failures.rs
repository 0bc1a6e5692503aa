//! Explains how a library's call or its worker failed.

use std::{os::unix::process::ExitStatusExt, process::ExitStatus};

use pathlab_abi as abi;

use crate::{
    Failure, FailureKind, Limits,
    backend::how_it_ended,
    os::{faults::Fault, status::WorkerStatus},
};

/// For a reply that no working worker sends.
pub(super) fn corrupted() -> Failure {
    Failure::new(
        FailureKind::Crashed,
        "it damaged its worker's memory, or the worker's connection to the lab",
    )
}

/// For a status that the plugin returned, with the cause that it gave, if any.
pub(super) fn of_status(status: u32, cause: String) -> Failure {
    let (kind, general) = match status {
        abi::PATHLAB_UNSUPPORTED => (FailureKind::Unsupported, "it does not support this instance".into()),
        abi::PATHLAB_OUT_OF_MEMORY => (FailureKind::OutOfMemory, "it says that an allocation failed".into()),
        abi::PATHLAB_FAILED => (FailureKind::Crashed, "it failed, and gave no cause".into()),
        _ => (
            FailureKind::Crashed,
            format!("it returned the status {status}, which is not allowed for that call"),
        ),
    };
    Failure::new(kind, if cause.is_empty() { general } else { cause })
}

/// For a worker that died. `printed` is the end of its output.
pub(super) fn of_death(worker: &WorkerStatus, printed: &str, limits: Limits) -> Failure {
    let (status, fault, when) =
        (ExitStatus::from_raw(worker.wait_status()), Fault::noted_in(worker), worker.phase().0.words());
    // Rust and C++ say why they abort, which matters when one huge allocation fails far below the limit.
    let says_so = ["memory allocation of", "bad_alloc"].iter().any(|words| printed.contains(words));
    let what = match (status.signal(), fault) {
        (Some(signal), _) if fault == Fault::OutOfMemory || (signal == libc::SIGABRT && says_so) => {
            return Failure::new(
                FailureKind::OutOfMemory,
                format!("it needed more than {} MB {when}", limits.memory_mb),
            );
        }
        (Some(_), Fault::WroteToInstance) => "it wrote to the instance, which is read-only,".into(),
        (Some(_), Fault::StackOverflow) => "it overflowed its stack".into(),
        (Some(_), Fault::NullPointer) => "segmentation fault (SIGSEGV) at a null pointer".into(),
        (Some(_), Fault::NullAfterFailedAllocation) => {
            format!(
                "segmentation fault (SIGSEGV) at a null pointer, after an allocation past the limit of {} MB had failed",
                limits.memory_mb
            )
        }
        _ => how_it_ended(status),
    };
    let may_retry = status.signal() == Some(libc::SIGKILL) || fault == Fault::SentByAnotherProcess;
    Failure { may_retry, ..Failure::new(FailureKind::Crashed, format!("{what} {when}")) }
}
