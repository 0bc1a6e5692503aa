//! A grid as a picture.

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query};
use pathlab_draw::{Draw, Picture, colour};
use pathlab_sdk::grid::cell;

use super::{model::Grid, sketch};
use crate::shared::canvas::{self, Canvas, MARGIN, append};

const MOST_CELLS: usize = 1 << 24;

fn pitch(grid: &Grid) -> f32 {
    canvas::pitch(grid.size(), 24.0)
}

/// Cells to paint in a colour of their own.
pub struct Layer {
    pub colour: &'static str,
    pub meaning: &'static str,
    /// Path data, in cells, with a stroke along the middle of each.
    pub data: String,
}

impl Draw for Grid {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        picture_with(self, overlay, &format!("{} cells", self.size()), &[])
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        canvas::square_centre(self.size(), pitch(self), place)
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, query, path)
    }
}

pub fn picture_with(grid: &Grid, overlay: &Overlay, caption: &str, layers: &[Layer]) -> Result<Picture> {
    let (width, height, pitch, ink) = (grid.width, grid.height, pitch(grid), colour::INK);
    let mut canvas = Canvas::new(grid, pitch, MOST_CELLS)?;
    canvas.add(format_args!(
        "<g transform=\"translate({MARGIN} {MARGIN}) scale({pitch})\" fill=\"none\" stroke=\"{ink}\">\
         <rect width=\"{width}\" height=\"{height}\" stroke-width=\"{}\"/><path d=\"{}\"/></g>",
        1.0 / pitch,
        blocked_runs(grid)
    ));
    let mut key = vec![(ink, "blocked")];
    for Layer { colour, meaning, data } in layers.iter().filter(|layer| !layer.data.is_empty()) {
        canvas.add(format_args!(
            r#"<path transform="translate({MARGIN} {MARGIN}) scale({pitch})" stroke="{colour}" d="{data}"/>"#
        ));
        key.push((colour, meaning));
    }
    canvas.route(overlay.path, |_, _| false);
    canvas.marks(overlay);
    key.extend(canvas::overlay_key(overlay, "goal"));
    Ok(canvas.finish([width, height].map(|side| side as f32 * pitch), caption, &key))
}

/// Path data with a stroke along each run of blocked cells, which is far shorter than their outlines.
fn blocked_runs(grid: &Grid) -> String {
    let mut data = String::new();
    for (y, row) in grid.rows().enumerate() {
        append(&mut data, format_args!("M0 {y}.5"));
        for run in row.chunk_by(|a, b| a == b) {
            match run[0] {
                cell::OPEN => append(&mut data, format_args!("m{} 0", run.len())),
                _ => append(&mut data, format_args!("h{}", run.len())),
            }
        }
    }
    data
}
