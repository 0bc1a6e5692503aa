//! Time and memory against size.

use pathlab_stats::{Figures, Growth};

use super::{Chart, Field};
use crate::draw::{Axis, Canvas, Series, Unit, lines};

const CAPTION: &str =
    "Beside each name is the fitted exponent k: 1 is linear in the cells, and 2 is quadratic.";

/// Sizes that lie within this factor share a point, or the line would jump between files of nearly one size.
const ALIKE: f64 = 1.25;

pub fn time(field: &Field) -> Option<Chart> {
    let canvas = against_size(field, "time", Unit::Nanoseconds, |figures| figures.time_growth.as_ref())?;
    Some(Chart::new("time-growth", "Time against size", CAPTION, canvas))
}

pub fn memory(field: &Field) -> Option<Chart> {
    let canvas = against_size(field, "peak memory", Unit::Bytes, |figures| figures.memory_growth.as_ref())?;
    Some(Chart::new("memory-growth", "Memory against size", CAPTION, canvas))
}

fn against_size(
    field: &Field,
    title: &str,
    unit: Unit,
    growth: fn(&Figures) -> Option<&Growth>,
) -> Option<Canvas> {
    let series = field.shown.iter().filter_map(|(standing, figures)| {
        let (name, Growth { exponent, points }) = (&standing.algorithm, growth(figures)?);
        let note = format!("k = {:.2}", exponent.value);
        Some(Series { name, look: field.looks.of(name), note, points: pooled(points) })
    });
    let series: Vec<Series> = series.collect();
    let points = || series.iter().flat_map(|series| &series.points);
    let x = Axis::logarithmic("cells (k is the fitted exponent)", Unit::Count, points().map(|point| point.0));
    let y = Axis::logarithmic(title, unit, points().map(|point| point.1));
    (!series.is_empty()).then(|| lines(&series, x, y, false))
}

/// The geometric mean of each run of like sizes. `points` rise in size.
fn pooled(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let (mut pooled, mut rest) = (Vec::new(), points);
    while let Some(&(smallest, _)) = rest.first() {
        let alike;
        (alike, rest) = rest.split_at(rest.partition_point(|point| point.0 <= ALIKE * smallest));
        let logs = alike.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0.ln(), sum.1 + point.1.ln()));
        let count = alike.len() as f64;
        pooled.push(((logs.0 / count).exp(), (logs.1 / count).exp()));
    }
    pooled
}

#[cfg(test)]
mod tests {
    #[test]
    fn like_sizes_share_a_point() {
        let points = super::pooled(&[(10.0, 5.0), (100.0, 1.0), (121.0, 9.0), (130.0, 7.0)]);
        let rounded: Vec<_> = points.iter().map(|point| (point.0.round(), point.1.round())).collect();
        assert_eq!(rounded, [(10.0, 5.0), (110.0, 3.0), (130.0, 7.0)]);
    }
}
