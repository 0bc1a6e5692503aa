//! How a supervisor keeps hold of all that is beneath it: it adopts every orphan, so none can escape.

use std::{
    io,
    net::Shutdown,
    os::{fd::AsRawFd, unix::net::UnixStream},
    process::Child,
};

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::leftovers::children;

/// The program is started through a link, whose name `ps` would show.
pub(crate) fn set_name() -> io::Result<()> {
    Ok(rustix::thread::set_name(c"pathlab")?)
}

pub(crate) fn adopt_orphans() -> io::Result<()> {
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

/// This is safe between `fork` and `exec`.
pub(crate) fn die_with_parent() -> io::Result<()> {
    Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?)
}

/// Tells the supervisor of a worker that the lab has finished with it.
pub(crate) fn dismiss(_supervisor: &Child, socket: &UnixStream) {
    let _ = socket.shutdown(Shutdown::Write);
}

/// The lab, as the supervisor of a worker sees it.
pub(crate) struct Lab;

impl Lab {
    pub(crate) fn new() -> Self {
        Self
    }

    /// Waits under this mask of signals, and gives whether the lab has dismissed the supervisor or has gone. A signal
    /// ends the wait early.
    pub(crate) fn wait_until_done(&self, socket: &UnixStream, mask: &libc::sigset_t) -> bool {
        let mut lab = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLRDHUP, revents: 0 };
        // SAFETY: the call gets one valid `pollfd` and a valid mask.
        unsafe { libc::ppoll(&mut lab, 1, std::ptr::null(), mask) > 0 }
    }
}

/// For a child that is about to be killed. Its descendants can wait, since [`kill_leftovers`] will find them all.
pub(crate) fn kill_descendants(_child: Pid) {}

/// Kills what a child that has ended has left, and waits until it is gone.
pub(crate) fn kill_leftovers(ended: Pid) {
    // Any child that is left was started by the plugin. Killing it hands its own children to this process.
    while process::wait(WaitOptions::NOHANG).is_ok() {
        let _ = process::kill_process_group(ended, Signal::KILL);
        for child in Vec::from_iter(children().map(|child| child.id)) {
            let _ = process::kill_process(child, Signal::KILL);
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}
