//! The sandbox is a crate of its own.

use std::{ffi::OsStr, io, path::PathBuf};

use pathlab_sandbox::Sandbox;
pub(crate) use pathlab_sandbox::{Confinement, Monitor};

pub(crate) fn new(python: &OsStr, also_readable: &[PathBuf]) -> anyhow::Result<Sandbox> {
    Sandbox::new(python, also_readable)
}

pub(crate) fn halves(sandbox: &Sandbox) -> io::Result<(Confinement, Monitor)> {
    sandbox.prepare()
}
