//! The sandbox that the user has asked for, and what each plugin may read in it.

use std::{env, path::Path};

use anyhow::Result;
use pathlab_sandbox::Sandbox;

use crate::{
    Launcher, Program, os,
    program::{Script, packages_folder},
    python,
};

/// If this variable is set and not empty, every plugin and every build runs in the sandbox.
pub const SANDBOX_VARIABLE: &str = "PATHLAB_SANDBOX";
/// This variable lists more paths that a sandbox may read.
pub const SANDBOX_READ_VARIABLE: &str = "PATHLAB_SANDBOX_READ";

/// This fails if the kernel cannot enforce a sandbox.
pub fn new_sandbox() -> Result<Sandbox> {
    let listed = env::var_os(SANDBOX_READ_VARIABLE);
    os::sandbox::new(python().as_os_str(), &Vec::from_iter(listed.iter().flat_map(env::split_paths)))
}

/// The launcher for code that is not pathlab's own: one with a sandbox if it has one, or if the user asked for one.
pub fn for_plugins(launcher: &Launcher) -> Result<Launcher> {
    let is_asked_for = env::var_os(SANDBOX_VARIABLE).is_some_and(|value| !value.is_empty());
    if is_asked_for && launcher.sandbox().is_none() {
        launcher.in_sandbox(new_sandbox()?)
    } else {
        Ok(launcher.clone())
    }
}

/// The launcher for one plugin, which may read that plugin's file, or its folder if it has a manifest.
pub(super) fn for_plugin(launcher: &Launcher, path: &Path) -> Result<Launcher> {
    if launcher.sandbox().is_none() || !Program::is_at(path) {
        return Ok(launcher.allowing(|sandbox| sandbox.reading(path)));
    }
    let (file, packages) = (path.canonicalize()?, packages_folder()?);
    let own = file.parent().filter(|_| Script::of(path).is_none()).unwrap_or(&file);
    Ok(launcher.allowing(|sandbox| sandbox.reading(own).reading(&packages)))
}
