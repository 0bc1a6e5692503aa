//! The small process that stands between the lab and a worker, so that nothing outlives a run.
//!
//! When the worker ends, or the lab has finished with it, or the lab has gone for any reason, `kill -9` included, it
//! kills the worker and whatever the plugin has started. Only then does it close the socket, which tells the lab that
//! they are gone.

use std::{io, net::Shutdown, os::unix::net::UnixStream, ptr, sync::atomic::Ordering::Relaxed};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

pub(crate) use super::platform::supervision::dismiss;
use super::{
    memory,
    platform::supervision::{
        Lab, adopt_orphans, die_with_parent, kill_descendants, kill_leftovers, set_name,
    },
    sandbox,
    status::WorkerStatus,
};

/// What the supervisor of a worker and that of a program both do before they start their child, which inherits all
/// but the adopting.
pub(super) fn become_supervisor() -> io::Result<()> {
    set_name()?;
    adopt_orphans()?;
    memory::forbid_core_dumps();
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        // SAFETY: it only ignores a signal. A batch system sends these to every process of a job, and the lab decides
        // what they mean.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    Ok(())
}

/// Forks, and returns only in the worker. The process must still have a single thread.
///
/// A worker that `is_for_plugin` gets a `TMPDIR` of its own, which is removed when it ends.
pub(crate) fn fork_worker(socket: &UnixStream, status: &WorkerStatus, is_for_plugin: bool) -> io::Result<()> {
    become_supervisor()?;
    let lab = Lab::new();
    let folder = is_for_plugin.then(|| tempfile::TempDir::with_prefix("pathlab-").ok()).flatten();
    // SAFETY: the process still has a single thread.
    let sandbox = unsafe { sandbox::prepare(folder.as_ref().map(|folder| folder.path())) }?;
    // SAFETY: these calls get valid arguments, and with one thread the child of `fork` may do anything.
    let (forked, unblocked) = unsafe {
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
        // SAFETY: this puts back what was changed above, and no other thread can be reading the environment.
        unsafe {
            if let Some(folder) = folder {
                std::env::set_var("TMPDIR", folder.keep());
            }
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
            libc::sigprocmask(libc::SIG_SETMASK, &unblocked, ptr::null_mut());
        }
        process::setpgid(None, None)?;
        // Whatever the plugin starts then stays a child of the worker, which looks for children after each pass.
        adopt_orphans()?;
        // The monitor's half is dropped first.
        if let Some(confinement) = sandbox.map(|(confinement, _)| confinement) {
            confinement.enter()?;
        }
        return die_with_parent();
    };
    if let Some((_, monitor)) = sandbox {
        monitor.start(forked as u32);
    }
    if watch(worker, status, || lab.wait_until_done(socket, &unblocked)) {
        if is_for_plugin {
            kill_descendants(worker);
        }
        let _ = process::kill_process(worker, Signal::KILL);
        let _ = process::waitpid(Some(worker), WaitOptions::empty());
    }
    kill_leftovers(worker);
    drop(folder);
    // A process that has escaped may still hold the socket, so closing it is not enough.
    let _ = socket.shutdown(Shutdown::Write);
    // SAFETY: the supervisor has nothing to flush.
    unsafe { libc::_exit(0) }
}

extern "C" fn wake(_: libc::c_int) {}

/// Returns when the worker has ended or the lab is done with it, and gives whether the worker is still alive.
fn watch(worker: Pid, status: &WorkerStatus, is_lab_done: impl Fn() -> bool) -> bool {
    loop {
        while let Ok(Some((child, change))) = process::wait(WaitOptions::NOHANG | WaitOptions::UNTRACED) {
            if child == worker && change.stopped() {
                status.page().stops.fetch_add(1, Relaxed);
            } else if child == worker {
                status.page().wait_status.store(change.as_raw(), Relaxed);
                return false;
            }
        }
        if is_lab_done() {
            return true;
        }
    }
}

/// Whether a signal has stopped this supervisor, which is a child of the calling process.
pub(crate) fn is_stopped(supervisor: &std::process::Child) -> bool {
    let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    process::waitid(WaitId::Pid(Pid::from_child(supervisor)), options).is_ok_and(|change| change.is_some())
}
