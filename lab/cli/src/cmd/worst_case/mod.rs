//! `pathlab worst-case`

mod show;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::{Interactive, Params, Problem, Role, text};
use pathlab_host::{Algorithm, Call, Limits};
use pathlab_kit::worst_case::{Budget, Candidates, Finding, Metric, Objective, WorstCaseSearch};

use crate::{
    Exit,
    common::{
        algorithms::Algorithms,
        flags::{self, CallFlags, ShapeFlags},
        print,
    },
};

const BETWEEN_REPORTS: Duration = Duration::from_secs(5);

/// Search for the instance of a given size on which a solver does worst
#[derive(clap::Args)]
#[command(
    mut_arg("seed", |flag| flag.help("The seed of the search [default: 1]")),
    mut_arg("seconds", |flag| flag.help("The time limit on each call, in seconds [default: 10]")),
    mut_arg("memory_mb", |flag| flag.help("The limit on an algorithm's memory, in MB [default: 2048]")),
    after_help = EXAMPLES
)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeFlags,
    /// The solver whose worst case is wanted
    #[arg(long, value_name = "NAME")]
    solver: String,
    /// What to maximise: time (of the query), total-time (with preparing), cost (over the best path's), or
    /// the name of a counter, such as expanded. For a mouse it is always score [default: time]
    #[arg(long, value_name = "MEASURE")]
    by: Option<String>,
    /// Divide by this solver's figure on the same instance
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Search for this many seconds
    #[arg(long, value_name = "S", default_value = "60", value_parser = flags::seconds)]
    budget: f64,
    /// Try this many instances, however long that takes. The same seed then gives the same result, unless
    /// --by is a time
    #[arg(long, value_name = "N", conflicts_with = "budget", value_parser = clap::value_parser!(u64).range(1..))]
    tries: Option<u64>,
    /// Start from instances of these generators [default: all that are installed]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name)]
    generator: Vec<String>,
    /// Leave the start and the goal where the generator puts them
    #[arg(long)]
    keep_ends: bool,
    /// Also try instances that have no path
    #[arg(long)]
    allow_no_path: bool,
    /// Try only generated instances, and edit none. This shows what the search gains
    #[arg(long)]
    random_only: bool,
    /// The folder for the instance and its picture
    #[arg(long, value_name = "DIR", default_value = "worst-cases")]
    out: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    call_flags: CallFlags,
}

const EXAMPLES: &str = "Examples:
  pathlab worst-case grid --size 32x32 --solver greedy --by cost
  pathlab worst-case grid --size 32x32 --solver jps --against astar
  pathlab worst-case maze --size 24x16 --solver wall-follower --by expanded --generator wilson --keep-ends";

/// A solver that explores a hidden board has a score and nothing else, and no other solver has one.
fn metric(problem: &dyn Problem, variant: usize, name: Option<&str>) -> Result<Metric> {
    let is_scored =
        problem.test_instances()?.instance(variant, 0).board.capability::<dyn Interactive>().is_some();
    match (name.map(Metric::named), is_scored) {
        (None | Some(Metric::Score), true) => Ok(Metric::Score),
        (Some(_), true) => bail!("a {} is judged by its score alone; leave out --by", problem.name()),
        (Some(Metric::Score), false) => bail!("a solver of a {} has no score; try --by time", problem.name()),
        (metric, false) => Ok(metric.unwrap_or(Metric::Time)),
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let (problem, variant) = args.shape.resolve()?;
    let time = Duration::try_from_secs_f64(args.budget).context("the budget is too long")?;
    let mut algorithms = Algorithms::open(&args.call_flags)?;
    let (catalog, params) = (&algorithms.catalog, args.call_flags.params());
    let call = |algorithm: &Arc<Algorithm>| {
        if let Some(lack) = algorithm.lack_of_support(variant) {
            bail!("{}: {lack}", algorithm.name);
        }
        let own: Params = params.clone().into_iter().filter(|(name, _)| algorithm.takes(name)).collect();
        Call::new(algorithm, &own, args.call_flags.seed(), args.call_flags.limits.or(Limits::default()))
    };
    let named = |role, name: &str| call(catalog.named(problem, role, name)?);
    let objective = Objective {
        solver: named(Role::Solver, &args.solver)?,
        against: args.against.as_deref().map(|name| named(Role::Solver, name)).transpose()?,
        metric: metric(problem, variant, args.by.as_deref())?,
    };
    let installed = catalog.of(problem, Role::Generator).filter(|each| each.supports(variant));
    let generators: Vec<Call> = match args.generator.is_empty() {
        true => installed.map(call).collect::<Result<_>>()?,
        false => args.generator.iter().map(|name| named(Role::Generator, name)).collect::<Result<_>>()?,
    };
    ensure!(!generators.is_empty(), "no installed generator makes such instances");
    let calls = || generators.iter().chain([&objective.solver]).chain(&objective.against);
    if let Some(name) = params.keys().find(|&name| calls().all(|call| !call.params.contains_key(name))) {
        bail!(
            "neither the solvers nor the generators have a parameter `{name}`; `pathlab plugin list` shows theirs"
        );
    }
    std::fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;

    let search = WorstCaseSearch {
        objective: &objective,
        candidates: Candidates {
            generators,
            variant,
            size: args.shape.size,
            params,
            moves_ends: !args.keep_ends,
            allows_no_path: args.allow_no_path,
        },
        budget: args.tries.map_or(Budget::Time(time), Budget::Tries),
        seed: args.call_flags.seed(),
        mutates: !args.random_only,
    };
    let mut reported = Instant::now();
    let found = search.run(&mut algorithms.referee, |tries, score| {
        if reported.elapsed() >= BETWEEN_REPORTS {
            reported = Instant::now();
            let tried = text::count(tries as usize, "instance");
            print::progress(&format!(
                "{tried} tried; the current one scores about {}",
                show::value(&objective, score)
            ));
        }
    })?;
    show::show(&args, &objective, &found, &mut algorithms.referee)?;
    Ok(algorithms.exit(matches!(&found.finding, Finding::Failed { fault, .. } if fault.status().is_fault())))
}
