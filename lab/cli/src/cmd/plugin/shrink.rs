//! `pathlab plugin shrink`

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use pathlab_core::{Axis, Instance, Size};
use pathlab_host::{Call, Catalog, Limits, Role};
use pathlab_kit::{Examiner, Finding, Trial, Work, shrink};
use pathlab_results::{Exhibit, RunFolder};

use super::{hints, tell};
use crate::{
    Exit,
    parts::{
        input::Reading,
        plugins::{self, Calling},
        say,
    },
};

const FAILURES: &str = "failures";

/// Cut the wrong answers and crashes of a run, or of a solver on a file, down to minimal instances
#[derive(clap::Args)]
#[command(mut_arg("in_process", |flag| flag.hide(true)))]
pub struct Args {
    /// A run's folder, or a problem file
    path: PathBuf,
    /// The solver that fails on the file; of a run, the only algorithm to look at
    #[arg(long, value_name = "NAME", alias = "generator")]
    solver: Option<String>,
    /// The time to spend on each failure, at most
    #[arg(long, value_name = "S", default_value = "30", value_parser = plugins::seconds)]
    shrink_seconds: f64,
    /// The folder in which the results are saved [default: failures, in the run's folder or else in this one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    calling: Calling,
}

/// The command that a run keeps for each failure.
#[derive(Parser)]
enum Recorded {
    Solve {
        file: PathBuf,
        #[arg(long, allow_hyphen_values = true)]
        solver: String,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        calling: Calling,
    },
    Generate {
        problem: String,
        #[arg(long)]
        size: Size,
        #[arg(long)]
        topology: Option<String>,
        #[arg(long)]
        task: Option<String>,
        #[arg(long, allow_hyphen_values = true)]
        generator: String,
        #[arg(short)]
        out: Option<PathBuf>,
        #[command(flatten)]
        calling: Calling,
    },
}

struct Shrinking {
    catalog: Catalog,
    examiner: Examiner,
    time: Duration,
}

pub fn run(args: Args) -> Result<Exit> {
    ensure!(!args.calling.in_process, "shrinking has to survive crashes, so it cannot run --in-process");
    let catalog = args.calling.places.catalog(args.calling.bounds.or(Limits::default()))?;
    let time = Duration::from_secs_f64(args.shrink_seconds.min(1e9));
    let mut shrinking = Shrinking { examiner: Examiner::new(catalog.launcher.clone()), catalog, time };
    let is_run = args.path.is_dir() || args.path.ends_with(pathlab_results::RESULTS);
    let is_faulty = if is_run { shrinking.of_run(&args)? } else { shrinking.of_file(&args)? };
    Ok(Exit::faulty_if(is_faulty || !shrinking.catalog.refused.is_empty()))
}

impl Shrinking {
    fn of_file(&mut self, args: &Args) -> Result<bool> {
        let solver =
            args.solver.as_deref().context("name the solver that fails on this file, with --solver")?;
        let trials = self.solving(&args.path, solver, &args.reading, &args.calling)?;
        let finding = self.first_finding(trials)?;
        match &finding {
            Some(finding) => tell::finding(finding, args.out.as_deref().unwrap_or(FAILURES.as_ref()))?,
            None => say::line(format_args!("{solver} does not fail on {}.", args.path.display()))?,
        }
        Ok(finding.is_some())
    }

    /// Shrinks one failure of each algorithm on each topology or task.
    fn of_run(&mut self, args: &Args) -> Result<bool> {
        let run = RunFolder::open(&args.path)?;
        let kept = run.path().join(FAILURES);
        let (mut shrunk, mut gone) = (HashSet::new(), Vec::new());
        for exhibit in run.exhibits()? {
            let Exhibit::Failure { subject, algorithm, command, .. } = exhibit else { continue };
            let name = algorithm.split('[').next().unwrap_or_default();
            let key = (algorithm.clone(), subject.problem, subject.variant);
            if shrunk.contains(&key)
                || args.solver.as_ref().is_some_and(|only| *only != algorithm && only != name)
            {
                continue;
            }
            let Some(recorded) =
                shlex::split(&command).and_then(|words| Recorded::try_parse_from(words).ok())
            else {
                say::warning(format_args!(
                    "the failure of {algorithm} on {} cannot be repeated: {command}",
                    subject.instance
                ));
                continue;
            };
            let trials = self.recorded(recorded, &kept)?;
            match self.first_finding(trials)? {
                Some(finding) => {
                    tell::finding(&finding, args.out.as_deref().unwrap_or(&kept))?;
                    shrunk.insert(key);
                }
                None => gone.push((key, subject.instance)),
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
            let whose = args.solver.as_ref().map(|name| format!(" of {name}")).unwrap_or_default();
            say::line(format_args!("{} keeps no wrong answer or crash{whose}.", run.path().display()))?;
        }
        Ok(!shrunk.is_empty())
    }

    fn first_finding(&mut self, trials: Vec<Trial>) -> Result<Option<Finding>> {
        trials.iter().find_map(|trial| shrink(&mut self.examiner, trial, self.time).transpose()).transpose()
    }

    /// The trial, and then others like it: a run also traces an algorithm, and keeps only the query that failed.
    fn recorded(&self, recorded: Recorded, kept: &Path) -> Result<Vec<Trial>> {
        let mut trials = match recorded {
            Recorded::Solve { file, solver, reading, calling } => {
                self.require(&solver, &calling)?;
                // The folder may have moved since.
                let here = Some(kept.join(file.file_name().unwrap_or_default())).filter(|here| here.exists());
                self.solving(&here.unwrap_or(file), &solver, &reading, &calling)?
            }
            Recorded::Generate { problem, size, topology, task, generator, calling, .. } => {
                self.require(&generator, &calling)?;
                let problem = pathlab_problems::ALL.named(&problem)?;
                let named =
                    topology.map(|name| (Axis::Topology, name)).or(task.map(|name| (Axis::Task, name)));
                let variant = named.map_or(Ok(0), |(axis, name)| problem.variant_named(axis, &name))?;
                vec![self.trial(
                    problem,
                    Role::Generator,
                    &generator,
                    &calling,
                    Work::Generate { variant, size },
                )?]
            }
        };
        for trial in trials.clone() {
            trials.push(Trial { traced: true, ..trial.clone() });
            if let Work::Solve(instance) = &trial.work {
                let mut busier = instance.clone();
                busier.add_random_queries(10, 1);
                busier.queries.extend(instance.queries.clone());
                trials.push(Trial { work: Work::Solve(busier), ..trial });
            }
        }
        Ok(trials)
    }

    /// A run's folder may come from anyone, so the library that it names is loaded only if the user names it too.
    fn require(&self, name: &str, recorded: &Calling) -> Result<()> {
        let is_loaded = self
            .catalog
            .algorithms
            .iter()
            .any(|algorithm| algorithm.name == name && !algorithm.library.stock);
        match recorded.places.plugins.first() {
            Some(library) if !is_loaded => {
                let flag = hints::words(&["--plugins", &library.to_string_lossy()]);
                bail!("{name} is not installed; to load it as the run did, add {flag}")
            }
            _ => Ok(()),
        }
    }

    fn solving(&self, file: &Path, solver: &str, reading: &Reading, calling: &Calling) -> Result<Vec<Trial>> {
        let input = reading.read(file)?;
        input.require_queries()?;
        let trial = |instance: Instance| {
            self.trial(input.problem, Role::Solver, solver, calling, Work::Solve(instance))
        };
        input.instances.into_iter().map(trial).collect()
    }

    fn trial(
        &self,
        problem: &dyn pathlab_core::Problem,
        role: Role,
        name: &str,
        calling: &Calling,
        work: Work,
    ) -> Result<Trial> {
        let algorithm = self.catalog.named(problem, role, name)?.clone();
        let (params, seed, limits) = (calling.params(), calling.seed(), calling.bounds.or(Limits::default()));
        Call::new(&algorithm, &params, seed, limits)?;
        let trial = Trial { algorithm, params, seed, limits, traced: false, work };
        match trial.algorithm.lack_of_support(trial.variant()) {
            Some(lack) => bail!("{name}: {lack}"),
            None => Ok(trial),
        }
    }
}
