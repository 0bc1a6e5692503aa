//! A line for each algorithm. The first few stand out, so that two dozen do not make a tangle.

use plotters::style::Color;

use super::{Axis, Canvas, Look, canvas::Point};

const HEIGHT: f64 = 240.0;
const LEADERS: usize = 7;
/// The most markers on a line.
const MARKS: usize = 4;

pub struct Series<'a> {
    pub name: &'a str,
    pub look: Look,
    /// Beside its name in the legend.
    pub note: String,
    pub points: Vec<Point>,
}

/// With `is_stepped`, each line rises from zero and holds its height until its next point.
pub fn lines(all: &[Series], x: Axis, y: Axis, is_stepped: bool) -> Canvas {
    let mut canvas = Canvas::default();
    let plot = canvas.plot(x, y, HEIGHT);
    for (index, series) in all.iter().enumerate().rev() {
        let points: Vec<Point> = series.points.iter().map(|&values| plot.at(values)).collect();
        let line = if is_stepped {
            stairs(&points, plot.at((0.0, 0.0)).1, plot.bottom_right.0)
        } else {
            points.clone()
        };
        let (opacity, width, radius) = if index < LEADERS { (1.0, 1.75, 3.8) } else { (0.4, 1.0, 2.8) };
        let stride =
            if is_stepped || points.len() > 3 * MARKS { points.len().div_ceil(MARKS).max(1) } else { 1 };
        canvas.group(series.name, |canvas| {
            canvas.line(line, series.look.colour().mix(opacity), width);
            // Neighbours mark different points, so that lines which run together can still be told apart.
            for &point in points.iter().rev().skip(index % stride).step_by(stride) {
                series.look.mark(canvas, point, radius);
            }
        });
    }
    canvas.legend(all.iter().map(|series| (series.name, series.look, series.note.as_str())));
    canvas
}

fn stairs(points: &[Point], floor: f64, end: f64) -> Vec<Point> {
    let (mut stairs, mut level) = (Vec::new(), floor);
    for &(x, y) in points {
        stairs.extend([(x, level), (x, y)]);
        level = y;
    }
    stairs.push((end, level));
    stairs
}
