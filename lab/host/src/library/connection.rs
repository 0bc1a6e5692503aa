//! Starts a worker process, and reads its socket under the time limit while the plugin's output is drained.

use std::{
    io::{self, PipeReader, PipeWriter, Read},
    os::{
        fd::{BorrowedFd, OwnedFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    path::PathBuf,
    process::{Child, Command},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use pathlab_core::{files, text};
use pathlab_sandbox::Sandbox;

use super::sandboxing::too_much_output;
use super::{
    failures,
    worker::{self, BuiltIn},
};
use crate::{
    Failure, FailureKind, Limits, RawMeasurement,
    os::{
        self, socket,
        status::{Phase, WorkerStatus},
        supervisor,
    },
};

/// How often the waiting lab looks at the cancel flag.
const TICK: Duration = Duration::from_millis(100);
/// If the lab finds that this long has passed between two looks, it was suspended.
const SUSPENSION: Duration = Duration::from_millis(600);
/// The least time allowed for the lab's own work in a worker, such as mapping a huge instance.
const GRACE_SECONDS: f64 = 30.0;
/// How much of the end of a plugin's output is kept.
const TAIL_BYTES: usize = 400;

/// How to start workers.
#[derive(Clone)]
pub enum Launcher {
    /// Run this program with the argument `worker`.
    Program(PathBuf),
    /// The same, with the plugin in a sandbox.
    Sandboxed(PathBuf, Arc<Sandbox>),
    /// Run the plugin on a thread of this process, unprotected and without limits, for a debugger or a profiler.
    InProcess(BuiltIn),
}

impl Launcher {
    /// The hash of the worker program, which holds the stock algorithms and the reference solvers.
    pub fn program_hash(&self) -> Option<&'static str> {
        static HASH: OnceLock<Option<String>> = OnceLock::new();
        let Self::Program(program) = self else { return None };
        HASH.get_or_init(|| files::hash_file(program).ok()).as_deref()
    }
}

pub(super) struct WorkerConnection {
    /// The supervisor, or nothing for a worker in this process.
    child: Option<Child>,
    socket: UnixStream,
    output: PipeReader,
    /// Keeps `output` from ever reading as closed.
    _output_end: PipeWriter,
    status: WorkerStatus,
    limits: Limits,
    cancel: Arc<AtomicBool>,
    last_contact: u64,
    tail: Vec<u8>,
    printed: u64,
    output_limit: u64,
    was_suspended: bool,
    /// Why the last read was given up.
    stopped: Option<Failure>,
}

impl WorkerConnection {
    pub(super) fn open(
        launcher: &Launcher,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> io::Result<(Self, std::fs::File)> {
        let _lock = os::lock_descriptors();
        let (socket, far_end) = UnixStream::pair()?;
        socket.set_write_timeout(Some(Duration::from_secs(1)))?;
        let (output, output_end) = io::pipe()?;
        let (status, status_file) = WorkerStatus::create()?;
        let child = match launcher {
            Launcher::Program(program) | Launcher::Sandboxed(program, _) => {
                let mut command = Command::new(program);
                // A group of its own, so that Ctrl-C reaches only the lab.
                command.arg0("pathlab").arg("worker").env("RUST_BACKTRACE", "0").process_group(0);
                command
                    .stdin(OwnedFd::from(far_end))
                    .stdout(output_end.try_clone()?)
                    .stderr(output_end.try_clone()?);
                launcher.confine(&mut command)?;
                Some(command.spawn()?)
            }
            &Launcher::InProcess(built_in) => {
                let thread = std::thread::Builder::new().name("plugin".into()).stack_size(8 << 20);
                thread.spawn(move || worker::serve_on(far_end, built_in, false))?;
                None
            }
        };
        let (last_contact, tail) = (os::now(), Vec::new());
        let _output_end = output_end;
        let connection = Self {
            child,
            socket,
            output,
            _output_end,
            status,
            limits,
            cancel,
            last_contact,
            tail,
            printed: 0,
            output_limit: launcher.output_limit(),
            was_suspended: false,
            stopped: None,
        };
        Ok((connection, status_file))
    }

    /// Sets the limits of the next call, and forgets what was printed.
    pub(super) fn begin(&mut self, limits: Limits) {
        (self.limits, self.printed, self.was_suspended) = (limits, 0, false);
        self.status.page().stops.store(0, Relaxed);
        self.tail.clear();
    }

    pub(super) fn send(&mut self, bytes: &[u8], file: Option<BorrowedFd>) {
        let _ = socket::send(&self.socket, bytes, file);
        self.last_contact = os::now();
    }

    /// Adds what only the lab can know of a pass.
    pub(super) fn finish(&self, done: RawMeasurement) -> RawMeasurement {
        let written_bytes = done.written_bytes.saturating_sub(self.printed);
        RawMeasurement {
            printed_bytes: self.printed,
            written_bytes,
            was_suspended: self.was_suspended(),
            ..done
        }
    }

    fn was_suspended(&self) -> bool {
        self.child.is_some() && (self.was_suspended || self.status.page().stops.load(Relaxed) > 0)
    }

    /// Why a read failed, with the end of what the plugin printed.
    pub(super) fn explain(&mut self, error: &io::Error) -> Failure {
        let failure = match self.stopped.take() {
            Some(failure) => failure,
            None if error.kind() == io::ErrorKind::InvalidData => failures::corrupted(),
            None => failures::of_death(&self.status, &String::from_utf8_lossy(&self.tail), self.limits),
        };
        self.with_output(failure)
    }

    fn time_left(&self) -> Result<Duration, Failure> {
        if self.cancel.load(Relaxed) {
            return Err(Failure::cancelled());
        }
        if self.printed > self.output_limit {
            return Err(Failure::new(FailureKind::Crashed, too_much_output()));
        }
        let ((phase, since), now) = (self.status.phase(), os::now());
        let (since, seconds) = match phase {
            _ if self.child.is_none() => return Ok(TICK),
            Phase::Between | Phase::ReadingAnswer => {
                (since.max(self.last_contact), self.limits.seconds.max(GRACE_SECONDS))
            }
            _ => (since, self.limits.seconds),
        };
        // A time in the future can only be written by a faulty plugin, and must not buy it more.
        let used = now.checked_sub(since).unwrap_or(now - self.last_contact) as f64 / 1e9;
        if used >= seconds {
            let may_retry = self.was_suspended() || self.child.as_ref().is_some_and(supervisor::is_stopped);
            let cause = format!("it took more than {seconds} s {}", phase.words());
            return Err(Failure { may_retry, ..Failure::new(FailureKind::Timeout, cause) });
        }
        Ok(Duration::from_secs_f64((seconds - used).min(self.limits.seconds).min(TICK.as_secs_f64())))
    }

    fn drain_output(&mut self) {
        let mut piece = [0; 1 << 16];
        let length = self.output.read(&mut piece).unwrap_or(0);
        self.printed += length as u64;
        self.tail.extend_from_slice(&piece[length.saturating_sub(TAIL_BYTES)..length]);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    fn with_output(&self, mut failure: Failure) -> Failure {
        let tail = String::from_utf8_lossy(&self.tail);
        let lines: Vec<_> = tail
            .lines()
            .map(str::trim)
            .filter(|connection| !connection.is_empty() && !connection.starts_with("note: run with"))
            .collect();
        if !lines.is_empty() {
            let last = text::shortened(&lines[lines.len().saturating_sub(2)..].join(" / "), 200);
            failure.cause += &format!("; it printed {}, ending: {last}", text::bytes(self.printed as f64));
        }
        failure
    }
}

impl Read for WorkerConnection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (time, failure) =
                self.time_left().map_or_else(|failure| (Duration::ZERO, Some(failure)), |time| (time, None));
            let began = Instant::now();
            let [replied, printed] = socket::wait(&self.socket, &self.output, time);
            self.was_suspended |= began.elapsed() > SUSPENSION;
            if printed {
                self.drain_output();
            }
            match failure {
                // A worker that died in time is no time-out, however late the lab looks.
                Some(failure) if !replied || failure.kind == FailureKind::Cancelled => {
                    self.stopped = Some(failure);
                    return Err(io::ErrorKind::TimedOut.into());
                }
                _ if replied => return self.socket.read(buffer),
                _ => {}
            }
        }
    }
}

impl Drop for WorkerConnection {
    fn drop(&mut self) {
        let Some(child) = &mut self.child else { return };
        // The supervisor now kills everything beneath it. Its end of the socket closes when it has.
        supervisor::dismiss(child, &self.socket);
        let (began, mut unread) = (Instant::now(), [0; 4096]);
        let _ = self.socket.set_read_timeout(Some(Duration::from_secs(5)));
        while began.elapsed().as_secs() < 5 && self.socket.read(&mut unread).is_ok_and(|length| length > 0) {}
        let _ = child.kill();
        let _ = child.wait();
    }
}
