//! Charts, pictures and replays, as the templates want them.

use base64::{Engine, engine::general_purpose::STANDARD};
use minijinja::{Value, context};
use pathlab_results::{Replay, Stage};

use crate::{charts::Chart, draw::Looks};

pub fn figure(chart: &Chart) -> Value {
    context! { title => chart.title, caption => chart.caption, svg => Value::from_safe_string(chart.inline_svg()) }
}

/// A picture's address. A run's folder may come from anyone, and an image can run no script and load nothing.
pub fn image(svg: &str) -> Value {
    Value::from_safe_string(format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg)))
}

pub fn player(id: &str, stage: &Stage, replays: &[Replay], looks: &Looks) -> Value {
    let tenths = |length: f32| (f64::from(length) * 10.0).round() / 10.0;
    let centres: Vec<_> =
        stage.centres.iter().map(|centre| centre.map(|centre| centre.map(tenths))).collect();
    let screen = |replay: &Replay| {
        let route = replay.path.iter().filter_map(|&place| *centres.get(place as usize)?);
        let colour = looks.of(&replay.algorithm).colour();
        context! {
            algorithm => replay.algorithm,
            outcome => replay.outcome,
            steps => replay.events.len(),
            cut_short => replay.cut_short,
            colour => format!("#{:02x}{:02x}{:02x}", colour.0, colour.1, colour.2),
            route => Value::from_safe_string(route.map(|[x, y]| format!("{x},{y} ")).collect()),
            events => numbers(replay.events.as_flattened()),
        }
    };
    context! {
        id,
        picture => image(&stage.picture),
        width => tenths(stage.width).max(1.0),
        height => tenths(stage.height).max(1.0),
        pitch => tenths(stage.pitch).max(0.1),
        centres => numbers(&centres),
        screens => replays.iter().map(screen).collect::<Vec<_>>(),
    }
}

/// JSON that holds only numbers, and so needs no escaping.
fn numbers(numbers: &[impl serde::Serialize]) -> Value {
    Value::from_safe_string(serde_json::to_string(numbers).unwrap_or_default())
}
