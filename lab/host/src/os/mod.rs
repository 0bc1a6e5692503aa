//! Every call to the operating system.
//!
//! The files in this folder work on any Unix. What Linux does better is in `linux`, and `posix` has the same interface
//! for other systems. `docs/macos.md` lists what that lacks.

#[cfg_attr(all(target_os = "linux", not(feature = "posix")), path = "linux/mod.rs")]
#[cfg_attr(any(not(target_os = "linux"), feature = "posix"), path = "posix/mod.rs")]
mod platform;

pub(crate) mod faults;
pub(crate) mod mapping;
pub(crate) mod memory;
pub(crate) mod pipes;
pub(crate) mod program_supervisor;
pub(crate) mod sandbox;
pub(crate) mod socket;
pub(crate) mod status;
pub(crate) mod supervisor;

pub use platform::{
    cores::{Core, usable_cores},
    files::path_of_running_program,
};
pub(crate) use platform::{
    files::{lock_descriptors, path_of_open_file},
    leftovers, meter, process_tree, snapshot,
};

/// The endings of a shared library's name. A Makefile may give the first on any system, and Cargo gives the second.
pub const LIBRARY_ENDINGS: [&str; 2] = ["so", std::env::consts::DLL_EXTENSION];

/// What the machine is, and how busy.
pub struct System {
    pub name: String,
    pub cpu: String,
    pub cores: u32,
    pub memory_mb: u64,
    pub system: String,
    /// The load average of the last minute.
    pub load: f64,
}

/// Nanoseconds on a clock that all processes share.
#[inline]
pub(crate) fn now() -> u64 {
    read_clock(platform::CLOCK)
}

/// Nanoseconds for which this thread has run.
fn thread_time() -> u64 {
    read_clock(libc::CLOCK_THREAD_CPUTIME_ID)
}

#[inline]
fn read_clock(clock: libc::clockid_t) -> u64 {
    // Through the C library: rustix finds the clock by asking the kernel, whose answer is wrong under valgrind.
    // SAFETY: the call only fills in the struct, for which zeros are a valid start.
    let time = unsafe {
        let mut time: libc::timespec = std::mem::zeroed();
        libc::clock_gettime(clock, &mut time);
        time
    };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

/// Each plugin and each of its processes holds a few files open, and the usual soft limit is only 1,024.
pub(crate) fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    // macOS has no hard limit, but may refuse a soft one above this.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
}

/// Whether whoever started this process, such as `nohup`, has it ignore a signal.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: with no new action the call only fills in the old one, for which zeros are a valid start.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0 && old.sa_sigaction == libc::SIG_IGN
    }
}
