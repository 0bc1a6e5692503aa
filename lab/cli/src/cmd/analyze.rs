//! `pathlab analyze`

use std::path::PathBuf;

use anyhow::Result;
use pathlab_core::{Instance, Place, Query};
use serde_json::{Map, Value};

use crate::{
    Exit,
    common::{
        input::{Input, Reading},
        print,
    },
};

/// The ending of a key whose value is a share.
const PERCENT: &str = "_percent";

/// The columns and lines of the drawing that are shown, and the most cells of an instance that is drawn at all.
const DRAWING: [usize; 2] = [100, 41];
const MOST_DRAWN_CELLS: usize = 1 << 22;
const GOALS_SHOWN: usize = 8;

/// Show how a problem file is read, and describe it: for a maze, its dead ends, junctions, loops and solution
#[derive(clap::Args)]
pub struct Args {
    /// A problem file, such as a maze or a map; - for standard input
    file: PathBuf,
    /// Print one JSON object for each instance
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args) -> Result<Exit> {
    let input = args.reading.read(&args.file)?;
    for (index, instance) in input.instances.iter().enumerate() {
        let facts = facts(&input, instance);
        if args.json {
            let facts = [("format", print::JSON_FORMAT.into()), ("warnings", input.warnings.clone().into())]
                .into_iter()
                .chain(facts)
                .map(|(key, value)| (key.to_owned(), value));
            print::out(format!("{}\n", Value::Object(Map::from_iter(facts))))?;
            continue;
        }
        print::out(if index > 0 { "\n" } else { "" })?;
        for (key, value) in facts {
            let name = key.trim_end_matches(PERCENT).replace('_', " ");
            let value = if key == "legend" { legend(&input) } else { shown(key, &value) };
            print::line(format_args!("{name:<22} {value}"))?;
        }
        if index == 0 {
            draw(instance)?;
        }
    }
    Ok(Exit::Done)
}

fn shown(key: &str, value: &Value) -> String {
    match (value.as_f64(), value) {
        (Some(share), _) if key.ends_with(PERCENT) => format!("{share:.1}%"),
        (Some(number), _) if value.is_f64() => format!("{number:.3}"),
        (_, Value::String(text)) => text.clone(),
        (_, Value::Array(items)) if key == "goals" => {
            let points: Vec<_> = items.iter().take(GOALS_SHOWN).map(|point| shown("", point)).collect();
            let more = items.len() - points.len();
            points.join(" ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
        }
        (_, Value::Array(items)) => items.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        _ => value.to_string(),
    }
}

/// In the order in which the symbols first occur.
fn legend(input: &Input) -> String {
    input
        .legend
        .iter()
        .map(|(symbol, meaning)| format!("{}={meaning}", symbol.key()))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The instance as text, or its top left corner if it is large.
fn draw(instance: &Instance) -> Result<()> {
    let is_drawn = instance.board.size().cells() <= MOST_DRAWN_CELLS;
    let Some(drawing) = pathlab_draw::drawing(&*instance.board).ok().filter(|_| is_drawn) else {
        return Ok(());
    };
    // A place that does not exist gets no mark.
    let no_query = Query::between(Place::MAX, Place::MAX);
    let (sketch, [columns, lines]) =
        (drawing.sketch(instance.queries.first().unwrap_or(&no_query), &[]), DRAWING);
    print::line("")?;
    for line in sketch.lines().take(lines) {
        print::line(line.chars().take(columns).collect::<String>())?;
    }
    if sketch.lines().enumerate().any(|(index, line)| index >= lines || line.chars().count() > columns) {
        print::line("(This is the top left corner. `pathlab convert` draws it all.)")?;
    }
    Ok(())
}

fn facts(input: &Input, instance: &Instance) -> Vec<(&'static str, Value)> {
    let (problem, board) = (input.problem, &instance.board);
    let mut facts = vec![("problem", problem.name().into()), ("kind", input.kind.into())];
    let legend = input.legend.iter().map(|(symbol, meaning)| (symbol.key(), meaning.to_string()));
    facts.extend((!input.legend.is_empty()).then(|| ("legend", legend.collect())));
    facts.extend(problem.variants().map(|(axis, names)| (axis.key(), names[board.variant()].into())));
    facts.extend([("size", board.size().to_string().into()), ("queries", instance.queries.len().into())]);
    let point = |&place: &Place| board.point(place).map(|point| point.coordinates());
    if let Some(query) = instance.queries.first().filter(|query| !query.goals.is_empty()) {
        facts.extend([
            ("start", point(&query.start).into()),
            ("goals", query.goals.iter().map(point).collect()),
        ]);
    }
    if let Some(origin) = &instance.origin {
        facts.extend([("generator", origin.generator.as_str().into()), ("seed", origin.seed.into())]);
    }
    let number = |value: f64| if value.fract() == 0.0 { Value::from(value as i64) } else { value.into() };
    facts.extend(
        board.measures(instance.queries.first()).iter().map(|measure| (measure.key, number(measure.value))),
    );
    facts
}
