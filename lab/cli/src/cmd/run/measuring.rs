//! The flags that say how to measure, which `run` and `gate` share, and the measuring itself.

use std::{fmt::Display, path::PathBuf, sync::atomic::Ordering::Relaxed};

use anyhow::Result;
use pathlab_bench::{Options, Outcome, Plan, Request};
use pathlab_core::limits;
use pathlab_host::Catalog;
use pathlab_results::Settings;

use super::{progress::Progress, signals};
use crate::{
    Exit,
    common::{
        flags::{self, LimitFlags},
        stock,
    },
};

#[derive(clap::Args)]
pub struct MeasureFlags {
    /// How many instances to measure at once, each on a core of its own [default: the free physical cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024))]
    jobs: Option<u32>,
    /// Time each algorithm this many times on each instance [default: until the times are steady]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    samples: Option<u32>,
    /// Spend at most this many seconds on timing one algorithm on one instance [default: 0.2]
    #[arg(long, value_name = "S", value_parser = flags::seconds, conflicts_with = "samples")]
    sample_seconds: Option<f64>,
    #[command(flatten)]
    limits: LimitFlags,
    /// The seconds that one algorithm may spend on one instance in all; a solver that has not answered every
    /// query by then times out
    #[arg(long, value_name = "S", value_parser = flags::seconds)]
    row_seconds: Option<f64>,
    /// Use only N queries from each instance, evenly spaced
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=limits::QUERIES as i64))]
    queries: Option<u32>,
    /// Also write queries.csv, with the time, cost and counters of each query
    #[arg(long)]
    per_query: bool,
    /// The memory for all jobs together, in MB; a job waits rather than pass it [default: three quarters of
    /// what is free]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u64).range(1..))]
    budget_mb: Option<u64>,
    /// Name the run in its report and exports, for instance by its commit
    #[arg(long, value_name = "TEXT")]
    tag: Option<String>,
    #[command(flatten)]
    pub(super) reading: pathlab_read_flags::ReadFlags,
}

impl MeasureFlags {
    pub fn request(&self, inputs: &[PathBuf]) -> Result<Request> {
        let Self { samples, sample_seconds, row_seconds, queries, per_query, .. } = *self;
        let LimitFlags { seconds, memory_mb } = self.limits;
        Ok(Request {
            inputs: inputs.to_vec(),
            reading: self.reading.options()?,
            settings: Settings {
                samples,
                sample_seconds,
                row_seconds,
                seconds,
                memory_mb,
                queries,
                per_query,
            },
            stock: stock::SCENARIOS,
            ..Request::default()
        })
    }

    /// Runs a plan, with these flags added to `options`. If a signal interrupted it, it also gives the exit code.
    pub fn measure(
        &self,
        plan: &Plan,
        catalog: &Catalog,
        mut options: Options,
    ) -> Result<(Outcome, Option<Exit>)> {
        let (cancel, signal) = signals::catch()?;
        if options.command.is_empty() {
            options.command =
                std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
        }
        let (jobs, tag) = (self.jobs.map(|jobs| jobs as usize), self.tag.clone());
        let options = Options { jobs, tag, budget_mb: self.budget_mb, cancel, ..options };
        let outcome = pathlab_bench::run(plan, catalog, &options, &Progress::new())?;
        let interrupted = (!outcome.finished).then(|| Exit::Interrupted(signal.load(Relaxed) as u8));
        Ok((outcome, interrupted))
    }

    /// The flags as they would be typed.
    pub(super) fn arguments(&self) -> Vec<String> {
        let settings = [
            flag("jobs", self.jobs),
            flag("samples", self.samples),
            flag("sample-seconds", self.sample_seconds),
            flag("seconds", self.limits.seconds),
            flag("memory-mb", self.limits.memory_mb),
            flag("row-seconds", self.row_seconds),
            flag("tag", self.tag.as_ref()),
            flag("queries", self.queries),
            self.per_query.then(|| "--per-query".into()),
            flag("budget-mb", self.budget_mb),
        ];
        settings.into_iter().flatten().chain(self.reading.arguments()).collect()
    }
}

pub(super) fn flag(name: &str, value: Option<impl Display>) -> Option<String> {
    Some(format!("--{name}={}", value?))
}
