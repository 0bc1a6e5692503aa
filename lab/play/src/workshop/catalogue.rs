//! The maze algorithms that were installed at the last look.

use std::{path::Path, sync::Arc};

use anyhow::{Result, anyhow, bail, ensure};
use pathlab_core::{Problem, Role, text};
use pathlab_host::{Algorithm, Catalog, Launcher, Limits, Search};
use pathlab_problems::{ALL, MAZE};

use crate::rules::Topology;

/// How long a library may take to say what it holds.
const LOAD_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct Catalogue {
    algorithms: Vec<Arc<Algorithm>>,
    /// What would not load, and why.
    pub faults: Vec<String>,
}

impl Catalogue {
    pub(super) fn scan(worker: &Path, search: &Search) -> Self {
        let limits = Limits { seconds: LOAD_SECONDS, ..Limits::default() };
        match Catalog::discover(Launcher::Program(worker.to_owned()), ALL, search, limits) {
            Ok(Catalog { mut algorithms, refused, .. }) => {
                algorithms
                    .retain(|algorithm| algorithm.problem.name() == MAZE.name() && !algorithm.is_reference());
                let faults = refused.iter().map(|file| format!("{}: {}", file.path.display(), file.cause));
                Self { algorithms, faults: faults.collect() }
            }
            Err(error) => {
                let fault =
                    format!("the game runs its algorithms in the program {}: {error:#}", worker.display());
                Self { algorithms: Vec::new(), faults: vec![fault] }
            }
        }
    }

    /// In the order of their names.
    pub fn of(&self, role: Role) -> impl Iterator<Item = &Arc<Algorithm>> {
        self.algorithms.iter().filter(move |algorithm| algorithm.role == role)
    }

    /// The algorithm of this name, if it can work on this topology.
    pub fn find(&self, role: Role, name: &str, topology: Topology) -> Result<&Arc<Algorithm>> {
        ensure!(
            !self.algorithms.is_empty(),
            "{}",
            self.faults.first().map_or("looking for plugins", String::as_str)
        );
        let found = self.of(role).find(|algorithm| algorithm.name == name);
        let algorithm = found
            .or_else(|| self.of(role).find(|algorithm| algorithm.name.eq_ignore_ascii_case(name)))
            .ok_or_else(|| {
                anyhow!(text::unknown(role.name(), name, self.of(role).map(|known| &known.name)))
            })?;
        if let Some(cause) = algorithm.lack_of_support(topology as usize) {
            bail!("{name}: {cause}");
        }
        Ok(algorithm)
    }
}
