//! `pathlab ship`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::Result;
use pathlab_problems::ship::{CLOSING_LINE, write_escape};
use pathlab_referee::Outcome;

use crate::{
    Exit,
    common::{algorithms::Algorithms, flags::CallFlags, input::Reading, print},
};

/// The solver that finds the one fixed choice among equally short escapes.
const FIXED_CHOICE: &str = "lockstep";

/// Find the way off each sinking ship in a file, and print the decks with the moves numbered
#[derive(clap::Args)]
pub struct Args {
    /// The input; - for standard input. It holds the number of ships, and then for each its lifeboats, flood
    /// period, number of rows, and rows of O, F, Y and #
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The solver. Of equally short escapes, the default prefers north, then south, east and west
    #[arg(long, value_name = "NAME", default_value = FIXED_CHOICE)]
    solver: String,
    #[command(flatten)]
    call_flags: CallFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let input = Reading::of_kind("ship").read(&args.file)?;
    let mut algorithms = Algorithms::open(&args.call_flags)?;
    let call = algorithms.call(input.problem, 0, pathlab_core::Role::Solver, &args.solver)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut is_faulty, mut all_ran) = (false, true);
    for (number, ship) in (1..).zip(&input.instances) {
        let size = ship.board.size();
        match algorithms.referee.solve_one(&call, ship, &ship.queries[0], None)? {
            Outcome::Found { path, .. } => write_escape(&mut out, number, size, Some(&path))?,
            Outcome::NoPath => write_escape(&mut out, number, size, None)?,
            unanswered => {
                out.flush()?;
                print::unanswered(format_args!("ship {number}: {}", call.algorithm.name), &unanswered);
                (is_faulty, all_ran) = (is_faulty || unanswered.status().is_fault(), false);
            }
        }
    }
    if all_ran {
        writeln!(out, "{CLOSING_LINE}")?;
    }
    out.flush()?;
    Ok(algorithms.exit(is_faulty))
}
