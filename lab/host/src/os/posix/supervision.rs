//! How a supervisor keeps hold of what is beneath it: by its child's process group, and by who started whom.

use std::{
    io,
    os::unix::{net::UnixStream, process::parent_id},
    process::Child,
    ptr,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use rustix::process::{self, Pid, Signal};

use super::ps::Listing;

/// How often a supervisor looks whether the lab is still there.
const LOOK: libc::timespec = libc::timespec { tv_sec: 0, tv_nsec: 200_000_000 };
/// How many milliseconds it waits for killed processes to go. They stay for as long as nobody collects their status.
const MOST_WAITS: u32 = 200;

static IS_DISMISSED: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_name() -> io::Result<()> {
    Ok(())
}

pub(crate) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub(crate) fn die_with_parent() -> io::Result<()> {
    Ok(())
}

/// It takes a signal, since `poll` cannot tell a socket that was shut down from one with a request for the worker.
pub(crate) fn dismiss(supervisor: &Child, _: &UnixStream) {
    let _ = process::kill_process(Pid::from_child(supervisor), Signal::USR1);
}

pub(crate) struct Lab {
    id: u32,
}

impl Lab {
    pub(crate) fn new() -> Self {
        extern "C" fn note(_: libc::c_int) {
            IS_DISMISSED.store(true, Relaxed);
        }
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(libc::SIGUSR1, note as *const () as usize) };
        Self { id: parent_id() }
    }

    pub(crate) fn wait_until_done(&self, _: &UnixStream, mask: &libc::sigset_t) -> bool {
        let is_done = || IS_DISMISSED.load(Relaxed) || parent_id() != self.id;
        if !is_done() {
            // SAFETY: the call gets no files, and a valid time and mask.
            unsafe { libc::pselect(0, ptr::null_mut(), ptr::null_mut(), ptr::null_mut(), &LOOK, mask) };
        }
        is_done()
    }
}

/// Those that have left the child's process group can be found only while the child lives.
pub(crate) fn kill_descendants(child: Pid) {
    for descendant in Listing::take().beneath(child) {
        let _ = process::kill_process(descendant.id, Signal::KILL);
    }
}

pub(crate) fn kill_leftovers(ended: Pid) {
    for _ in 0..MOST_WAITS {
        if process::kill_process_group(ended, Signal::KILL).is_err() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
