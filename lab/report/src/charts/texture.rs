//! What generators make, and how fast.

use std::collections::BTreeSet;

use pathlab_stats::{FORKS, Figures};

use super::{Chart, Field, tradeoff::dots};
use crate::{
    draw::{Axis, HEAT_COLUMNS, Patch, Unit, heat, scatter},
    words,
};

pub fn shares(field: &Field) -> Option<Chart> {
    let keys = Some(keys(field)).filter(|keys| !keys.is_empty() && field.shown.len() > 1)?;
    let greatest =
        |key| field.shown.iter().filter_map(|(_, figures)| measure(figures, key)).fold(1.0, f64::max);
    let rows: Vec<_> =
        field.shown.iter().map(|(row, _)| (row.algorithm.as_str(), field.looks.of(&row.algorithm))).collect();
    let headings: Vec<String> = keys.iter().map(|key| words::heading(key)).collect();
    let canvas = heat(&rows, &headings, "percentages", |name, column| {
        let value = measure(field.ranking.standing(name)?.figures.as_ref()?, keys[column])?.clamp(0.0, 999.0);
        let text = if value < 9.95 { format!("{value:.1}") } else { format!("{value:.0}") };
        Some(Patch { text, strength: Some(value / greatest(keys[column])) })
    });
    let size = field.shown[0].1.texture_size.as_ref().map(|size| format!(" at {size}")).unwrap_or_default();
    Some(Chart::new("texture", "Texture", format!("Percentages{size}, as the lab measured them."), canvas))
}

pub fn speed(field: &Field) -> Option<Chart> {
    let key = *keys(field).first()?;
    let mut dots =
        dots(field, |figures| (figures.time_ns, measure(figures, key).unwrap_or(f64::NAN) / 100.0));
    dots.retain(|dot| dot.at.1.is_finite());
    let x = Axis::logarithmic("time to generate", Unit::Nanoseconds, dots.iter().map(|dot| dot.at.0));
    let y = Axis::linear(&words::heading(key).to_lowercase(), Unit::Share, dots.iter().map(|dot| dot.at.1));
    let caption = "For the texture that you want, take the generator furthest left.";
    (dots.len() > 1)
        .then(|| Chart::new("texture-speed", "Speed and texture", caption, scatter(&dots, &[], x, y)))
}

pub fn hardness(field: &Field) -> Option<Chart> {
    let mean = |figures: &Figures, key| measure(figures, key).unwrap_or(f64::NAN);
    let mut dots = dots(field, |figures| (mean(figures, "solution_length"), mean(figures, FORKS)));
    dots.retain(|dot| dot.at.0 > 0.0 && dot.at.1.is_finite());
    let x = Axis::logarithmic("moves on the route", Unit::Count, dots.iter().map(|dot| dot.at.0));
    let y = Axis::linear("forks on the route", Unit::Count, dots.iter().map(|dot| dot.at.1));
    let caption = "Higher means more decisions. At a fork, a wrong way leads on for more than one cell.";
    (dots.len() > 1).then(|| Chart::new("hardness", "How hard to solve", caption, scatter(&dots, &[], x, y)))
}

/// The measures that are shares.
fn keys<'a>(field: &'a Field) -> Vec<&'a str> {
    let keys: BTreeSet<&String> =
        field.shown.iter().flat_map(|(_, figures)| figures.texture.keys()).collect();
    keys.into_iter().map(String::as_str).filter(|key| key.ends_with("_percent")).take(HEAT_COLUMNS).collect()
}

fn measure(figures: &Figures, key: &str) -> Option<f64> {
    figures.texture.get(key)?.mean()
}
