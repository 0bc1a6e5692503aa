//! No work runs in a copy of the worker. Its pages could not be brought in first, so its page faults would be timed.

use std::io;

pub(crate) fn run_in_copy(_: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn make_copy_resident() {}
