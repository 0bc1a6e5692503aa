//! The flags that say where plugins are, and what bounds their calls.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use pathlab_core::{Params, Problem};
use pathlab_host::{Algorithm, Call, Catalog, Launcher, Limits, Role, Runner, Search};

use super::{say, stock};
use crate::Exit;

#[derive(clap::Args, Clone, Default)]
pub struct Places {
    /// Add a plugin file, or a folder of them. LABEL=PATH loads it beside others of the same names, as LABEL:NAME
    #[arg(long, value_name = "PATH")]
    pub plugins: Vec<PathBuf>,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Bounds {
    /// The limit on each single call: a query, a preparation or a generation [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// The limit on an algorithm's memory [default: 2048]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    pub memory_mb: Option<u64>,
}

/// The flags of a command that calls one algorithm.
#[derive(clap::Args, Clone, Default)]
pub struct Calling {
    #[command(flatten)]
    pub places: Places,
    #[command(flatten)]
    pub bounds: Bounds,
    /// Set a parameter; `pathlab plugin list` shows them
    #[arg(long = "param", value_name = "K=V", value_parser = param)]
    pub params: Vec<(String, String)>,
    /// The seed of the algorithm's random choices [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run the algorithm inside this process, unprotected and without limits, for gdb, valgrind or perf
    #[arg(long)]
    pub in_process: bool,
}

/// The installed algorithms, and the means to call them.
pub struct Lab {
    pub catalog: Catalog,
    pub runner: Runner,
    calling: Calling,
}

impl Places {
    /// Lists the algorithms, and says which files were refused and which algorithms replace others.
    pub fn catalog(&self, limits: Limits) -> Result<Catalog> {
        let catalog = self.quiet_catalog(limits)?;
        for refused in &catalog.refused {
            say::warning(format_args!("{} would not load: {}", refused.path.display(), refused.cause));
        }
        Ok(catalog)
    }

    /// Leaves it to the caller to show the refused files.
    pub fn quiet_catalog(&self, limits: Limits) -> Result<Catalog> {
        let program = program()?;
        let search = Search::usual(&program, &self.plugins);
        // This stays the program that is running, even if its file is rebuilt meanwhile.
        let running = PathBuf::from(format!("/proc/{}/exe", std::process::id()));
        let is_same = std::fs::read_link(&running).is_ok_and(|target| target == program);
        let launcher = Launcher::Program(if is_same && !is_emulated() { running } else { program });
        let catalog = Catalog::discover(launcher, pathlab_problems::ALL, &search, limits)?;
        catalog.notes.iter().for_each(say::note);
        Ok(catalog)
    }
}

pub fn program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

/// Under valgrind, the kernel's link to the running program leads to valgrind.
fn is_emulated() -> bool {
    std::env::var("LD_PRELOAD").is_ok_and(|preloaded| preloaded.contains("vgpreload"))
}

impl Bounds {
    pub fn or(self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            memory_mb: self.memory_mb.unwrap_or(usual.memory_mb),
        }
    }
}

impl Calling {
    pub fn open(&self) -> Result<Lab> {
        let catalog = self.places.catalog(self.bounds.or(Limits::default()))?;
        let launcher =
            if self.in_process { Launcher::InProcess(stock::CARRIED) } else { catalog.launcher.clone() };
        Ok(Lab { catalog, runner: Runner::new(launcher, Arc::default()), calling: self.clone() })
    }

    pub fn params(&self) -> Params {
        self.params.iter().cloned().collect()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

impl Lab {
    /// The named algorithm, which must support the variant.
    pub fn call(&self, problem: &dyn Problem, variant: usize, role: Role, name: &str) -> Result<Call> {
        let algorithm = self.catalog.named(problem, role, name)?;
        if let Some(lack) = algorithm.lack_of_support(variant) {
            anyhow::bail!("{}: {lack}", algorithm.name);
        }
        self.call_with(algorithm, &self.calling.params())
    }

    pub fn call_with(&self, algorithm: &Arc<Algorithm>, params: &Params) -> Result<Call> {
        // Someone who asks a stock algorithm for one huge thing wants it, however long it takes.
        let patient = Limits { seconds: 86_400.0, memory_mb: 1 << 20 };
        let usual = if algorithm.library.stock { patient } else { Limits::default() };
        Call::new(algorithm, params, self.calling.seed(), self.calling.bounds.or(usual))
    }

    /// A plugin file that would not load is a fault, whichever algorithm was used.
    pub fn exit(&self, is_faulty: bool) -> Exit {
        Exit::faulty_if(is_faulty || !self.catalog.refused.is_empty())
    }
}

pub fn seconds(text: &str) -> Result<f64> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds.is_finite(), "a time must be more than 0 seconds");
    Ok(seconds)
}

pub fn param(text: &str) -> Result<(String, String)> {
    let (key, value) = text.split_once('=').context("write it as NAME=VALUE")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}
