//! Ratios with their intervals, one to a line.

use plotters::style::{Color, text_anchor::HPos};

use super::{
    Axis, Canvas, Look, Unit, WIDTH,
    canvas::{INK, QUIET},
    typeset,
};
use crate::words::units;

const PITCH: f64 = 20.0;
const LABEL_ROOM: f64 = 185.0;
/// An interval widens the axis by no more than this factor; the rest of it runs off the edge.
const REACH: f64 = 2.0;

pub struct Tree<'a> {
    pub name: &'a str,
    pub look: Look,
    /// What to allow for, such as that it solved fewer.
    pub note: String,
    pub ratio: f64,
    pub interval: Option<(f64, f64)>,
}

pub fn forest(trees: &[Tree], axis_title: &str) -> Canvas {
    let label =
        |tree: &Tree| typeset::fitted(tree.name, LABEL_ROOM - typeset::width(&tree.note)) + &tree.note;
    let left = typeset::widest(trees.iter().map(label)) + 12.0;
    let right = WIDTH - typeset::widest(trees.iter().map(|tree| units::factor(tree.ratio))) - 12.0;
    let ends = trees.iter().flat_map(|tree| {
        let (low, high) = tree.interval.unwrap_or((tree.ratio, tree.ratio));
        [1.0, low.max(tree.ratio / REACH), high.min(tree.ratio * REACH)]
    });
    let (x, y) = (Axis::logarithmic(axis_title, Unit::Factor, ends), Axis::linear("", Unit::Count, []));

    let mut canvas = Canvas::default();
    let plot = canvas.plot_between((left, right), x, y, PITCH * trees.len() as f64);
    let across = |ratio: f64| plot.at((ratio, 0.0)).0;
    canvas.line([(across(1.0), plot.top_left.1), (across(1.0), plot.bottom_right.1)], QUIET, 1.0);
    for (index, tree) in trees.iter().enumerate() {
        let (y, colour) = (plot.top_left.1 + PITCH * (index as f64 + 0.5), tree.look.colour());
        canvas.group(tree.name, |canvas| {
            canvas.text(
                &label(tree),
                (left - 10.0, y),
                HPos::Right,
                if tree.note.is_empty() { INK } else { QUIET },
            );
            canvas.line([(across(1.0), y), (across(tree.ratio), y)], colour.mix(0.2), 12.0);
            if let Some((low, high)) = tree.interval {
                canvas.line([(across(low), y), (across(high), y)], INK, 1.0);
                // A whisker that runs off the edge has no cap.
                let inside = plot.top_left.0 + 0.5..plot.bottom_right.0 - 0.5;
                for end in [low, high].into_iter().filter(|&end| inside.contains(&across(end))) {
                    canvas.line([(across(end), y - 3.5), (across(end), y + 3.5)], INK, 1.0);
                }
            }
            tree.look.mark(canvas, (across(tree.ratio), y), 4.2);
            canvas.text(&units::factor(tree.ratio), (WIDTH - 2.0, y), HPos::Right, QUIET);
        });
    }
    canvas
}
