//! `pathlab convert`

use std::path::PathBuf;

use anyhow::Result;
use pathlab_core::Overlay;

use crate::{
    Exit,
    parts::{answers::Checked, flags::Calling, input::Reading, lab::Lab, output, say},
};

/// Write a problem file in another format, or as a picture
#[derive(clap::Args)]
pub struct Args {
    /// A maze, ship, treasure or grid file; - for standard input
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// Its ending picks the format: .maze, .txt, .svg, .png, .map or .graph.json; - for standard output
    out: PathBuf,
    /// Show the answer to the first query
    #[arg(long)]
    solution: bool,
    /// The solver that finds it [default: a fast optimal one]
    #[arg(long, value_name = "NAME", requires = "solution")]
    solver: Option<String>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    calling: Calling,
}

pub fn run(args: Args) -> Result<Exit> {
    let input = args.reading.read(&args.file)?;
    let Some(instance) = input.instances.first() else {
        return Err(input.source.whole_error("it holds nothing to convert"));
    };
    output::check_ending(&args.out, input.problem, instance.board.variant())?;
    let (mut path, mut exit) = (Vec::new(), Exit::Done);
    if args.solution {
        input.require_queries()?;
        let mut lab = Lab::open(&args.calling)?;
        let call = lab.solver(input.problem, instance, args.solver.as_deref())?;
        let (checked, solver) =
            (lab.answer_one(&call, instance, &instance.queries[0])?, &call.algorithm.name);
        exit = lab.exit(checked.is_fault());
        match checked {
            Checked::Found { path: found, .. } => path = found,
            Checked::NoPath => say::warning("there is no path, so none is shown"),
            Checked::GaveUp => say::warning(format_args!("{solver} gave up, so no path is shown")),
            Checked::Failed(failure) => say::warning(format_args!("no path is shown: {solver}: {failure}")),
        }
    }
    let overlay = Overlay { query: instance.queries.first(), path: &path, fault: None };
    output::write(&args.out, input.problem, &input.instances, &overlay)?;
    Ok(exit)
}
