//! `pathlab plugin shrink`

mod trials;

use std::{collections::HashSet, path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use pathlab_host::{Catalog, Limits};
use pathlab_kit::{Counterexample, Trial, shrink};
use pathlab_referee::Referee;
use pathlab_results::{Exhibit, FAILURES, RunFolder};

use self::trials::Recorded;
use super::show_failure;
use crate::{
    Exit,
    common::{
        catalog,
        flags::{self, CallFlags},
        input::Reading,
        print,
    },
};

/// Reduce an instance on which an algorithm is wrong or crashes to a small one that still fails
#[derive(clap::Args)]
#[command(
    mut_arg("seconds", |flag| flag.help("The time limit on each call, in seconds [default: the run's, or 10]")),
    mut_arg("memory_mb", |flag| flag.help("The limit on the algorithm's memory, in MB [default: the run's, or 2048]")),
    group = clap::ArgGroup::new("of_file").args(pathlab_read_flags::ReadFlags::ids()).args(["from", "to", "instance", "params", "seed"]).multiple(true).requires("solver"),
)]
pub struct Args {
    /// A run's folder, or a problem file
    path: PathBuf,
    /// With a run's folder, shrink only the failures of these algorithms
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name, conflicts_with = "solver")]
    only: Vec<String>,
    /// The solver that fails on the file
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// Spend at most this many seconds on each failure
    #[arg(long, value_name = "S", default_value = "30", value_parser = flags::seconds)]
    shrink_seconds: f64,
    /// The folder in which the results are saved [default: failures, in the run's folder or else in this one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    call_flags: CallFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let path = &args.path;
    ensure!(path.exists() || path == "-", "{}: there is no such file or folder", path.display());
    let is_run = path.is_dir() || path.ends_with(pathlab_results::RESULTS);
    ensure!(is_run || args.solver.is_some(), "name the solver that fails on this file, with --solver");
    ensure!(
        !is_run || args.solver.is_none(),
        "--solver goes with a file; with a run's folder, choose algorithms with --only"
    );
    let catalog =
        catalog::installed(&args.call_flags.plugin_flags, args.call_flags.limits.or(Limits::default()))?;
    let mut shrinking = Shrinking {
        referee: Referee::new(catalog.launcher.clone(), Default::default()),
        catalog,
        args: &args,
    };
    let is_faulty = match &args.solver {
        Some(solver) => shrinking.of_file(solver)?,
        None => shrinking.of_run()?,
    };
    Ok(Exit::faulty_if(is_faulty || !shrinking.catalog.refused.is_empty()))
}

struct Shrinking<'a> {
    catalog: Catalog,
    referee: Referee,
    args: &'a Args,
}

impl Shrinking<'_> {
    /// Gives whether it fails.
    fn of_file(&mut self, solver: &str) -> Result<bool> {
        let Args { path, out, reading, call_flags, .. } = self.args;
        let counterexample =
            self.first_counterexample(&trials::solving(&self.catalog, path, solver, reading, call_flags)?)?;
        match &counterexample {
            Some(counterexample) => {
                show_failure::counterexample(counterexample, out.as_deref().unwrap_or(FAILURES.as_ref()))?
            }
            None => print::line(format_args!("{solver} does not fail on {}.", path.display()))?,
        }
        Ok(counterexample.is_some())
    }

    /// Shrinks one failure of each algorithm on each topology or task, and gives whether there was any.
    fn of_run(&mut self) -> Result<bool> {
        let Args { path, only, out, call_flags, .. } = self.args;
        let run = RunFolder::open(path)?;
        let saved = run.path().join(FAILURES);
        let (mut shrunk, mut gone) = (HashSet::new(), Vec::new());
        for exhibit in run.exhibits()? {
            let Exhibit::Failure { subject, algorithm, command, .. } = exhibit else { continue };
            let (key, instance) = ((algorithm.clone(), subject.problem, subject.variant), subject.instance);
            let Some(recorded) = Recorded::read(&command) else {
                print::warning(format_args!(
                    "the failure of {algorithm} on {instance} cannot be repeated: {command}"
                ));
                continue;
            };
            let is_chosen =
                only.is_empty() || only.iter().any(|name| name == recorded.algorithm() || *name == algorithm);
            if !is_chosen || shrunk.contains(&key) {
                continue;
            }
            let mut trials = recorded.trials(&self.catalog, &saved)?;
            trials.iter_mut().for_each(|trial| trial.limits = call_flags.limits.or(trial.limits));
            match self.first_counterexample(&trials)? {
                Some(counterexample) => {
                    show_failure::counterexample(&counterexample, out.as_deref().unwrap_or(&saved))?;
                    shrunk.insert(key);
                }
                None => gone.push((key, instance)),
            }
        }
        gone.retain(|(key, _)| !shrunk.contains(key));
        for ((algorithm, ..), instance) in &gone {
            print::line(format_args!("{algorithm} does not fail on {instance} now."))?;
        }
        if !gone.is_empty() {
            print::line(
                "If you have not fixed it, it fails only after other calls, which `pathlab plugin check` looks for.",
            )?;
        } else if shrunk.is_empty() {
            let whose = if only.is_empty() { String::new() } else { format!(" of {}", only.join(" or ")) };
            print::line(format_args!("{} holds no wrong answer or crash{whose}.", run.path().display()))?;
        }
        Ok(!shrunk.is_empty())
    }

    fn first_counterexample(&mut self, trials: &[Trial]) -> Result<Option<Counterexample>> {
        let time = Duration::from_secs_f64(self.args.shrink_seconds.min(1e9));
        trials.iter().find_map(|trial| shrink(&mut self.referee, trial, time).transpose()).transpose()
    }
}
