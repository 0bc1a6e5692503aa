//! Files that live in memory, and the ways in which files reach other processes.

use std::{
    fs::{self, File},
    io,
    os::fd::AsRawFd,
    path::PathBuf,
    process,
    sync::MutexGuard,
};

use rustix::{
    fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create},
    net::{RecvFlags, SendFlags},
};

pub(crate) const SEND_FLAGS: SendFlags = SendFlags::NOSIGNAL;
pub(crate) const RECEIVE_FLAGS: RecvFlags = RecvFlags::CMSG_CLOEXEC;

/// A file of zeros with no name, for several processes to map.
pub(crate) fn shared_file(bytes: usize) -> io::Result<File> {
    let file = File::from(memfd_create("pathlab", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?);
    file.set_len(bytes as u64)?;
    fcntl_add_seals(&file, SealFlags::SHRINK | SealFlags::GROW)?;
    Ok(file)
}

/// The same, but no process can change it once `fill` has written it.
pub(crate) fn sealed_file(bytes: usize, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<File> {
    let file = shared_file(bytes)?;
    fill(&file)?;
    fcntl_add_seals(&file, SealFlags::WRITE | SealFlags::SEAL)?;
    Ok(file)
}

/// A path by which another process can open this file, even if another file has taken its name.
pub(crate) fn path_of_open_file(file: &File) -> Option<PathBuf> {
    Some(format!("/proc/{}/fd/{}", process::id(), file.as_raw_fd()).into())
}

/// A path that goes on leading to the running program, even if its file `program` is rebuilt meanwhile.
pub fn path_of_running_program(program: PathBuf) -> PathBuf {
    let link = PathBuf::from(format!("/proc/{}/exe", process::id()));
    // Under valgrind, the link leads to valgrind.
    let is_emulated = std::env::var("LD_PRELOAD").is_ok_and(|preloaded| preloaded.contains("vgpreload"));
    if !is_emulated && fs::read_link(&link).is_ok_and(|target| target == program) { link } else { program }
}

/// No lock is needed, since Linux makes a descriptor and marks it close-on-exec in one step.
pub(crate) fn lock_descriptors() -> Option<MutexGuard<'static, ()>> {
    None
}
