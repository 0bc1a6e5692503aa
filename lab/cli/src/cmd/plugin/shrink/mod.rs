//! `pathlab plugin shrink`

mod trials;

use std::{collections::HashSet, path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use pathlab_host::{Catalog, Limits};
use pathlab_kit::{Examiner, Finding, Trial, shrink};
use pathlab_results::{Exhibit, FAILURES, RunFolder};

use self::trials::Recorded;
use super::tell;
use crate::{
    Exit,
    parts::{
        catalog,
        flags::{self, Calling},
        input::Reading,
        say,
    },
};

/// Cut the wrong answers and crashes of a run, or of a solver on a file, down to minimal instances
#[derive(clap::Args)]
#[command(
    mut_arg("seconds", |flag| flag.help("The limit on each single call [default: the run's, or 10]")),
    mut_arg("memory_mb", |flag| flag.help("The limit on the algorithm's memory [default: the run's, or 2048]")),
    group = clap::ArgGroup::new("of_file").args(["kind", "from", "to", "instance", "params", "seed"]).multiple(true).requires("solver"),
)]
pub struct Args {
    /// A run's folder, or a problem file
    path: PathBuf,
    /// Of a run, look only at these algorithms
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name, conflicts_with = "solver")]
    only: Vec<String>,
    /// The solver that fails on the file
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// The time to spend on each failure, at most
    #[arg(long, value_name = "S", default_value = "30", value_parser = flags::seconds)]
    shrink_seconds: f64,
    /// The folder in which the results are saved [default: failures, in the run's folder or else in this one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    calling: Calling,
}

pub fn run(args: Args) -> Result<Exit> {
    let path = &args.path;
    ensure!(path.exists() || path == "-", "{}: there is no such file or folder", path.display());
    let is_run = path.is_dir() || path.ends_with(pathlab_results::RESULTS);
    ensure!(is_run || args.solver.is_some(), "name the solver that fails on this file, with --solver");
    ensure!(!is_run || args.solver.is_none(), "--solver goes with a file; of a run, choose with --only");
    let catalog = catalog::installed(&args.calling.places, args.calling.bounds.or(Limits::default()))?;
    let mut shrinking = Shrinking { examiner: Examiner::new(catalog.launcher.clone()), catalog, args: &args };
    let is_faulty = match &args.solver {
        Some(solver) => shrinking.of_file(solver)?,
        None => shrinking.of_run()?,
    };
    Ok(Exit::faulty_if(is_faulty || !shrinking.catalog.refused.is_empty()))
}

struct Shrinking<'a> {
    catalog: Catalog,
    examiner: Examiner,
    args: &'a Args,
}

impl Shrinking<'_> {
    /// Gives whether it fails.
    fn of_file(&mut self, solver: &str) -> Result<bool> {
        let Args { path, out, reading, calling, .. } = self.args;
        let finding = self.first_finding(&trials::solving(&self.catalog, path, solver, reading, calling)?)?;
        match &finding {
            Some(finding) => tell::finding(finding, out.as_deref().unwrap_or(FAILURES.as_ref()))?,
            None => say::line(format_args!("{solver} does not fail on {}.", path.display()))?,
        }
        Ok(finding.is_some())
    }

    /// Shrinks one failure of each algorithm on each topology or task, and gives whether there was any.
    fn of_run(&mut self) -> Result<bool> {
        let Args { path, only, out, calling, .. } = self.args;
        let run = RunFolder::open(path)?;
        let kept = run.path().join(FAILURES);
        let (mut shrunk, mut gone) = (HashSet::new(), Vec::new());
        for exhibit in run.exhibits()? {
            let Exhibit::Failure { subject, algorithm, command, .. } = exhibit else { continue };
            // A swept parameter follows the name, in brackets.
            let name = algorithm.split('[').next().unwrap_or_default();
            let is_chosen =
                only.is_empty() || only.iter().any(|chosen| chosen == name || *chosen == algorithm);
            let (key, instance) = ((algorithm.clone(), subject.problem, subject.variant), subject.instance);
            if !is_chosen || shrunk.contains(&key) {
                continue;
            }
            let Some(recorded) = Recorded::read(&command) else {
                say::warning(format_args!(
                    "the failure of {algorithm} on {instance} cannot be repeated: {command}"
                ));
                continue;
            };
            let mut trials = recorded.trials(&self.catalog, &kept)?;
            trials.iter_mut().for_each(|trial| trial.limits = calling.bounds.or(trial.limits));
            match self.first_finding(&trials)? {
                Some(finding) => {
                    tell::finding(&finding, out.as_deref().unwrap_or(&kept))?;
                    shrunk.insert(key);
                }
                None => gone.push((key, instance)),
            }
        }
        gone.retain(|(key, _)| !shrunk.contains(key));
        for ((algorithm, ..), instance) in &gone {
            say::line(format_args!("{algorithm} does not fail on {instance} now."))?;
        }
        if !gone.is_empty() {
            say::line(
                "If it has not been mended, it fails only after other calls, which `pathlab plugin check` looks for.",
            )?;
        } else if shrunk.is_empty() {
            let whose = if only.is_empty() { String::new() } else { format!(" of {}", only.join(" or ")) };
            say::line(format_args!("{} keeps no wrong answer or crash{whose}.", run.path().display()))?;
        }
        Ok(!shrunk.is_empty())
    }

    fn first_finding(&mut self, trials: &[Trial]) -> Result<Option<Finding>> {
        let time = Duration::from_secs_f64(self.args.shrink_seconds.min(1e9));
        trials.iter().find_map(|trial| shrink(&mut self.examiner, trial, time).transpose()).transpose()
    }
}
