//! Time and memory against size.

use pathlab_stats::{Figures, Growth};

use super::{Chart, Field};
use crate::draw::{Axis, Canvas, Series, Unit, lines};

const CAPTION: &str =
    "Beside each name is the fitted exponent: 1 is linear in the cells, and 2 is quadratic.";

pub fn time(field: &Field) -> Option<Chart> {
    let canvas = against_size(field, "time", Unit::Nanoseconds, |figures| figures.time_growth.as_ref())?;
    Some(Chart::new("time", "Time against size", CAPTION, canvas))
}

pub fn memory(field: &Field) -> Option<Chart> {
    let canvas = against_size(field, "peak memory", Unit::Bytes, |figures| figures.memory_growth.as_ref())?;
    Some(Chart::new("memory", "Memory against size", CAPTION, canvas))
}

fn against_size(
    field: &Field,
    title: &str,
    unit: Unit,
    growth: fn(&Figures) -> Option<&Growth>,
) -> Option<Canvas> {
    let series = field.shown.iter().filter_map(|(standing, figures)| {
        let (name, Growth { exponent, points }) = (&standing.algorithm, growth(figures)?);
        let points = points.iter().step_by(points.len().div_ceil(50).max(1)).copied().collect();
        Some(Series { name, look: field.looks.of(name), note: format!("{:.2}", exponent.value), points })
    });
    let series: Vec<Series> = series.collect();
    let points = || series.iter().flat_map(|series| &series.points);
    let x = Axis::logarithmic("cells", Unit::Count, points().map(|point| point.0));
    let y = Axis::logarithmic(title, unit, points().map(|point| point.1));
    (!series.is_empty()).then(|| lines(&series, x, y, false))
}
