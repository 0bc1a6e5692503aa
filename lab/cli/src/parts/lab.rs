//! The installed algorithms and the means to call them, for the commands that work on one file.

use std::sync::Arc;

use anyhow::{Result, bail};
use pathlab_core::{Instance, Params, Problem, Role};
use pathlab_host::{Algorithm, Call, Catalog, Launcher, Limits, Runner};

use super::{
    catalog,
    flags::{Calling, Debugging},
    stock,
};
use crate::Exit;

/// Someone who asks a stock algorithm for one huge thing wants it, however long it takes.
const PATIENT: Limits = Limits { seconds: 86_400.0, memory_mb: 1 << 20 };

pub struct Lab {
    pub catalog: Catalog,
    pub runner: Runner,
    calling: Calling,
}

impl Lab {
    pub fn open(calling: &Calling) -> Result<Self> {
        Self::open_for(calling, Debugging { in_process: false })
    }

    pub fn open_for(calling: &Calling, debugging: Debugging) -> Result<Self> {
        let catalog = catalog::installed(&calling.places, calling.bounds.or(Limits::default()))?;
        let launcher =
            if debugging.in_process { Launcher::InProcess(stock::CARRIED) } else { catalog.launcher.clone() };
        Ok(Self { catalog, runner: Runner::new(launcher, Arc::default()), calling: calling.clone() })
    }

    /// The named solver, or else the problem's fast optimal one.
    pub fn solver(&self, problem: &dyn Problem, instance: &Instance, name: Option<&str>) -> Result<Call> {
        let name = name.unwrap_or_else(|| problem.default_solver(instance));
        self.call(problem, instance.board.variant(), Role::Solver, name)
    }

    /// The named algorithm, with all the parameters of the command line.
    pub fn call(&self, problem: &dyn Problem, variant: usize, role: Role, name: &str) -> Result<Call> {
        self.call_with(self.catalog.named(problem, role, name)?, variant, &self.calling.params())
    }

    pub fn call_with(&self, algorithm: &Arc<Algorithm>, variant: usize, params: &Params) -> Result<Call> {
        if let Some(lack) = algorithm.lack_of_support(variant) {
            bail!("{}: {lack}", algorithm.name);
        }
        let usual = if algorithm.library.stock { PATIENT } else { Limits::default() };
        Call::new(algorithm, params, self.calling.seed(), self.calling.bounds.or(usual))
    }

    /// A plugin file that would not load is a fault, whichever algorithm was used.
    pub fn exit(&self, is_faulty: bool) -> Exit {
        Exit::faulty_if(is_faulty || !self.catalog.refused.is_empty())
    }
}
