//! The flags that several commands take.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use pathlab_core::{Params, Problem, Size, VariantKind};
use pathlab_host::Limits;

#[derive(clap::Args, Clone)]
pub struct PluginFlags {
    /// Load a plugin, or a folder of them. With LABEL=PATH, its algorithms are named LABEL:NAME, so that two
    /// versions can run side by side
    #[arg(long, value_name = "PATH")]
    pub plugins: Vec<PathBuf>,
    #[arg(skip)]
    pub unsaved_manifest: Option<Box<(PathBuf, pathlab_host::Manifest)>>,
}

#[derive(clap::Args, Clone, Copy)]
pub struct LimitFlags {
    /// The time limit in seconds on each call of an algorithm: to prepare, answer one query or generate
    /// [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// The limit on an algorithm's memory, in MB [default: 2048]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    pub memory_mb: Option<u64>,
}

/// The flags of a command that calls one algorithm.
#[derive(clap::Args, Clone)]
#[command(mut_arg("seconds", |flag| flag.help(SECONDS)), mut_arg("memory_mb", |flag| flag.help(MEMORY)))]
pub struct CallFlags {
    #[command(flatten)]
    pub plugin_flags: PluginFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
    /// Set a parameter; `pathlab plugin list` shows them
    #[arg(long = "param", value_name = "K=V", value_parser = param)]
    params: Vec<(String, String)>,
    /// The seed of the algorithm's random choices [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

const SECONDS: &str = "The time limit on each call, in seconds [default: 10, and none for a stock algorithm]";
const MEMORY: &str =
    "The limit on the algorithm's memory, in MB [default: 2048, and none for a stock algorithm]";

#[derive(clap::Args, Clone, Copy)]
pub struct DebugFlags {
    /// Run the algorithm inside this process, unprotected and without limits, for gdb, valgrind or perf. A Python plugin
    /// runs under pdb
    #[arg(long, visible_alias = "debug")]
    pub in_process: bool,
}

/// What a generator is to make.
#[derive(clap::Args)]
pub struct ShapeFlags {
    #[arg(help = format!("The problem: {}", problem_names()))]
    problem: String,
    /// The size in cells; only a 3D maze has a depth
    #[arg(long, value_name = "WxH[xD]", default_value = "20x20")]
    pub size: Size,
    /// The kind of maze: square, hex, weave or 3d [default: square, or 3d for a size with a depth]
    #[arg(long, value_name = "T")]
    topology: Option<String>,
    /// The task on a treasure map: adjacent, value, time or time-known [default: time]
    #[arg(long, value_name = "T")]
    task: Option<String>,
    /// On terrain, when a diagonal step is legal: never, clear, one or always [default: clear]
    #[arg(long, value_name = "RULE")]
    diagonals: Option<String>,
    /// On terrain, what a step pays for: enter, ends or cells [default: enter]
    #[arg(long, value_name = "RULE")]
    step_cost: Option<String>,
}

impl LimitFlags {
    pub fn or(self, usual: Limits) -> Limits {
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            memory_mb: self.memory_mb.unwrap_or(usual.memory_mb),
        }
    }
}

impl CallFlags {
    pub fn params(&self) -> Params {
        self.params.iter().cloned().collect()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

impl ShapeFlags {
    /// The problem and its variant.
    pub fn resolve(&self) -> Result<(&'static dyn Problem, usize)> {
        let problem = pathlab_problems::ALL.named(&self.problem)?;
        let mut variant = problem.generation()?.default_variant(self.size);
        for (axis, name) in [(VariantKind::Topology, &self.topology), (VariantKind::Task, &self.task)] {
            if let Some(name) = name {
                variant = problem.variant_named(axis, name)?;
            }
        }
        let rules = [("diagonals", &self.diagonals), ("step-cost", &self.step_cost)];
        let rules: Vec<_> =
            rules.into_iter().filter_map(|(flag, value)| Some((flag, value.clone()?))).collect();
        Ok((problem, problem.variant_with(variant, &rules)?))
    }
}

pub fn problem_names() -> String {
    Vec::from_iter(pathlab_problems::ALL.iter().map(Problem::name)).join(", ")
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

/// One name of a list, which may have spaces after its commas.
pub fn name(text: &str) -> Result<String> {
    Ok(text.trim().to_owned())
}
