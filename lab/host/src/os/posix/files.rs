//! Files that have no name, and the ways in which files reach other processes.
//!
//! They are temporary files, since macOS can neither `read` nor `write` what `shm_open` gives.

use std::{
    fs::File,
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustix::net::{RecvFlags, SendFlags};
use tempfile::NamedTempFile;

/// Rust's runtime ignores `SIGPIPE`, so a write to a closed socket only fails.
pub(crate) const SEND_FLAGS: SendFlags = SendFlags::empty();
/// A worker closes a file that it receives before it next calls its plugin, so no other program inherits the file.
pub(crate) const RECEIVE_FLAGS: RecvFlags = RecvFlags::empty();

pub(crate) fn shared_file(bytes: usize) -> io::Result<File> {
    Ok(zeros(bytes)?.into_file())
}

/// The file loses its name and its one writable descriptor, so nothing is left through which to change it.
pub(crate) fn sealed_file(bytes: usize, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<File> {
    let writable = zeros(bytes)?;
    fill(writable.as_file())?;
    File::open(writable.path())
}

fn zeros(bytes: usize) -> io::Result<NamedTempFile> {
    let file = NamedTempFile::with_prefix("pathlab-")?;
    file.as_file().set_len(bytes as u64)?;
    Ok(file)
}

pub(crate) fn path_of_open_file(_: &File) -> Option<PathBuf> {
    None
}

pub fn path_of_running_program(program: PathBuf) -> PathBuf {
    program
}

/// Hold this while making a child's pipes and starting it. A new pipe is marked close-on-exec in a second step, and
/// another job's child that started in between would keep it open.
pub(crate) fn lock_descriptors() -> Option<MutexGuard<'static, ()>> {
    static LOCK: Mutex<()> = Mutex::new(());
    Some(LOCK.lock().unwrap_or_else(PoisonError::into_inner))
}
