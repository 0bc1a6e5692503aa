//! The back end for Linux with glibc.

pub(super) mod cores;
pub(super) mod files;
pub(crate) mod leftovers;
pub(super) mod memory;
pub(crate) mod meter;
pub(crate) mod process_tree;
pub(super) mod sandbox;
pub(crate) mod snapshot;
pub(super) mod supervision;
mod system;

pub(super) const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;
