//! What speed costs: preparation, or the length of the answers.

use pathlab_core::Role;
use pathlab_stats::RankedAlgorithm;

use super::{Chart, ChartData};
use crate::draw::{Axis, Dot, Unit, pareto_front, scatter};

/// With one query an instance, preparing is worth a chart only if it makes a query this many times faster.
const NOTABLE_GAIN: f64 = 2.0;

pub fn preparation(data: &ChartData) -> Option<Chart> {
    let (key, dots) = (&data.ranking.key, data.dots(|figures| Some((figures.prepare_ns, figures.query_ns))));
    let front = front(data, &dots, |algorithm| algorithm.excess().is_none());
    let gain = front.first()?.1 / front.last()?.1;
    let x = Axis::logarithmic("time to prepare", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.0));
    let y = Axis::logarithmic("time for a query", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.1));
    let caption =
        "The line is the Pareto front of the solvers with optimal answers: none beats these at both.";
    let is_useful = key.role == Role::Solver && dots.len() > 1 && (key.many_queries || gain >= NOTABLE_GAIN);
    let canvas = is_useful.then(|| scatter(&dots, data.markers, &front, x, y))?;
    Some(Chart::new("preparation", "Preparing against answering", caption, canvas))
}

pub fn length(data: &ChartData) -> Option<Chart> {
    let dots = data.dots(|figures| Some((figures.time_ns, figures.excess.unwrap_or(0.0))));
    let x = Axis::logarithmic("time for an instance", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.0));
    let y =
        Axis::symlog("answers longer than the best by", Unit::Share, 0.01, dots.iter().map(|dot| dot.at.1));
    let caption = "Down and left is better. A line joins those that none beats at both.";
    let is_useful = dots.len() > 1 && dots.iter().any(|dot| dot.at.1 > 0.0);
    let canvas = is_useful.then(|| scatter(&dots, data.markers, &front(data, &dots, |_| true), x, y))?;
    Some(Chart::new("excess", "Speed against excess length", caption, canvas))
}

fn front(data: &ChartData, dots: &[Dot], qualifies: fn(&RankedAlgorithm) -> bool) -> Vec<(f64, f64)> {
    let counts = |own: &RankedAlgorithm| own.is_trusted() && !own.is_reference() && qualifies(own);
    pareto_front(
        dots.iter().filter(|dot| data.ranking.algorithm(dot.name).is_some_and(counts)).map(|dot| dot.at),
    )
}
