//! Saves and draws the instance that a search found, and says how the solver does on it.

use std::path::Path;

use anyhow::Result;
use pathlab_bench::{call_arguments, save_instance};
use pathlab_core::{Overlay, capability::RateDifficulty, files, text};
use pathlab_kit::worst_case::{Confirmation, Finding, Metric, Objective, WorstCase};
use pathlab_problems::ALL;
use pathlab_referee::{Outcome, Referee};
use serde_json::{Value, json};

use super::Args;
use crate::common::{commands, print};

/// A larger board would not fit in a terminal.
const MOST_SKETCHED_CELLS: usize = 2500;

pub fn show(args: &Args, objective: &Objective, found: &WorstCase, referee: &mut Referee) -> Result<()> {
    let (instance, query) = (&found.instance, &found.instance.queries[0]);
    let (call, path, bad_place) = match &found.finding {
        Finding::Failed { solver, fault } => {
            let other = objective.against.as_ref().filter(|call| call.algorithm.name == *solver);
            (other.unwrap_or(&objective.solver), fault.path.clone(), fault.at)
        }
        Finding::Measured { .. } => (
            &objective.solver,
            referee.solve_one(&objective.solver, instance, query, None)?.path().to_vec(),
            None,
        ),
    };
    let problem = call.algorithm.problem;
    let stem = args.out.join(
        text::slug(&format!("{}-{}", call.algorithm.name, objective.metric.name()))
            + "-"
            + &instance.hash()[..6],
    );
    let mut reading = save_instance(ALL, problem, instance, query, &stem)?;
    reading[0] = commands::near(&reading[0]);
    let (drawing, picture) = (pathlab_draw::drawing(&*instance.board)?, stem.with_added_extension("svg"));
    let overlay = Overlay { query: Some(query), path: &path, fault: bad_place };
    files::replace(&picture, drawing.draw(&overlay)?.svg().as_bytes())?;
    if args.json {
        return Ok(print::line(to_json(objective, found, &reading, &picture))?);
    }

    if instance.board.size().cells() <= MOST_SKETCHED_CELLS {
        print::out(format!("{}\n\n", drawing.sketch(query, &path).trim_end()))?;
    }
    summary(objective, found).iter().try_for_each(print::line)?;
    print::line(format_args!("Saved as {}, and drawn in {}.", reading[0], picture.display()))?;
    let flags = call_arguments(&call.algorithm, &call.params, call.seed, call.limits);
    let solve = [&["solve".into()], &reading[..], &flags, &["--trace".into(), "trace.html".into()]].concat();
    commands::offer("To watch the solver on it:", &[commands::pathlab(&solve)])?;
    if let Some(difficulty) = problem.capability::<dyn RateDifficulty>().map(RateDifficulty::difficulty) {
        let command = commands::pathlab(&[difficulty.arguments, &[reading[0].as_str()]].concat());
        commands::offer(&format!("To {}:", difficulty.purpose), &[command])?;
    }
    Ok(())
}

fn summary(objective: &Objective, found: &WorstCase) -> Vec<String> {
    let tried = text::count(found.tries as usize, "instance");
    let mut lines =
        vec![format!("Tried {tried}, of which {} came straight from a generator.", found.generated)];
    if found.given_up > 0 {
        let times = text::count(found.given_up as usize, "time");
        lines.push(format!(
            "A solver gave up {times}. Those instances could not be measured, and were skipped."
        ));
    }
    match &found.finding {
        Finding::Failed { solver, fault } => {
            lines
                .push(format!("The search ended, since {solver} failed: {}", Outcome::Failed(fault.clone())));
        }
        Finding::Measured { worst, worst_generated } => {
            let by = objective.metric.name();
            lines.push(format!("By {by}, as the median of {} fresh measurements:", worst.repeats));
            lines.push(format!("  Worst found:      {}", confirmed(objective, worst)));
            lines.push(format!("  Worst generated:  {}", confirmed(objective, worst_generated)));
        }
    }
    lines
}

fn confirmed(objective: &Objective, confirmation: &Confirmation) -> String {
    let Confirmation { own, other, interval: [low, high], given_up, .. } = *confirmation;
    let mut line = value(objective, confirmation.value);
    if low != high {
        line += &format!(" (95% interval {} to {})", value(objective, low), value(objective, high));
    }
    if let Some(other) = other {
        let rival = objective.against.as_ref().map_or("the best path", |call| &call.algorithm.name);
        let [own, other] = [own, other].map(|number| figure(&objective.metric, number));
        line += &format!(", with {own} for {} and {other} for {rival}", objective.solver.algorithm.name);
    }
    if given_up > 0 {
        line += &format!("; a solver gave up in {given_up} more");
    }
    line
}

pub fn value(objective: &Objective, value: f64) -> String {
    let is_ratio = objective.against.is_some() || objective.metric == Metric::Cost;
    if is_ratio { format!("{value:.2}×") } else { figure(&objective.metric, value) }
}

fn figure(metric: &Metric, number: f64) -> String {
    if metric.is_time() { text::duration(number) } else { ((number * 100.0).round() / 100.0).to_string() }
}

fn to_json(objective: &Objective, found: &WorstCase, reading: &[String], picture: &Path) -> Value {
    let confirmed = |each: &Confirmation| json!({"value": each.value, "interval": each.interval, "solver": each.own, "against": each.other});
    let mut result = json!({
        "format": print::JSON_FORMAT,
        "solver": objective.solver.algorithm.name,
        "against": objective.against.as_ref().map(|call| &call.algorithm.name),
        "by": objective.metric.name(),
        "tries": found.tries,
        "generated": found.generated,
        "gave_up": found.given_up,
        "file": reading[0],
        "read_with": reading[1..],
        "picture": picture.to_string_lossy(),
    });
    match &found.finding {
        Finding::Measured { worst, worst_generated } => {
            (result["worst"], result["worst_generated"]) = (confirmed(worst), confirmed(worst_generated));
        }
        Finding::Failed { solver, fault } => {
            result["failure"] =
                json!({"solver": solver, "status": fault.status().name(), "detail": fault.failure.cause});
        }
    }
    result
}
