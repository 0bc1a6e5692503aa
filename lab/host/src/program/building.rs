//! Runs a build command, such as a manifest's.

use std::{fs::File, os::unix::process::ExitStatusExt, path::Path, process::ExitStatus, sync::Arc};

use super::process::{Channel, Launch, Process};
use crate::{Failure, FailureKind, Launcher, Limits};

/// The limits of a run are for algorithms, and do not apply to a compiler.
const LIMITS: Limits = Limits { seconds: 600.0, memory_mb: 8192 };

pub struct Build<'a> {
    pub words: &'a [String],
    /// It runs in this folder, and in a sandbox may write there.
    pub folder: &'a Path,
    pub environment: &'a [(&'static str, &'a str)],
    pub seconds: f64,
}

impl Build<'_> {
    /// Gives what it printed, and whether it succeeded.
    pub fn run(&self, launcher: &Launcher) -> (String, Result<(), Failure>) {
        let words = self.words.iter().map(Into::into).collect();
        let env = self.environment.iter().map(|&(name, value)| (name, value.into())).collect();
        let launch = Launch { words, folder: self.folder.to_owned(), env, channel: Channel::Unused };
        let launcher = launcher.allowing(|sandbox| sandbox.writing(self.folder));
        match Process::start(&launcher, &launch, Arc::default()) {
            Ok(mut process) => {
                process.begin(Limits { seconds: self.seconds, ..LIMITS }, "while it was built");
                let ended = finish(&mut process, &launch);
                (process.printed.log(), ended)
            }
            Err(failure) => (String::new(), Err(failure)),
        }
    }
}

pub(super) fn build(launcher: &Launcher, words: &[String], folder: &Path) -> Result<(), Failure> {
    if words.is_empty() {
        return Ok(());
    }
    // The shards of one run start together, and must not build in one folder at once.
    let _lock = File::open(folder).inspect(|folder| _ = folder.lock());
    Build { words, folder, environment: &[], seconds: LIMITS.seconds }.run(launcher).1
}

fn finish(process: &mut Process, launch: &Launch) -> Result<(), Failure> {
    let status = ExitStatus::from_raw(process.finish(0)?.status);
    if status.success() {
        return Ok(());
    }
    let said =
        process.printed.first_error().map_or_else(|| process.printed.summary(), |line| format!(": {line}"));
    Err(Failure::new(
        FailureKind::Crashed,
        format!("its build, `{}`, failed with {status}{said}", launch.shown()),
    ))
}
