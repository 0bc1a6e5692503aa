//! Every call to the operating system. It is written for Linux with glibc.

mod cores;
pub(crate) mod faults;
pub(crate) mod mapping;
pub(crate) mod memory;
pub(crate) mod pulse;
pub(crate) mod socket;
pub(crate) mod watcher;

pub use cores::{Core, allowed_cores};

/// Nanoseconds on a clock that all processes share.
#[inline]
pub(crate) fn now() -> u64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::Monotonic);
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}
