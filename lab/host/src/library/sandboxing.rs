//! Which sandbox a process is started in.

use std::{env, ffi::OsString, io, process::Command, sync::Arc};

use anyhow::{Result, bail};
use pathlab_sandbox::{MOST_OUTPUT_BYTES, Sandbox};

use crate::{Launcher, os};

impl Launcher {
    /// A launcher whose processes run in this sandbox.
    pub fn in_sandbox(&self, sandbox: Sandbox) -> Result<Self> {
        match self {
            Self::Program(program) | Self::Sandboxed(program, _) => {
                Ok(Self::Sandboxed(program.clone(), Arc::new(sandbox)))
            }
            Self::InProcess(_) => {
                bail!("a plugin cannot run both in the sandbox and inside pathlab's own process")
            }
        }
    }

    pub(crate) fn sandbox(&self) -> Option<&Sandbox> {
        if let Self::Sandboxed(_, sandbox) = self { Some(sandbox) } else { None }
    }

    /// The same launcher, with a change to its sandbox if it has one.
    pub fn allowing(&self, change: impl FnOnce(Sandbox) -> Sandbox) -> Self {
        match self {
            Self::Sandboxed(program, sandbox) => {
                Self::Sandboxed(program.clone(), Arc::new(change(Sandbox::clone(sandbox))))
            }
            other => other.clone(),
        }
    }

    /// The `PATH` of the processes that it starts.
    pub fn search_path(&self) -> OsString {
        self.sandbox()
            .map_or_else(|| env::var_os("PATH").unwrap_or_default(), |sandbox| sandbox.search_path().into())
    }

    /// Call this on a supervisor's command after its variables have been set.
    pub(crate) fn confine(&self, supervisor: &mut Command) -> io::Result<()> {
        self.sandbox().map_or(Ok(()), |sandbox| os::sandbox::configure(supervisor, sandbox))
    }

    /// How many bytes a process may print in one pass.
    pub(crate) fn output_limit(&self) -> u64 {
        self.sandbox().map_or(u64::MAX, |_| MOST_OUTPUT_BYTES)
    }
}

/// The cause of the failure of a process that passed that limit.
pub(crate) fn too_much_output() -> String {
    format!("the sandbox stopped it for printing more than {} MiB", MOST_OUTPUT_BYTES >> 20)
}
