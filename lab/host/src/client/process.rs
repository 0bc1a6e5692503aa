//! One worker process, seen from the host.

use std::{
    io::BufReader,
    os::fd::{AsFd, BorrowedFd},
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

use super::{Failure, Launcher, Limits, line::Line};
use crate::{
    description::Description,
    protocol::{self, Code, Reply, Start},
};

pub(crate) struct Worker {
    line: BufReader<Line>,
    pub(crate) mounted: Option<(u64, Limits)>,
    pub(crate) started: Instant,
}

impl Worker {
    /// Starts a worker, and has it load the code.
    pub(crate) fn start(
        launcher: &Launcher,
        code: Code,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> Result<(Self, Vec<Description>), Failure> {
        let (line, pulse_file) = Line::open(launcher, limits, cancel)
            .map_err(|error| Failure::lab(format!("cannot start a worker process: {error}")))?;
        let mut worker = Self { line: BufReader::new(line), mounted: None, started: Instant::now() };
        let start = Start { code, memory_bytes: limits.memory_bytes() };
        worker.send(&protocol::frame(&start), Some(pulse_file.as_fd()));
        match worker.receive(0)?.0 {
            Reply::Loaded(descriptions) => Ok((worker, descriptions)),
            Reply::Failed { status, cause } => Err(Failure::of_status(status, cause)),
            _ => Err(Failure::babble()),
        }
    }

    /// Sets the limits of the next call, and forgets what was printed.
    pub(crate) fn begin(&mut self, limits: Limits) {
        self.line.get_mut().begin(limits);
    }

    pub(crate) fn printed(&self) -> u64 {
        self.line.get_ref().printed
    }

    /// If the worker has died, the next `receive` says how.
    pub(crate) fn send(&mut self, bytes: &[u8], file: Option<BorrowedFd>) {
        self.line.get_mut().send(bytes, file);
    }

    pub(crate) fn receive(&mut self, payload_limit: usize) -> Result<(Reply, Vec<u8>), Failure> {
        protocol::read_reply(&mut self.line, payload_limit)
            .map_err(|error| self.line.get_mut().explain(&error))
    }
}
