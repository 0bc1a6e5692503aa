//! The back end for macOS and any other Unix. What it cannot measure, it gives as `None`.

pub(super) mod cores;
pub(super) mod files;
pub(crate) mod leftovers;
pub(super) mod memory;
pub(crate) mod meter;
pub(crate) mod process_tree;
mod ps;
pub(super) mod sandbox;
pub(crate) mod snapshot;
pub(super) mod supervision;
mod system;

pub(super) const CLOCK: libc::clockid_t = cfg_select! {
    // The standard clock of macOS counts only whole microseconds.
    target_vendor = "apple" => { libc::CLOCK_UPTIME_RAW }
    _ => { libc::CLOCK_MONOTONIC }
};
