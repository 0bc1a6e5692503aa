//! Turns a file, or the command that a run keeps for a failure, into trials.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail};
use clap::Parser;
use pathlab_core::Role;
use pathlab_host::{Algorithm, Call, Catalog, Limits};
use pathlab_kit::{Trial, Work};

use crate::parts::{
    flags::{Calling, Shape},
    hints,
    input::Reading,
};

/// How many random queries are asked before one that does not fail alone.
const EARLIER_QUERIES: usize = 10;

#[derive(Parser)]
pub enum Recorded {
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
        #[command(flatten)]
        shape: Shape,
        #[arg(long, allow_hyphen_values = true)]
        generator: String,
        #[arg(short)]
        out: Option<PathBuf>,
        #[command(flatten)]
        calling: Calling,
    },
}

impl Recorded {
    pub fn read(command: &str) -> Option<Self> {
        Self::try_parse_from(shlex::split(command)?).ok()
    }

    /// The trial, and then others like it: a run also traces an algorithm, and keeps only the query that failed.
    pub fn trials(self, catalog: &Catalog, kept: &Path) -> Result<Vec<Trial>> {
        let mut trials = match self {
            Self::Solve { file, solver, reading, calling } => {
                require(catalog, &solver, &calling)?;
                // The folder may have moved since.
                let here = Some(kept.join(file.file_name().unwrap_or_default())).filter(|here| here.exists());
                solving(catalog, &here.unwrap_or(file), &solver, &reading, &calling)?
            }
            Self::Generate { shape, generator, calling, .. } => {
                require(catalog, &generator, &calling)?;
                let (problem, variant) = shape.resolve()?;
                let generator = catalog.named(problem, Role::Generator, &generator)?;
                vec![trial(generator, &calling, Work::Generate { variant, size: shape.size })?]
            }
        };
        for trial in trials.clone() {
            trials.push(Trial { traced: true, ..trial.clone() });
            if let Work::Solve(instance) = &trial.work {
                let mut busier = instance.clone();
                busier.add_random_queries(EARLIER_QUERIES, 1);
                busier.queries.extend(instance.queries.clone());
                trials.push(Trial { work: Work::Solve(busier), ..trial });
            }
        }
        Ok(trials)
    }
}

/// A trial for each of the file's instances.
pub fn solving(
    catalog: &Catalog,
    file: &Path,
    solver: &str,
    reading: &Reading,
    calling: &Calling,
) -> Result<Vec<Trial>> {
    let input = reading.read(file)?;
    input.require_queries()?;
    let solver = catalog.named(input.problem, Role::Solver, solver)?;
    input.instances.into_iter().map(|instance| trial(solver, calling, Work::Solve(instance))).collect()
}

fn trial(algorithm: &Arc<Algorithm>, calling: &Calling, work: Work) -> Result<Trial> {
    let (params, seed, limits) = (calling.params(), calling.seed(), calling.bounds.or(Limits::default()));
    Call::new(algorithm, &params, seed, limits)?;
    let trial = Trial { algorithm: algorithm.clone(), params, seed, limits, traced: false, work };
    match algorithm.lack_of_support(trial.variant()) {
        Some(lack) => bail!("{}: {lack}", algorithm.name),
        None => Ok(trial),
    }
}

/// A run's folder may come from anyone, so the library that it names is loaded only if the user names it too.
fn require(catalog: &Catalog, name: &str, recorded: &Calling) -> Result<()> {
    let is_loaded =
        catalog.algorithms.iter().any(|algorithm| algorithm.name == name && !algorithm.library.stock);
    match recorded.places.plugins.first() {
        Some(library) if !is_loaded => {
            let flag = hints::words(&["--plugins", &library.to_string_lossy()]);
            bail!("{name} is not installed; to load it as the run did, add {flag}")
        }
        _ => Ok(()),
    }
}
