//! `pathlab treasure`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use pathlab_core::{Board, Cost, Instance, Place, Source};
use pathlab_problems::treasure::{Move, TreasureMap, adjacent, neighbour_lines};
use pathlab_referee::Outcome;

use crate::{
    Exit,
    common::{algorithms::Algorithms, flags::CallFlags, input::Reading, print},
};

/// Find neighbours, the value of the islands, or the quickest route on a treasure map
#[derive(clap::Subcommand)]
pub enum Command {
    /// List the neighbours of points. The input is N, N points, and the map's width and height
    Adjacent(Question),
    /// Sum the product of each island's treasures. The input is the width and height, and the rows
    Value {
        /// Multiply each island's product by its number of treasures
        #[arg(long)]
        counted: bool,
        #[command(flatten)]
        question: Question,
    },
    /// Find the least minutes between two points. The input is the start, the end, the width and height, and the rows
    Time(Journey),
    /// The same as time, but after the end the input gives the number of airports and their points
    TimeKnown(Journey),
}

#[derive(clap::Args)]
pub struct Journey {
    /// After the minutes, list each step and flight
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    question: Question,
}

#[derive(clap::Args)]
pub struct Question {
    /// The input; - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The solver [default: a fast optimal one]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    #[command(flatten)]
    call_flags: CallFlags,
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Adjacent(Question { file, solver: None, .. }) => {
            print::out(adjacent(&Source::open(&file)?)?)?;
            Ok(Exit::Done)
        }
        Command::Adjacent(question) => {
            question.answer("treasure-adjacent", |points, _, _| Ok(print::out(neighbour_lines(points)?)?))
        }
        Command::Value { counted, question } => question.answer("treasure-value", |map, labels, value| {
            Ok(print::out(
                if counted { TreasureMap::of(map)?.value(labels, true) } else { value.to_string() } + "\n",
            )?)
        }),
        Command::Time(journey) => journey.answer("treasure-time"),
        Command::TimeKnown(journey) => journey.answer("treasure-time-known"),
    }
}

impl Question {
    fn answer(
        &self,
        kind: &str,
        print: impl FnOnce(&Instance, &[Place], &Cost) -> Result<()>,
    ) -> Result<Exit> {
        let input = Reading::of_kind(kind).read(&self.file)?;
        let (map, mut algorithms) = (&input.instances[0], Algorithms::open(&self.call_flags)?);
        let call = algorithms.solver(input.problem, map, self.solver.as_deref())?;
        let outcome = algorithms.referee.solve_one(&call, map, &map.queries[0], None)?;
        match &outcome {
            Outcome::Found { path, cost, .. } => print(map, path, cost)?,
            unanswered => print::unanswered(&call.algorithm.name, unanswered),
        }
        if !call.algorithm.claims.optimal && matches!(outcome, Outcome::Found { cost: Cost::Whole(_), .. }) {
            print::note(format_args!("{} does not claim to find the quickest route", call.algorithm.name));
        }
        Ok(algorithms.exit(outcome.status().is_fault()))
    }
}

impl Journey {
    fn answer(&self, kind: &str) -> Result<Exit> {
        self.question.answer(kind, |map, path, minutes| {
            print::line(minutes)?;
            if self.route { print_route(TreasureMap::of(map)?, path) } else { Ok(()) }
        })
    }
}

fn print_route(map: &TreasureMap, path: &[Place]) -> Result<()> {
    let (mut out, mut spent) = (BufWriter::new(io::stdout().lock()), 0);
    for pair in path.windows(2) {
        let points = map.point(pair[0]).zip(map.point(pair[1]));
        let (legal, (from, to)) =
            map.move_between(pair[0], pair[1]).zip(points).context("a checked route has an illegal move")?;
        let (verb, minutes) = match legal {
            Move::Walk(minutes) => ("walk", minutes),
            Move::Sail(minutes) => ("sail", minutes),
            Move::Fly(minutes) => ("fly", minutes),
        };
        spent += minutes;
        writeln!(out, "{verb} {from} -> {to}: {minutes} minutes, {spent} in all")?;
    }
    Ok(out.flush()?)
}
