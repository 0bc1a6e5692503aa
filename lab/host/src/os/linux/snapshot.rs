//! Runs work in a copy of the worker, so that the worker's own memory stays as it is.

use std::io;

use rustix::process::{self, Pid, WaitOptions};

use super::memory::{make_program_resident, populate};
use crate::os::mapping::SharedWords;

/// Runs `work` in a copy of this process, which must have one thread, and waits for it. If the copy dies before `work`
/// has succeeded, this process dies in the same way. An error means that no copy could be made.
pub(crate) fn run_in_copy(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let mut succeeded = SharedWords::new(&[0])?;
    // SAFETY: with one thread, the child of `fork` may do anything.
    let copy = match unsafe { libc::fork() } {
        ..0 => return Err(io::Error::last_os_error()),
        0 => {
            succeeded.words()[0] = work().is_ok().into();
            // SAFETY: the buffers of the C library are the original's to flush.
            unsafe { libc::_exit(0) }
        }
        copy => Pid::from_raw(copy),
    };
    let ended = rustix::io::retry_on_intr(|| process::waitpid(copy, WaitOptions::empty()));
    if succeeded.words()[0] == 1 {
        return Ok(());
    }
    let status = ended.ok().flatten().map(|(_, status)| status);
    // SAFETY: these calls only end the process. The copy's handler has noted the fault, so ours must not run.
    unsafe {
        if let Some(signal) = status.and_then(|status| status.terminating_signal()) {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
        libc::_exit(status.and_then(|status| status.exit_status()).unwrap_or(1))
    }
}

/// For a process that has just been forked. It would otherwise fault on the clock at the first use of each page of
/// code or of the instance, and at the first write to each page of its own.
pub(crate) fn make_copy_resident() {
    make_program_resident();
    for permissions in [" r--s ", " rw-s "] {
        populate(permissions, libc::MADV_POPULATE_READ);
    }
}
