//! What speed costs: preparation, or the length of the answers.

use pathlab_core::Role;
use pathlab_stats::{Figures, Standing};

use super::{Chart, Field};
use crate::draw::{Axis, Dot, Unit, pareto_front, scatter};

/// With one query an instance, preparing is worth a chart only if it buys this factor.
const NOTABLE_GAIN: f64 = 2.0;

type Place = fn(&Figures) -> (f64, f64);

pub fn preparation(field: &Field) -> Option<Chart> {
    let place: Place = |figures| (figures.prepare_ns, figures.query_ns);
    let (dots, front) = (dots(field, place), front(field, place, |standing| standing.excess().is_none()));
    let gain = front.first()?.1 / front.last()?.1;
    let key = &field.ranking.key;
    if key.role != Role::Solver || dots.len() < 2 || !(key.many_queries || gain >= NOTABLE_GAIN) {
        return None;
    }
    let x = Axis::logarithmic("time to prepare", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.0));
    let y = Axis::logarithmic("time for a query", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.1));
    let caption = "The line is the Pareto front of the solvers with best answers: none beats these at both.";
    Some(Chart::new("preparation", "Preparing against answering", caption, scatter(&dots, &front, x, y)))
}

pub fn length(field: &Field) -> Option<Chart> {
    let place: Place = |figures| (figures.time_ns, figures.excess.unwrap_or(0.0));
    let dots = dots(field, place);
    if dots.len() < 2 || dots.iter().all(|dot| dot.at.1 == 0.0) {
        return None;
    }
    let x = Axis::logarithmic("time", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.0));
    let y = Axis::bent("longer than the best", Unit::Share, 0.01, dots.iter().map(|dot| dot.at.1));
    let caption = "Down and left is better. A line joins those that none beats at both.";
    Some(Chart::new(
        "excess",
        "Speed against excess length",
        caption,
        scatter(&dots, &front(field, place, |_| true), x, y),
    ))
}

/// Only the algorithms whose figures cover the same instances.
pub fn dots<'a>(field: &'a Field, place: impl Fn(&Figures) -> (f64, f64)) -> Vec<Dot<'a>> {
    let comparable = field.shown.iter().filter(|(standing, _)| standing.comparable);
    let dot = |&(Standing { algorithm: name, .. }, figures): &(&'a Standing, _)| Dot {
        name,
        look: field.looks.of(name),
        at: place(figures),
    };
    comparable.map(dot).collect()
}

fn front(field: &Field, place: Place, qualifies: fn(&Standing) -> bool) -> Vec<(f64, f64)> {
    let runners = field
        .shown
        .iter()
        .filter(|(standing, _)| standing.is_trusted() && !standing.is_reference() && qualifies(standing));
    pareto_front(runners.map(|(_, figures)| place(figures)))
}
