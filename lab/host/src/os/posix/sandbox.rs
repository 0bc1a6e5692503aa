//! POSIX cannot confine a process, so whatever asks for a sandbox is refused.

use std::{ffi::OsStr, io, path::PathBuf};

use pathlab_sandbox::Sandbox;

const REFUSAL: &str = "this build of pathlab has no sandbox, which needs Linux 6.12 or later";

pub(crate) enum Confinement {}

pub(crate) enum Monitor {}

impl Confinement {
    pub(crate) fn enter(self) -> io::Result<()> {
        match self {}
    }
}

impl Monitor {
    pub(crate) fn start(self, _child: u32) {
        match self {}
    }
}

pub(crate) fn new(_python: &OsStr, _also_readable: &[PathBuf]) -> anyhow::Result<Sandbox> {
    anyhow::bail!(REFUSAL)
}

pub(crate) fn halves(_: &Sandbox) -> io::Result<(Confinement, Monitor)> {
    Err(io::Error::other(REFUSAL))
}
