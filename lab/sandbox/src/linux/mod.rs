//! Makes a sandbox from what Linux offers.
//!
//! | Module | Job |
//! |---|---|
//! | `toolchains` | Finds the files of the system, and of its compilers and interpreters |
//! | `files` | The Landlock rules: which files may be read and written, and no signals to or tracing of other processes |
//! | `system_calls` | The seccomp filter: no network, and no other way to reach outside |
//! | `confinement` | Applies both to the calling process, for good |
//! | `monitor` | Watches from outside: it counts the processes, and changes file modes for them |

mod confinement;
mod files;
mod monitor;
mod system_calls;
mod toolchains;

use std::{env, ffi::OsStr, io, os::unix::net::UnixStream, path::PathBuf};

use anyhow::{Result, anyhow};

pub use self::{confinement::Confinement, monitor::Monitor};
use crate::{Sandbox, real_path};

impl Sandbox {
    /// A sandbox that can read the system, its toolchains and `also_readable`. `python` is the interpreter of plugins.
    /// This fails if the kernel cannot enforce every rule.
    pub fn new(python: &OsStr, also_readable: &[PathBuf]) -> Result<Self> {
        files::check_kernel().and_then(|()| system_calls::check_kernel()).map_err(|cause| {
            anyhow!("this system cannot run the sandbox, which needs Linux 6.12 or later: {cause}")
        })?;
        let found = toolchains::find(python);
        let shared = found.readable.iter().chain(also_readable).filter_map(|path| real_path(path)).collect();
        let (hidden, readable, writable) = Default::default();
        let (search_path, python) = (env::join_paths(found.search_path)?, found.python.map(Into::into));
        Ok(Self { shared, hidden, readable, writable, search_path, python })
    }

    /// The two halves that the child and the parent of a `fork` need.
    pub fn prepare(&self) -> io::Result<(Confinement, Monitor)> {
        let (inside, outside) = UnixStream::pair()?;
        let confinement =
            Confinement { rules: files::rules(self).map_err(io::Error::other)?, socket: inside };
        Ok((confinement, Monitor { socket: outside, writable: self.writable.clone() }))
    }
}
