//! `pathlab solve`

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use pathlab_core::{Cost, Instance, Params, Place, Published, files};
use pathlab_host::Role;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{
    Exit,
    parts::{
        answers::Checked,
        input::{Input, Reading},
        plugins::{Calling, Lab},
        say,
    },
};

/// The largest instance that is sketched in a terminal, and the largest that the player shows.
const SKETCHED_CELLS: usize = 1600;
const TRACED_CELLS: usize = 300_000;
const TRACED_EVENTS: usize = 300_000;

/// Answer a problem file's queries, and check the answers
#[derive(clap::Args)]
pub struct Args {
    /// A maze, ship, treasure or grid file; - for standard input
    file: PathBuf,
    /// The solver [default: a fast optimal one]. With --trace, several may be named
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    solver: Vec<String>,
    /// Print one JSON object for each query
    #[arg(long)]
    json: bool,
    /// Write a page that plays the solvers side by side on the first query [default solvers: all]
    #[arg(long, value_name = "OUT.html")]
    trace: Option<PathBuf>,
    /// Take an even sample of the file's queries
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    queries: Option<u32>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    calling: Calling,
}

#[derive(Serialize)]
struct Line<'a> {
    found: bool,
    cost: Value,
    #[serde(serialize_with = "as_points")]
    path: (&'a Instance, &'a [Place]),
    status: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a str>,
    solver: &'a str,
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
    let (mut lab, mut is_faulty) = (args.calling.open()?, false);
    let is_single = matches!(&input.instances[..], [only] if only.queries.len() == 1);
    for (number, instance) in (1..).zip(&input.instances) {
        let call = lab.solver(input.problem, instance, args.solver.first().map(String::as_str))?;
        let (solver, mut costs) = (&call.algorithm.name, Vec::new());
        lab.answer(&call, instance, |query, checked| {
            let mut heading = String::new();
            if input.instances.len() > 1 {
                heading += &format!("{} {number}: ", input.problem.name());
            }
            if instance.queries.len() > 1 {
                heading += &format!("query {}: ", query + 1);
            }
            match &checked {
                Checked::Found { cost, .. } => costs.push(Some(cost.clone())),
                Checked::NoPath => costs.push(None),
                Checked::Failed(failure) if checked.is_fault() && args.json => {
                    say::error(format_args!("{heading}{solver}: {}: {failure}", checked.status()));
                }
                Checked::Failed(_) | Checked::GaveUp => {}
            }
            is_faulty |= checked.is_fault();
            if args.json {
                return Ok(say::out(serde_json::to_string(&line(instance, solver, &checked))? + "\n")?);
            }
            print(&heading, instance, solver, &checked, is_single)
        })?;
        if call.algorithm.claims.optimal && costs.len() == instance.published.len() {
            let costs: Vec<_> = costs.iter().map(Option::as_ref).collect();
            Published::disagreement(input.source.path(), &instance.published, &costs)
                .inspect(|text| say::warning(text));
        }
    }
    if let Some(page) = &args.trace {
        is_faulty |= trace(&mut lab, &input, &args, page)?;
    }
    Ok(lab.exit(is_faulty))
}

fn points<'a>(instance: &'a Instance, path: &'a [Place]) -> impl Iterator<Item = pathlab_core::Point> + 'a {
    path.iter().filter_map(|&place| instance.board.point(place))
}

fn as_points<S: Serializer>(&(instance, path): &(&Instance, &[Place]), out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(points(instance, path).map(|point| point.coordinates()))
}

fn line<'a>(instance: &'a Instance, solver: &'a str, checked: &'a Checked) -> Line<'a> {
    let status = checked.status();
    let nothing =
        Line { found: false, cost: Value::Null, path: (instance, &[]), status, detail: None, solver };
    match checked {
        Checked::Found { cost: Cost::Value(value), .. } => {
            Line { found: true, cost: value.as_str().into(), ..nothing }
        }
        Checked::Found { path, cost } => Line {
            found: true,
            cost: match cost {
                Cost::Whole(whole) | Cost::Surd { ones: whole, roots: 0 } => (*whole).into(),
                _ => cost.length().into(),
            },
            path: (instance, path),
            ..nothing
        },
        Checked::Failed(failure) => Line { detail: Some(&failure.cause), ..nothing },
        Checked::NoPath | Checked::GaveUp => nothing,
    }
}

fn print(heading: &str, instance: &Instance, solver: &str, checked: &Checked, is_single: bool) -> Result<()> {
    match checked {
        Checked::Found { cost: Cost::Value(value), .. } => say::line(format_args!("{heading}value {value}"))?,
        Checked::Found { cost, .. } if !is_single => say::line(format_args!("{heading}cost {cost}"))?,
        Checked::Found { path, cost } => {
            if std::io::stdout().is_terminal() && instance.board.size().cells() <= SKETCHED_CELLS {
                say::out(instance.board.sketch(&instance.queries[0], path).trim_end().to_owned() + "\n")?;
            }
            // A huge maze's path has millions of points, and a string for each would outweigh the maze.
            let mut text = format!("cost {cost}\npath");
            text.extend(points(instance, path).map(|point| format!(" {point}")));
            say::out(text + "\n")?;
        }
        Checked::NoPath => say::line(format_args!("{heading}no path"))?,
        Checked::GaveUp => say::line(format_args!("{heading}{solver}: gave-up"))?,
        Checked::Failed(failure) => {
            say::line(format_args!("{heading}{solver}: {}: {failure}", checked.status()))?
        }
    }
    Ok(())
}

/// Gives whether a solver was at fault.
fn trace(lab: &mut Lab, input: &Input, args: &Args, page: &Path) -> Result<bool> {
    let instance = &input.instances[0];
    let (board, query) = (&*instance.board, &instance.queries[0]);
    ensure!(
        board.size().cells() <= TRACED_CELLS,
        "--trace shows at most {TRACED_CELLS} cells, not {}",
        board.size()
    );
    let mut solvers = Vec::new();
    for name in &args.solver {
        solvers.push(lab.catalog.named(input.problem, Role::Solver, name)?.clone());
    }
    if solvers.is_empty() {
        solvers.extend(
            lab.catalog
                .of(input.problem, Role::Solver)
                .filter(|solver| solver.supports(board.variant()))
                .cloned(),
        );
    }
    let (mut replays, mut is_faulty) = (Vec::new(), false);
    for solver in solvers.iter().filter(|solver| !solver.is_reference()) {
        let params: Params =
            args.calling.params().into_iter().filter(|(key, _)| solver.has_param(key)).collect();
        let call = lab.call_with(solver, &params)?;
        let replay = match solver.lack_of_support(board.variant()) {
            Some(lack) => anyhow::bail!("{}: {lack}", solver.name),
            None => pathlab_bench::replay(&mut lab.runner, &call, instance, query, TRACED_EVENTS),
        };
        match replay {
            Ok(replay) if replay.events.is_empty() && args.solver.is_empty() => {}
            Ok(replay) => replays.push(replay),
            Err(failure) => {
                is_faulty |= crate::parts::answers::is_fault(&failure);
                say::warning(format_args!("{} is left out of the trace: {failure}", solver.name));
            }
        }
    }
    let title = input.source.path().file_name().unwrap_or_default().to_string_lossy();
    let html = pathlab_report::player_page(&title, &pathlab_bench::stage(board, query)?, &replays)?;
    files::replace(page, html.as_bytes())?;
    say::note(format_args!("wrote {}", page.display()));
    Ok(is_faulty)
}
