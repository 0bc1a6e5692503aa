//! A running program: its pipes, its limits, and the explanation of its end. It knows no protocol.

mod launch;
mod printed;

use std::{
    io::{ErrorKind, Read, Write},
    os::{fd::AsFd, unix::process::ExitStatusExt},
    process::ExitStatus,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use pathlab_core::text;

pub(crate) use self::launch::{Channel, Launch};
use self::{
    launch::{Pipes, Supervisor},
    printed::Printed,
};
use crate::{
    Failure, FailureKind, Launcher, Limits,
    backend::how_it_ended,
    library::sandboxing::too_much_output,
    os::{
        pipes,
        process_tree::ProcessTree,
        program_supervisor::{Ending, Report, set_paused},
    },
};

/// How often a waiting host looks at the program's memory and at the cancel flag.
const TICK: Duration = Duration::from_millis(10);
/// If one wait takes this long, the lab was suspended.
const SUSPENSION: Duration = Duration::from_millis(600);

pub(crate) struct Process {
    supervisor: Supervisor,
    pipes: Pipes,
    pid: i32,
    pub tree: ProcessTree,
    pub printed: Printed,
    output_limit: u64,
    /// The memory that does not count towards the limit, such as the interpreter's and the instance's.
    pub spare_bytes: u64,
    /// Whether the lab was suspended while it waited, as by Ctrl-Z.
    pub was_suspended: bool,
    pub cancel: Arc<AtomicBool>,
    /// Under a debugger there are no limits, and the program is never paused.
    is_debugged: bool,
    limits: Limits,
    /// What it is doing, in words such as "while solving".
    doing: &'static str,
    began: Instant,
    is_overdue: bool,
    memory_checked: Instant,
    /// The replies that have come, of which the first `taken` bytes have been handed out.
    replies: Vec<u8>,
    taken: usize,
    last_read: Instant,
    piece: Box<[u8]>,
    ending: Option<Ending>,
}

impl Process {
    pub(crate) fn start(
        launcher: &Launcher,
        launch: &Launch,
        cancel: Arc<AtomicBool>,
    ) -> Result<Self, Failure> {
        let (supervisor, pipes, pid) = launch.start(launcher)?;
        let now = Instant::now();
        Ok(Self {
            tree: ProcessTree::new(supervisor.pid(), pid),
            supervisor,
            pipes,
            pid,
            printed: Printed::default(),
            output_limit: launcher.output_limit(),
            spare_bytes: 0,
            was_suspended: false,
            cancel,
            is_debugged: matches!(launcher, Launcher::InProcess(_)),
            limits: Limits::default(),
            doing: "while starting",
            began: now,
            is_overdue: false,
            memory_checked: now,
            replies: Vec::new(),
            taken: 0,
            last_read: now,
            piece: vec![0; 1 << 16].into(),
            ending: None,
        })
    }

    /// Starts the clock of one call.
    pub(crate) fn begin(&mut self, limits: Limits, doing: &'static str) {
        (self.limits, self.doing, self.is_overdue, self.began) = (limits, doing, false, Instant::now());
    }

    /// Stops the clock of the call while the host does something else.
    pub(crate) fn off_the_clock<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.began += began.elapsed();
        result
    }

    /// The time from [`Process::begin`] until the last bytes of a reply were read.
    pub(crate) fn reply_time(&self) -> Duration {
        self.last_read.saturating_duration_since(self.began)
    }

    /// If the program has ended, the bytes are dropped, and the next read says so.
    pub(crate) fn send(&mut self, mut bytes: &[u8], reply_limit: usize) -> Result<(), Failure> {
        while let Some(input) = &mut self.pipes.input
            && !bytes.is_empty()
            && self.ending.is_none()
        {
            match input.write(bytes) {
                Ok(length) => bytes = &bytes[length..],
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                Err(_) => self.wait(true, reply_limit)?,
            }
        }
        Ok(())
    }

    /// Sends a short line without waiting. It is dropped if the pipe is full, since the program then reads none.
    pub(crate) fn send_or_drop(&mut self, line: &[u8]) {
        let _ = self.pipes.input.as_mut().map(|input| input.write(line));
    }

    /// The next line without its line feed, or `None` if the program has ended.
    pub(crate) fn read_line(&mut self, limit: usize) -> Result<Option<&[u8]>, Failure> {
        let mut searched = 0;
        loop {
            if let Some(length) = memchr::memchr(b'\n', &self.unfinished_line()[searched..]) {
                let first = self.taken;
                self.taken += searched + length + 1;
                return Ok(Some(&self.replies[first..self.taken - 1]));
            }
            if self.ending.is_some() {
                return Ok(None);
            }
            searched = self.unfinished_line().len();
            self.wait(false, limit)?;
        }
    }

    /// The bytes that have come since the last line that was handed out.
    pub(crate) fn unfinished_line(&self) -> &[u8] {
        &self.replies[self.taken..]
    }

    /// Closes the program's input, and waits for it to end. Its replies are then all in `unfinished_line`.
    pub(crate) fn finish(&mut self, reply_limit: usize) -> Result<Ending, Failure> {
        self.pipes.input = None;
        loop {
            match self.ending {
                Some(ending) => return Ok(ending),
                None => self.wait(false, reply_limit)?,
            }
        }
    }

    /// A paused program cannot use the core while another is timed, or work ahead for its next call.
    pub(crate) fn pause(&self) {
        if !self.is_debugged && self.ending.is_none() {
            set_paused(self.pid, true);
        }
    }

    /// Lets the program run again, and forgets what it printed.
    pub(crate) fn resume(&mut self) {
        (self.printed, self.was_suspended) = Default::default();
        if self.ending.is_none() {
            set_paused(self.pid, false);
        }
    }

    /// A failure of the current call, with the end of what the program printed.
    pub(crate) fn failure(&self, kind: FailureKind, what: impl std::fmt::Display) -> Failure {
        Failure::new(kind, format!("{what} {}{}", self.doing, self.printed.summary()))
    }

    /// The failure of a program that has ended when it should not have.
    pub(crate) fn death(&self) -> Failure {
        let status = ExitStatus::from_raw(self.ending.map_or(libc::SIGKILL, |ending| ending.status));
        let may_retry = status.signal() == Some(libc::SIGKILL);
        Failure { may_retry, ..self.failure(FailureKind::Crashed, how_it_ended(status)) }
    }

    /// Checks the limits, and then takes in whatever comes within one tick.
    fn wait(&mut self, wants_to_send: bool, reply_limit: usize) -> Result<(), Failure> {
        self.check_limits(reply_limit)?;
        let Pipes { input, replies, printed, .. } = &self.pipes;
        let socket = &self.supervisor.socket;
        let has_report = !socket.buffer().is_empty();
        let files = [replies.as_fd(), printed.as_fd(), socket.get_ref().as_fd()];
        let input = input.as_ref().filter(|_| wants_to_send).map(AsFd::as_fd);
        let began = Instant::now();
        let [replied, has_printed, reported, _] =
            pipes::wait(files, input, if has_report { Duration::ZERO } else { TICK });
        self.was_suspended |= began.elapsed() > SUSPENSION;
        if replied {
            let length = self.pipes.replies.read(&mut self.piece).unwrap_or(0);
            self.last_read = Instant::now();
            self.replies.drain(..std::mem::take(&mut self.taken));
            self.replies.extend_from_slice(&self.piece[..length]);
        }
        if has_printed {
            let length = self.pipes.printed.read(&mut self.piece).unwrap_or(0);
            self.printed.add(&self.piece[..length]);
        }
        // The end is noted only once both pipes are empty, so that nothing that the program wrote is lost.
        if (reported || has_report) && !replied && !has_printed {
            self.ending = Some(match self.supervisor.report() {
                Some(Report::Ended(ending)) => ending,
                _ => Ending { status: libc::SIGKILL, ns: 0, peak_bytes: None },
            });
        }
        Ok(())
    }

    fn check_limits(&mut self, reply_limit: usize) -> Result<(), Failure> {
        if self.cancel.load(Relaxed) {
            return Err(Failure::cancelled());
        }
        if self.printed.bytes > self.output_limit {
            return Err(self.failure(FailureKind::Crashed, too_much_output()));
        }
        if self.unfinished_line().len() > reply_limit {
            let start = String::from_utf8_lossy(&self.unfinished_line()[..reply_limit.min(40)]);
            let size = text::bytes(reply_limit as f64);
            let what = format!("it wrote a reply of more than {size}, which begins {start:?},");
            return Err(self.failure(FailureKind::Crashed, what));
        }
        if self.is_debugged {
            return Ok(());
        }
        // A late call gets one more look, so that a reply that came in time counts however late the host is.
        let now = Instant::now();
        let is_late = (now - self.began).as_secs_f64() > self.limits.seconds;
        if std::mem::replace(&mut self.is_overdue, is_late) {
            // The last look at the memory may be old, and a program that has run out of it is often late too.
            let held = self.tree.held_now();
            self.check_held(held)?;
            let failure =
                self.failure(FailureKind::Timeout, format!("it took more than {} s", self.limits.seconds));
            return Err(Failure { may_retry: self.was_suspended || self.tree.is_stopped(), ..failure });
        }
        // A short call is left undisturbed, since the memory is also checked between calls.
        if now - self.memory_checked.max(self.began) >= TICK {
            self.check_memory()?;
        }
        Ok(())
    }

    /// The limit is on resident memory, since the JVM, V8 and Go reserve far more address space than they use.
    pub(crate) fn check_memory(&mut self) -> Result<(), Failure> {
        self.memory_checked = Instant::now();
        let held = self.tree.held_lately();
        self.check_held(held)
    }

    fn check_held(&self, bytes: u64) -> Result<(), Failure> {
        if !self.is_debugged
            && bytes.saturating_sub(self.spare_bytes) > self.limits.memory_mb.saturating_mul(1 << 20)
        {
            let what = format!("it needed more than {} MB", self.limits.memory_mb);
            return Err(self.failure(FailureKind::OutOfMemory, what));
        }
        Ok(())
    }

    /// Checks the memory if that has not been done for a tick. Call it between calls.
    pub(crate) fn check_memory_if_due(&mut self) -> Result<(), Failure> {
        if self.memory_checked.elapsed() >= TICK { self.check_memory() } else { Ok(()) }
    }
}
