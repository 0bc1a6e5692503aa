//! A map's file: a header that depends on the task, and then the rows.

use anyhow::{Context, Result};
use pathlab_core::{Fit, Instance, Loaded, Place, Point, Size, Source, text};

use super::{
    header::{Header, Items},
    rows::Rows,
};
use crate::treasure::{
    hexagons,
    model::{AIRPORT, Chart, Survey, Task},
};

pub fn fit(source: &Source, task: Task) -> Fit {
    let Some((header, rows)) = layout(source, task) else { return Fit::No };
    let filled = header.size(source).ok().and_then(|size| {
        let left_out = rows.visit(source, size, |_, _, _| {}).ok()?;
        Some((left_out == 0, header.places(source, size).is_ok()))
    });
    match filled {
        Some((true, true)) => Fit::Exact,
        Some((true, false) | (false, true)) => Fit::Loose,
        // Any treasure file starts like a map's value, so that reading is the least likely one to be meant.
        _ if task == Task::Value
            && [Task::Time, Task::TimeKnown].iter().any(|&other| layout(source, other).is_some()) =>
        {
            Fit::No
        }
        _ => Fit::Damaged,
    }
}

/// The parts of a file whose header has one item a line, and sides that are more than 0.
fn layout(source: &Source, task: Task) -> Option<(Header, Rows<'_>)> {
    Header::read(Items::one_a_line(source), task).ok().filter(|(header, _)| header.has_area())
}

pub fn read(source: &Source, task: Task) -> Result<Loaded> {
    let (header, rows) = Header::read(Items::new(source), task)?;
    let size = header.size(source)?;
    let ([start, goal], mut listed) = header.places(source, size)?;
    listed.sort_unstable();
    listed.dedup();
    let mut tiles: Vec<i32> = bytemuck::try_zeroed_vec(size.cells())
        .map_err(|()| source.whole_error(format!("there is not enough memory for a map of {size}")))?;

    let (mut survey, mut unlisted) = (Survey::default(), Vec::new());
    let left_out = rows.visit(source, size, |place, tile, word| {
        let is_listed = || listed.binary_search(&place).is_ok();
        if task == Task::TimeKnown && is_listed() {
            tiles[place as usize] = tile;
        } else if task == Task::TimeKnown && tile == AIRPORT {
            unlisted.push(place);
            survey.note(place, 0);
        } else {
            tiles[place as usize] = tile;
            survey.note(place, tile);
            if tile == i32::MAX
                && let Ok(hoard) = word.parse()
            {
                survey.hoards.insert(place, hoard);
            }
        }
    })?;
    let unmarked: Vec<Place> =
        listed.iter().copied().filter(|&place| tiles[place as usize] != AIRPORT).collect();
    for &place in &listed {
        tiles[place as usize] = AIRPORT;
        survey.note(place, AIRPORT);
    }

    let mut warnings = Vec::new();
    if left_out > 0 {
        survey.note(0, 0);
        warnings.push(format!(
            "the rows leave out {left_out} of the {} tiles; those are bare land",
            size.cells()
        ));
    }
    warnings.extend(disagreement(size, &unmarked, &unlisted));
    let warnings = warnings.iter().map(|warning| source.whole_error(warning).to_string()).collect();
    Ok(Loaded {
        warnings,
        ..Instance::new(survey.finish(task, size, tiles), vec![task.query(start, goal)]).into()
    })
}

fn disagreement(size: Size, unmarked: &[Place], unlisted: &[Place]) -> Option<String> {
    let tell = |places: &[Place], what: &str| {
        let first = hexagons::point(size, *places.first()?);
        let more = (places.len() > 1).then(|| format!(" (and {})", text::count(places.len() - 1, "other")));
        Some(format!("{first}{} {what}", more.unwrap_or_default()))
    };
    let parts = [
        tell(unmarked, "is listed but is not 100 in the rows, and counts as an airport"),
        tell(unlisted, "is 100 in the rows but is not listed, and counts as bare land"),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("the list of airports and the rows disagree: {}", parts.join("; ")))
}

pub fn write(instance: &Instance) -> Result<Vec<u8>> {
    let chart = Chart::of(instance)?;
    let line = |place: Place| {
        let Point { x, y, .. } = hexagons::point(chart.size, place);
        format!("{x} {y}\n")
    };
    let mut text = String::new();
    if chart.task != Task::Value {
        let ends = instance.queries.first().and_then(|query| Some([query.start, *query.goals.first()?]));
        text.extend(ends.context("the map has no start and end")?.map(line));
    }
    if chart.task == Task::TimeKnown {
        text += &format!("{}\n", chart.airports.len());
        text.extend(chart.airports.iter().copied().map(line));
    }
    let Size { width, height, .. } = chart.size;
    text += &format!("{width} {height}\n");
    for place in 0..width * height {
        text += &chart.number(place);
        text.push(if place % width + 1 == width { '\n' } else { ' ' });
    }
    Ok(text.into_bytes())
}
