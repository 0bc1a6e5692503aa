//! `pathlab solve`

mod answer;
mod scored;
mod trace;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pathlab_core::Published;
use pathlab_referee::Outcome;

use self::answer::Answer;
use crate::{
    Exit,
    common::{
        algorithms::Algorithms,
        flags::{self, CallFlags, DebugFlags},
        input::{Input, Reading},
        print,
    },
};

/// Find the path from each start to its goal in a problem file, and check it
#[derive(clap::Args)]
pub struct Args {
    /// A problem file, such as a maze or a map; - for standard input
    file: PathBuf,
    /// The solver [default: a fast optimal one]. With --trace, several may be named
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = flags::name)]
    solver: Vec<String>,
    /// Print one JSON object for each query
    #[arg(long)]
    json: bool,
    /// Write a web page that animates the solvers side by side on the first query [default solvers: all]
    #[arg(long, value_name = "OUT.html")]
    trace: Option<PathBuf>,
    /// Use only N of the file's queries, evenly spaced
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    queries: Option<u32>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    call_flags: CallFlags,
    #[command(flatten)]
    debugging: DebugFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    ensure!(
        args.solver.len() <= 1 || args.trace.is_some(),
        "name one solver; `pathlab run` compares several"
    );
    let mut input = args.reading.read(&args.file)?;
    input.require_queries()?;
    if let Some(count) = args.queries {
        input.instances.iter_mut().for_each(|instance| instance.sample_queries(count as usize));
    }
    let mut algorithms = Algorithms::open_for(&args.call_flags, args.debugging)?;
    let page = args
        .trace
        .as_ref()
        .map(|page| trace::TracePage::choose(&algorithms, &input, &args, page))
        .transpose()?;
    let mut is_faulty = false;
    for index in 0..input.instances.len() {
        is_faulty |= solve(&mut algorithms, &input, index, &args)?;
    }
    if let Some(page) = page {
        is_faulty |= page.record(&mut algorithms, &input)?;
    }
    Ok(algorithms.exit(is_faulty))
}

/// Prints the answers to one instance's queries, and gives whether the solver was at fault.
fn solve(algorithms: &mut Algorithms, input: &Input, index: usize, args: &Args) -> Result<bool> {
    let instance = &input.instances[index];
    let call = if args.trace.is_some() {
        let name = args.solver.first().map_or(input.problem.default_solver(instance), String::as_str);
        trace::call(algorithms, input.problem, instance, name, &args.call_flags.params())?
    } else {
        algorithms.solver(input.problem, instance, args.solver.first().map(String::as_str))?
    };
    if instance.board.interactive().is_some() {
        let (attempt, name) = (algorithms.referee.score(&call, instance, false)?, &call.algorithm.name);
        match args.json {
            true => scored::print_json(instance, name, &attempt)?,
            false => scored::print(&heading(input, index, 0), instance, name, &attempt)?,
        }
        return Ok(attempt.status().is_fault());
    }
    let (mut costs, mut is_faulty) = (Vec::new(), false);
    algorithms.referee.solve(&call, instance, None, |query, outcome| {
        match &outcome {
            Outcome::Found { cost, .. } => costs.push(Some(cost.clone())),
            Outcome::NoPath => costs.push(None),
            Outcome::Failed(_) | Outcome::GaveUp => is_faulty |= outcome.status().is_fault(),
        }
        let heading = heading(input, index, query);
        let answer = Answer { heading, instance, solver: &call.algorithm.name, outcome };
        if args.json { answer.print_json() } else { answer.print() }
    })?;
    if call.algorithm.claims.optimal && costs.len() == instance.published.len() {
        let costs: Vec<_> = costs.iter().map(Option::as_ref).collect();
        Published::disagreement(input.source.path(), &instance.published, &costs)
            .iter()
            .for_each(print::warning);
    }
    Ok(is_faulty)
}

/// Such as `ship 2: ` or `query 7: `.
fn heading(input: &Input, index: usize, query: usize) -> String {
    let mut heading = String::new();
    if input.instances.len() > 1 {
        heading += &format!("{} {}: ", input.problem.name(), index + 1);
    }
    if input.instances[index].queries.len() > 1 {
        heading += &format!("query {}: ", query + 1);
    }
    heading
}
