//! The task `adjacent`. No map is built for it, so the map may have any size.

use anyhow::Result;
use pathlab_core::Source;

use super::header::{Items, Mention};
use crate::treasure::hexagons::{is_within, neighbours};

/// Reads points and a size, and gives a line of neighbours for each point.
pub fn adjacent(source: &Source) -> Result<String> {
    let mut items = Items::new(source);
    let (points, sides) = (items.list("point")?, items.sides()?);
    items.expect_end(sides)?;
    let mut text = String::new();
    for Mention { pair, .. } in points {
        if is_within(sides.pair, pair) {
            text.extend(neighbours(sides.pair, pair).map(|[x, y]| format!("({x}, {y}) ")));
        }
        text.push('\n');
    }
    Ok(text)
}
