//! Internal to pathlab: confines a build or a plugin. Nothing here is promised to other programs.
//!
//! The host describes a [`Sandbox`]. The process that is about to start the untrusted code calls
//! [`Sandbox::prepare`] and forks. The child then calls [`Confinement::enter`], and the parent [`Monitor::start`].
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

use std::{
    env,
    ffi::{OsStr, OsString},
    fs, io,
    os::unix::net::UnixStream,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

pub use self::{confinement::Confinement, monitor::Monitor};

/// The most processes and threads that may run at once in one sandbox.
pub const MOST_TASKS: u64 = 256;
/// The size of the largest file that may be written.
pub const MOST_FILE_BYTES: u64 = 256 << 20;
/// The most that may be printed on one instance, or in one build.
pub const MOST_OUTPUT_BYTES: u64 = 64 << 20;

/// The variables that are passed on. Any other might hold a password or a token.
const KEPT_VARIABLES: &[&str] =
    &["LANG", "LC_ALL", "TZ", "LD_LIBRARY_PATH", "JAVA_HOME", "VIRTUAL_ENV", "CC", "CXX"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sandbox {
    /// What every sandbox may read, but for anything that is `hidden`.
    shared: Vec<OsString>,
    hidden: Vec<OsString>,
    readable: Vec<OsString>,
    writable: Vec<OsString>,
    /// The value of `PATH`.
    search_path: OsString,
    python: Option<OsString>,
}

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

    /// Keeps a file or folder unreadable even if it lies inside the system's folders or a toolchain.
    pub fn hiding(mut self, path: &Path) -> Self {
        self.hidden.extend(real_path(path));
        self
    }

    pub fn reading(mut self, path: &Path) -> Self {
        self.readable.extend(real_path(path));
        self
    }

    pub fn writing(mut self, path: &Path) -> Self {
        self.writable.extend(real_path(path));
        self
    }

    /// What every sandbox that is made from this one may read.
    pub fn shared(&self) -> &[OsString] {
        &self.shared
    }

    /// The real interpreter behind the name that [`Sandbox::new`] was given, if it is installed.
    pub fn python(&self) -> Option<&OsStr> {
        self.python.as_deref()
    }

    pub fn search_path(&self) -> &OsStr {
        &self.search_path
    }

    /// Stops a command from inheriting this process's environment. Variables that were set on the command itself stay.
    pub fn set_environment(&self, command: &mut Command) {
        let is_kept = |name: &OsString| {
            KEPT_VARIABLES.iter().any(|kept| name == kept) || command.get_envs().any(|(set, _)| set == name)
        };
        let removed: Vec<_> = env::vars_os().map(|(name, _)| name).filter(|name| !is_kept(name)).collect();
        for name in removed {
            command.env_remove(name);
        }
        if !command.get_envs().any(|(name, value)| name == "PATH" && value.is_some()) {
            command.env("PATH", &self.search_path);
        }
        command.env("CARGO_NET_OFFLINE", "true").env("CARGO_BUILD_JOBS", "4");
    }

    /// The two halves that the child and the parent of a `fork` need.
    pub fn prepare(&self) -> io::Result<(Confinement, Monitor)> {
        let (inside, outside) = UnixStream::pair()?;
        let confinement =
            Confinement { rules: files::rules(self).map_err(io::Error::other)?, socket: inside };
        Ok((confinement, Monitor { socket: outside, writable: self.writable.clone() }))
    }
}

fn real_path(path: &Path) -> Option<OsString> {
    fs::canonicalize(path).ok().map(Into::into)
}
