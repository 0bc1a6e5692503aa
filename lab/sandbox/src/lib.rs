//! Internal to pathlab: confines a build or a plugin. Nothing here is promised to other programs.
//!
//! The host describes a [`Sandbox`]. The process that is about to start the untrusted code calls
//! [`Sandbox::prepare`] and forks. The child then calls [`Confinement::enter`], and the parent [`Monitor::start`].
//! On other systems than Linux the type exists, but none can be made.

#[cfg(target_os = "linux")]
mod linux;

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    path::Path,
    process::Command,
};

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub use self::linux::{Confinement, Monitor};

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
}

fn real_path(path: &Path) -> Option<OsString> {
    fs::canonicalize(path).ok().map(Into::into)
}
