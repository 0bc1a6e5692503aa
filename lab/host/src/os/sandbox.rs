//! Carries a sandbox from the lab to a supervisor, which puts its child into it.

use std::{env, io, path::Path, process::Command};

use pathlab_sandbox::Sandbox;
use tempfile::TempDir;

pub(super) use super::platform::sandbox::Confinement;
pub(crate) use super::platform::sandbox::new;
use super::platform::sandbox::{Monitor, halves};

/// This variable holds a supervisor's sandbox as JSON.
const RULES_VARIABLE: &str = "PATHLAB_CONFINE";

/// Makes `supervisor` confine its child. Call it after the command's variables have been set.
pub(crate) fn configure(supervisor: &mut Command, sandbox: &Sandbox) -> io::Result<()> {
    sandbox.set_environment(supervisor);
    supervisor.env(RULES_VARIABLE, serde_json::to_string(sandbox)?);
    Ok(())
}

/// The two halves of this supervisor's sandbox, if it was given one. `scratch` becomes writable, and the home folder.
///
/// # Safety
/// It changes the environment, so the process must have only one thread.
pub(super) unsafe fn prepare(scratch: Option<&Path>) -> io::Result<Option<(Confinement, Monitor)>> {
    let Some(rules) = env::var_os(RULES_VARIABLE) else { return Ok(None) };
    let scratch = scratch.ok_or_else(|| io::Error::other("cannot make a scratch folder for the sandbox"))?;
    // SAFETY: no other thread can be reading the environment.
    unsafe {
        env::remove_var(RULES_VARIABLE);
        env::set_var("HOME", scratch);
        env::set_var("TMPDIR", scratch);
    }
    halves(&serde_json::from_slice::<Sandbox>(rules.as_encoded_bytes())?.writing(scratch)).map(Some)
}

/// A new folder, if this supervisor was given a sandbox.
pub(super) fn scratch_folder() -> Option<TempDir> {
    env::var_os(RULES_VARIABLE).and_then(|_| TempDir::with_prefix("pathlab-").ok())
}
