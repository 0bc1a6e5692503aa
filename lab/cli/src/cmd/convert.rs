//! `pathlab convert`

use std::path::PathBuf;

use anyhow::Result;
use pathlab_core::Overlay;
use pathlab_referee::Outcome;

use crate::{
    Exit,
    common::{algorithms::Algorithms, flags::CallFlags, input::Reading, output, paper::Paper, print},
};

/// Write a problem file in another format, or as a picture
#[derive(clap::Args)]
pub struct Args {
    /// A problem file, such as a maze or a map; - for standard input
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// The file to write; - for standard output. Its ending picks the format, such as .maze, .txt, .svg, .png,
    /// .pdf, .map, .csv or .graph.json
    out: PathBuf,
    /// Draw the path of the first query too
    #[arg(long)]
    solution: bool,
    /// The solver that finds that path [default: a fast optimal one]
    #[arg(long, value_name = "NAME", requires = "solution")]
    solver: Option<String>,
    /// The size of the pages of a PDF
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    call_flags: CallFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let input = args.reading.read(&args.file)?;
    let Some(instance) = input.instances.first() else {
        return Err(input.source.whole_error("it holds nothing to convert"));
    };
    output::check_ending(&args.out, input.problem, input.instances.len())?;
    let (mut path, mut exit) = (Vec::new(), Exit::Done);
    if args.solution {
        input.require_queries()?;
        let mut algorithms = Algorithms::open(&args.call_flags)?;
        let call = algorithms.solver(input.problem, instance, args.solver.as_deref())?;
        let (outcome, solver) = (
            algorithms.referee.solve_one(&call, instance, &instance.queries[0], None)?,
            &call.algorithm.name,
        );
        exit = algorithms.exit(outcome.status().is_fault());
        match outcome {
            Outcome::Found { path: found, .. } => path = found,
            Outcome::NoPath => print::warning("there is no path, so none is shown"),
            Outcome::GaveUp => print::warning(format_args!("{solver} gave up, so no path is shown")),
            Outcome::Failed(_) => print::warning(format_args!("no path is shown: {solver}: {outcome}")),
        }
    }
    let overlay = Overlay { query: instance.queries.first(), path: &path, fault: None };
    output::write(&args.out, input.problem, &input.instances, &overlay, args.paper)?;
    Ok(exit)
}
