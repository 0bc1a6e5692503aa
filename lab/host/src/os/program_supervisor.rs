//! The small process that stands between the host and a program, so that nothing outlives a run.
//!
//! It starts the program and times it. When the program ends, or the host's end of the socket closes for any reason,
//! it kills the program and whatever that has started.

use std::{
    env,
    ffi::OsString,
    io::{self, Read, Write},
    os::{
        fd::{AsRawFd, FromRawFd, OwnedFd, RawFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    process::Command,
    time::Instant,
};

use rustix::{
    io::{FdFlags, fcntl_dupfd_cloexec, fcntl_setfd},
    process::{self, Pid, Signal, WaitOptions},
};
use serde::{Deserialize, Serialize};

use super::{
    meter::peak_of_children,
    platform::supervision::{die_with_parent, kill_descendants, kill_leftovers},
    sandbox::{self, Confinement},
    supervisor::become_supervisor,
};

/// The variable that turns the worker program into a supervisor. It holds an [`Order`] as JSON.
const ORDER_VARIABLE: &str = "PATHLAB_SUPERVISE";
/// The descriptor of the supervisor's socket to the host. Those below it are the program's.
const SOCKET: RawFd = 5;

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub words: Vec<OsString>,
    pub folder: OsString,
    /// A program that shares the user's terminal must stay in the terminal's process group.
    pub own_group: bool,
}

/// The supervisor sends each of these to the host as a line of JSON.
#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    Started { pid: i32 },
    NotStarted { os_error: i32 },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// As `wait` gives it.
    pub status: i32,
    /// From just before the program was started until it ended.
    pub ns: u64,
    pub peak_bytes: Option<u64>,
}

/// Makes `worker` start as a supervisor. The program gets `pipes` as its descriptors 3 and 4.
pub(crate) fn configure(
    worker: &mut Command,
    order: &Order,
    socket: &UnixStream,
    pipes: &[OwnedFd],
) -> io::Result<()> {
    // Copies with high numbers cannot be overwritten by an earlier `dup2`.
    let mut moves = vec![(fcntl_dupfd_cloexec(socket, 64)?, SOCKET)];
    for (pipe, number) in pipes.iter().zip(3..SOCKET) {
        moves.push((fcntl_dupfd_cloexec(pipe, 64)?, number));
    }
    worker.env(ORDER_VARIABLE, serde_json::to_string(order)?);
    // SAFETY: the closure calls only `dup2`, which is safe between `fork` and `exec`.
    unsafe {
        worker.pre_exec(move || {
            let failed = moves.iter().any(|(file, number)| libc::dup2(file.as_raw_fd(), *number) < 0);
            if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
        })
    };
    Ok(())
}

/// Stops a program and the rest of its process group, or lets them go on.
pub(crate) fn set_paused(program: i32, paused: bool) {
    if let Some(group) = Pid::from_raw(program) {
        let _ = process::kill_process_group(group, if paused { Signal::STOP } else { Signal::CONT });
    }
}

/// Supervises a program if this process was started for that, and otherwise returns `None` at once.
pub(crate) fn serve_if_asked() -> Option<io::Result<()>> {
    let order = env::var(ORDER_VARIABLE).ok()?;
    Some(serde_json::from_str(&order).map_err(io::Error::from).and_then(supervise))
}

fn supervise(order: Order) -> io::Result<()> {
    // SAFETY: `configure` put the socket there, and nothing else in this process owns it.
    let socket = unsafe { UnixStream::from_raw_fd(SOCKET) };
    fcntl_setfd(&socket, FdFlags::CLOEXEC)?;
    let report = |report: Report| (&socket).write_all((serde_json::to_string(&report)? + "\n").as_bytes());
    become_supervisor()?;

    let (mut command, scratch) = (program_command(&order)?, sandbox::scratch_folder());
    // SAFETY: the process still has a single thread.
    let (mut confinement, monitor) =
        unsafe { sandbox::prepare(scratch.as_ref().map(|folder| folder.path())) }?.unzip();
    if monitor.is_some() {
        // SAFETY: with one thread, the child of `fork` may do anything.
        unsafe { command.pre_exec(move || confinement.take().map_or(Ok(()), Confinement::enter)) };
    }
    let began = Instant::now();
    let program = match command.spawn() {
        Ok(child) => Pid::from_child(&child),
        Err(error) => {
            return report(Report::NotStarted { os_error: error.raw_os_error().unwrap_or(libc::EINVAL) });
        }
    };
    if let Some(monitor) = monitor {
        monitor.start(program.as_raw_nonzero().get() as u32);
    }
    let _ = report(Report::Started { pid: program.as_raw_nonzero().get() });
    let mut host = socket.try_clone()?;
    std::thread::spawn(move || {
        // The host never writes, so this returns when the host has gone or has finished with the program.
        let _ = host.read(&mut [0]);
        kill_descendants(program);
        let _ = process::kill_process(program, Signal::KILL);
    });
    let status = loop {
        match rustix::io::retry_on_intr(|| process::wait(WaitOptions::empty()))? {
            Some((child, status)) if child == program => break status.as_raw(),
            _ => {}
        }
    };
    let ending = Ending { status, ns: began.elapsed().as_nanos() as u64, peak_bytes: peak_of_children() };
    kill_leftovers(program);
    drop(scratch);
    let _ = report(Report::Ended(ending));
    Ok(())
}

fn program_command(order: &Order) -> io::Result<Command> {
    let (name, arguments) = order.words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(name);
    command.args(arguments).current_dir(&order.folder).env_remove(ORDER_VARIABLE);
    if order.own_group {
        command.process_group(0);
    }
    // SAFETY: that function is safe between `fork` and `exec`.
    unsafe { command.pre_exec(die_with_parent) };
    Ok(command)
}
