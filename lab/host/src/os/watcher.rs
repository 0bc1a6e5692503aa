//! The small process that stands between the host and a worker, so that nothing outlives a run.
//!
//! It adopts whatever the plugin starts. When the worker ends, or the host's end of the socket closes for any reason,
//! `kill -9` included, it kills them all. Only then does it close its own end, which tells the host that they are gone.

use std::{
    fs, io,
    os::{fd::AsRawFd, unix::net::UnixStream},
    ptr,
    sync::atomic::Ordering::Relaxed,
};

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::pulse::Pulse;

/// Forks, and returns only in the worker. The process must still have a single thread.
pub(crate) fn stand_guard(socket: &UnixStream, pulse: &Pulse) -> io::Result<()> {
    // The program is started through a link, whose name `ps` would show.
    rustix::thread::set_name(c"pathlab")?;
    process::set_child_subreaper(Some(process::getpid()))?;
    // SAFETY: these calls get valid arguments, and with one thread the child of `fork` may do anything.
    let (forked, unblocked) = unsafe {
        // A batch system sends these to every process of a job. The host decides what they mean.
        libc::signal(libc::SIGTERM, libc::SIG_IGN);
        libc::signal(libc::SIGINT, libc::SIG_IGN);
        libc::signal(libc::SIGHUP, libc::SIG_IGN);
        let (mut child_ended, mut unblocked) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigemptyset(&mut child_ended);
        libc::sigaddset(&mut child_ended, libc::SIGCHLD);
        libc::sigprocmask(libc::SIG_BLOCK, &child_ended, &mut unblocked);
        libc::signal(libc::SIGCHLD, wake as *const () as usize);
        (libc::fork(), unblocked)
    };
    if forked < 0 {
        return Err(io::Error::last_os_error());
    }
    let Some(worker) = Pid::from_raw(forked) else {
        // SAFETY: this puts back what was changed above.
        unsafe {
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
            libc::sigprocmask(libc::SIG_SETMASK, &unblocked, ptr::null_mut());
        }
        process::setpgid(None, None)?;
        return Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?);
    };
    watch(worker, socket, pulse, &unblocked);
    kill_all(worker);
    // SAFETY: the watcher has nothing to flush.
    unsafe { libc::_exit(0) }
}

extern "C" fn wake(_: libc::c_int) {}

/// Returns when the worker has ended or the host has gone.
fn watch(worker: Pid, socket: &UnixStream, pulse: &Pulse, unblocked: &libc::sigset_t) {
    loop {
        while let Ok(Some((child, status))) = process::wait(WaitOptions::NOHANG) {
            if child == worker {
                return pulse.page().wait_status.store(status.as_raw(), Relaxed);
            }
        }
        let mut host = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLRDHUP, revents: 0 };
        // SAFETY: one valid `pollfd` and a valid mask. A child's end interrupts the wait.
        if unsafe { libc::ppoll(&mut host, 1, ptr::null(), unblocked) } > 0 {
            let _ = process::kill_process(worker, Signal::KILL);
            let _ = process::waitpid(Some(worker), WaitOptions::empty());
            return;
        }
    }
}

fn kill_all(worker: Pid) {
    // Any child that is left was started by the plugin. Killing it hands its own children to this process.
    while process::wait(WaitOptions::NOHANG).is_ok() {
        let _ = process::kill_process_group(worker, Signal::KILL);
        for child in children() {
            let _ = process::kill_process(child, Signal::KILL);
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

fn children() -> Vec<Pid> {
    let own = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let parent = String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?.to_owned();
        (parent == own).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
