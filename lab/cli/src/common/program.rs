//! This program's own file, which is also the worker.

use std::path::PathBuf;

use anyhow::{Context, Result};
use pathlab_host::{Launcher, os};

pub fn path() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

pub fn launcher() -> Result<Launcher> {
    Ok(Launcher::Program(os::path_of_running_program(path()?)))
}
