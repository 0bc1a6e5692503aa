//! A grid as a picture.

use std::fmt::Write;

use anyhow::{Result, ensure};
use pathlab_core::{
    Overlay, Place,
    picture::{Picture, colour},
};
use pathlab_sdk::grid::cell;

use super::model::Grid;

const MOST_CELLS: usize = 1 << 24;
const MARGIN: f32 = 10.0;

/// Small grids get large cells. It is a whole number, so that cells meet without seams.
fn pitch(grid: &Grid) -> f32 {
    (1024 / grid.width.max(grid.height)).clamp(1, 24) as f32
}

pub fn centre(grid: &Grid, place: Place) -> Option<[f32; 2]> {
    grid.has(place).then(|| grid.spot(place).map(|along| MARGIN + (along as f32 + 0.5) * pitch(grid)))
}

pub fn draw(grid: &Grid, overlay: &Overlay) -> Result<Picture> {
    let (width, height, pitch, ink) = (grid.width, grid.height, pitch(grid), colour::INK);
    ensure!(
        grid.cells().len() <= MOST_CELLS,
        "{width}x{height} is past the limit of {MOST_CELLS} cells for a picture"
    );
    let mut body = format!(
        "<g transform=\"translate({MARGIN} {MARGIN}) scale({pitch})\" fill=\"none\" stroke=\"{ink}\">\
         <rect width=\"{width}\" height=\"{height}\" stroke-width=\"{}\"/><path d=\"{}\"/></g>\n",
        1.0 / pitch,
        blocked_runs(grid)?
    );
    let route: Vec<_> = overlay.path.iter().filter_map(|&place| centre(grid, place)).collect();
    if !route.is_empty() {
        let points: Vec<_> = route.iter().map(|[x, y]| format!("{x},{y}")).collect();
        writeln!(
            body,
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-linejoin=\"round\"/>",
            points.join(" "),
            colour::ROUTE,
            (pitch / 4.0).max(3.0)
        )?;
    }
    let ends = overlay.query.map(|query| [(query.start, colour::START), (query.goals[0], colour::GOAL)]);
    for (place, fill) in ends.into_iter().flatten() {
        if let Some([x, y]) = centre(grid, place) {
            writeln!(
                body,
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"8\" fill=\"{fill}\" stroke=\"{}\"/>",
                colour::PAPER
            )?;
        }
    }
    // A place that does not exist is marked where the path was last seen.
    let before_fault = overlay.fault.and_then(|index| overlay.path.get(..=index)).unwrap_or_default();
    if let Some([x, y]) = before_fault.iter().rev().find_map(|&place| centre(grid, place)) {
        let ring = format!("fill=\"none\" stroke=\"{}\" stroke-width=\"3\"", colour::FAULT);
        writeln!(body, "<circle cx=\"{x}\" cy=\"{y}\" r=\"11\" {ring}/>")?;
    }
    let [width, height] = [width, height].map(|cells| cells as f32 * pitch + 2.0 * MARGIN);
    Ok(Picture { width, height, pitch, body })
}

/// Path data with a stroke along each run of blocked cells.
fn blocked_runs(grid: &Grid) -> Result<String> {
    let mut data = String::new();
    for (y, row) in grid.rows().enumerate() {
        write!(data, "M0 {y}.5")?;
        for run in row.chunk_by(|a, b| a == b) {
            match run[0] {
                cell::OPEN => write!(data, "m{} 0", run.len())?,
                _ => write!(data, "h{}", run.len())?,
            }
        }
    }
    Ok(data)
}

#[cfg(test)]
mod tests {
    use pathlab_core::Query;

    use super::*;

    #[test]
    fn a_wrong_path_is_drawn_as_far_as_it_exists() {
        let (grid, query) = (Grid::from_rows(&[".@@", "..."]), Query::between(0, 5));
        let overlay = Overlay { query: Some(&query), path: &[0, 3, 99], fault: Some(2) };
        let picture = draw(&grid, &overlay).unwrap();
        for part in ["M0 0.5m1 0h2M0 1.5m3 0", "points=\"22,22 22,46\"", "cx=\"22\" cy=\"46\" r=\"11\""] {
            assert!(picture.body.contains(part), "{part} in {}", picture.body);
        }
        assert!(picture.png().is_ok());
    }
}
