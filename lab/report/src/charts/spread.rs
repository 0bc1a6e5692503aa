//! How solvers fare instance by instance, which a mean hides.

use std::collections::HashMap;

use pathlab_core::Role;
use pathlab_stats::curves::{self, Steps};

use super::{Chart, Field};
use crate::draw::{Axis, Series, Unit, lines};

/// With fewer instances, a curve is a step or two.
const LEAST_INSTANCES: usize = 4;

pub fn profile(field: &Field) -> Option<Chart> {
    let all = field.ranking.instances as f64;
    let series = series(field, curves::profile(field.contest), all).filter(|series| series.len() > 1)?;
    let x = Axis::logarithmic("time over the fastest on that instance", Unit::Factor, across(&series));
    let canvas = lines(&series, x, Axis::linear("instances", Unit::Share, [1.0]), true);
    let caption =
        "The share of instances that each solves within a factor of the fastest. Up and left is better.";
    Some(Chart::new("profile", "Performance profile", caption, canvas))
}

pub fn solved(field: &Field) -> Option<Chart> {
    let series = series(field, curves::solved_by_time(field.contest), 1.0)?;
    let x = Axis::logarithmic("time allowed for each instance", Unit::Nanoseconds, across(&series));
    let canvas = lines(
        &series,
        x,
        Axis::linear("instances solved", Unit::Count, [field.ranking.instances as f64]),
        true,
    );
    let caption = "A line that ends below the top belongs to a solver that left instances unsolved.";
    Some(Chart::new("solved", "Instances solved against time", caption, canvas))
}

/// The curves, with their counts divided by `whole`.
fn series<'a>(field: &'a Field, curves: HashMap<&str, Steps>, whole: f64) -> Option<Vec<Series<'a>>> {
    let series = field.shown.iter().filter_map(|(standing, _)| {
        let name = standing.algorithm.as_str();
        let points = curves.get(name)?.iter().map(|&(value, count)| (value, count / whole)).collect();
        Some(Series { name, look: field.looks.of(name), note: String::new(), points })
    });
    let is_telling = field.ranking.key.role == Role::Solver && field.ranking.instances >= LEAST_INSTANCES;
    Some(series.collect::<Vec<_>>()).filter(|series| is_telling && !series.is_empty())
}

fn across(series: &[Series]) -> impl Iterator<Item = f64> {
    series.iter().flat_map(|series| &series.points).map(|point| point.0)
}
