//! A shared page on which a worker shows what it is doing, so that the lab can time it out and explain its death.

use std::{
    fs::File,
    io,
    os::fd::AsFd,
    sync::atomic::{AtomicI32, AtomicU32, AtomicU64, Ordering::Relaxed},
};

use super::mapping::{Mapping, shared_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// In the lab's own code.
    Between,
    Loading,
    Preparing,
    Solving,
    ReadingAnswer,
    Releasing,
    Generating,
    Changing,
}

impl Phase {
    const ALL: [Self; 8] = [
        Self::Between,
        Self::Loading,
        Self::Preparing,
        Self::Solving,
        Self::ReadingAnswer,
        Self::Releasing,
        Self::Generating,
        Self::Changing,
    ];

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Between => "between calls",
            Self::Loading => "while loading",
            Self::Preparing => "while preparing",
            Self::Solving => "while solving",
            Self::ReadingAnswer => "while its answer was read",
            Self::Releasing => "while releasing its state",
            Self::Generating => "while generating",
            Self::Changing => "while taking in a change",
        }
    }
}

#[repr(C)]
pub(crate) struct Page {
    /// The time at which the phase began, times 8, plus the phase: one word, so that the two always agree.
    phase: AtomicU64,
    /// A `faults::Fault`, set by the signal handler.
    pub fault: AtomicU32,
    /// How the worker ended, as `waitpid` gave it to the supervisor.
    pub wait_status: AtomicI32,
    /// How often the supervisor saw the worker stopped by a signal.
    pub stops: AtomicU32,
}

pub(crate) struct WorkerStatus(Mapping);

impl WorkerStatus {
    pub(crate) fn create() -> io::Result<(Self, File)> {
        let file = shared_file(size_of::<Page>())?;
        let status = Self::open(&file)?;
        status.page().wait_status.store(libc::SIGKILL, Relaxed);
        status.enter(Phase::Between, super::now());
        Ok((status, file))
    }

    pub(crate) fn open(file: impl AsFd) -> io::Result<Self> {
        Mapping::writable(file, size_of::<Page>()).map(Self)
    }

    #[inline]
    pub(crate) fn page(&self) -> &Page {
        // SAFETY: the mapping is aligned and holds a `Page`, and any bits are valid atomics.
        unsafe { &*self.0.start().cast() }
    }

    #[inline]
    pub(crate) fn enter(&self, phase: Phase, since: u64) {
        self.page().phase.store(since << 3 | phase as u64, Relaxed);
    }

    pub(crate) fn wait_status(&self) -> i32 {
        self.page().wait_status.load(Relaxed)
    }

    /// The phase, and when it began.
    pub(crate) fn phase(&self) -> (Phase, u64) {
        let phase = self.page().phase.load(Relaxed);
        (Phase::ALL.get((phase & 7) as usize).copied().unwrap_or(Phase::Between), phase >> 3)
    }
}
