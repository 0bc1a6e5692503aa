//! Finds the child processes and the busy threads that a plugin has left behind in its worker.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use rustix::process::{self, WaitId, WaitIdOptions};

use super::ps::Listing;
use crate::os;

/// Less time than this may be only the difference between two clocks.
const LEAST_WORK_NS: u64 = 500_000;
/// The time of another thread may be counted only at each tick of the scheduler, so this spans two ticks.
const WATCH: Duration = Duration::from_millis(20);

pub(crate) fn find() -> Vec<bool> {
    let mut found = Vec::from_iter(has_busy_thread().then_some(true));
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if process::waitid(WaitId::All, options).is_ok() {
        found.push(Listing::take().beneath(process::getpid()).iter().any(|child| child.state == 'R'));
    }
    found
}

/// Threads cannot be listed, but the process's processor time shows when others than this one work.
fn has_busy_thread() -> bool {
    static SEEN_NS: AtomicU64 = AtomicU64::new(0);
    let have_worked = || {
        let others_ns = os::read_clock(libc::CLOCK_PROCESS_CPUTIME_ID).saturating_sub(os::thread_time());
        others_ns > SEEN_NS.fetch_max(others_ns, Relaxed) + LEAST_WORK_NS
    };
    have_worked() && {
        std::thread::sleep(WATCH);
        have_worked()
    }
}
