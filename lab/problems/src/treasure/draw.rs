//! A picture of a map: the deeper the sea, the darker its blue.

use std::collections::HashSet;

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query, Size, text};
use pathlab_draw::{Draw, Picture, colour};

use super::{
    model::{AIRPORT, Move, Task, TreasureMap, is_treasure},
    sketch,
};
use crate::shared::canvas::{self, CRISP, Canvas, MARGIN, append};

const MOST_CELLS: usize = 1 << 22;
/// The shades of sea. Those of bare land and of treasure follow them.
const SHADES: usize = 14;
const LAND: &str = "#d9dfb0";
const GOLD: &str = "#f0bf3a";
/// A quarter of a hexagon's width, for a height of 1.
const QUARTER: f32 = 0.288_675;
/// Below this pitch, tiles are too small for words.
const LEGIBLE: f32 = 24.0;

/// The height of a hexagon.
fn pitch(size: Size) -> f32 {
    canvas::pitch(size, 48.0)
}

fn middle(size: Size, place: Place) -> [f32; 2] {
    let (x, row) = (place % size.width, place / size.width);
    [(3 * x + 2) as f32 * QUARTER, (2 * row + 1 + x % 2) as f32 / 2.0].map(|at| MARGIN + at * pitch(size))
}

impl Draw for TreasureMap {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let (size, pitch) = (self.size, pitch(self.size));
        let mut canvas = Canvas::new(self, pitch, MOST_CELLS)?;
        // The answer to a value is a label for each tile, which is no route.
        let overlay = &if self.task == Task::Value { Overlay::default() } else { *overlay };
        let deepest = self.greatest_depth();
        let shade = |tile: i32| match tile {
            ..0 => ((f64::from(-tile - 1) / f64::from(deepest.max(100))).sqrt() * SHADES as f64) as usize,
            _ => SHADES + usize::from(is_treasure(tile)),
        };
        let mut fills = canvas::shades([206, 234, 246], [22, 66, 122], SHADES);
        fills.extend([LAND, GOLD].map(String::from));
        draw_tiles(&mut canvas, self, shade, &fills);

        canvas.route(overlay.path, |from, to| matches!(self.move_between(from, to), Some(Move::Fly(_))));
        if pitch >= LEGIBLE {
            label_tiles(&mut canvas, self, overlay.path, |tile| (SHADES / 2..SHADES).contains(&shade(tile)));
        }
        for &airport in &self.airports {
            draw_airport(
                &mut canvas,
                middle(size, airport),
                (pitch * 0.34).max(if self.airports.len() > 500 { 2.5 } else { 6.0 }),
            );
        }
        canvas.marks(overlay);

        let deep = format!("depth {deepest}");
        let mut key = Vec::new();
        if deepest > 0 {
            key.extend([(fills[0].as_str(), "shallow sea"), (&fills[shade(-deepest)], &deep)]);
        }
        key.extend([(LAND, "land"), (GOLD, "treasure"), (colour::INK, "airport")]);
        key.extend(canvas::overlay_key(overlay, "end"));
        let extent = [(3 * size.width + 1) as f32 * QUARTER * pitch, (size.height as f32 + 0.5) * pitch];
        Ok(canvas.finish(extent, &caption(self, overlay.path), &key))
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        ((place as usize) < self.tiles.len()).then(|| middle(self.size, place))
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, query, path)
    }
}

/// Writes each depth and treasure, on a disc where the route would cross it.
fn label_tiles(canvas: &mut Canvas, map: &TreasureMap, path: &[Place], is_dark: impl Fn(i32) -> bool) {
    let (pitch, route) = (pitch(map.size), path.iter().collect::<HashSet<_>>());
    for (place, &tile) in (0..).zip(&map.tiles).filter(|&(_, &tile)| tile != 0 && tile != AIRPORT) {
        let (at, is_on_route) = (middle(map.size, place), route.contains(&place));
        if is_on_route {
            canvas.disc(at, if tile > 0 { GOLD } else { colour::PAPER });
        }
        let digits = text::shortened(map.number(place).trim_start_matches('-'), 7);
        let ink = if is_dark(tile) && !is_on_route { colour::PAPER } else { colour::INK };
        canvas.label(at, pitch * (1.1 / digits.len() as f32).min(0.27), ink, digits);
    }
}

fn caption(map: &TreasureMap, path: &[Place]) -> String {
    let about = format!("{} tiles, {}", map.size, text::count(map.airports.len(), "airport"));
    let moves: Option<Vec<Move>> = path.windows(2).map(|pair| map.move_between(pair[0], pair[1])).collect();
    let Some(moves) = moves.filter(|moves| !moves.is_empty()) else { return about };
    let minutes = moves.iter().fold(0u64, |sum, legal| sum.saturating_add(legal.minutes()));
    match moves.iter().filter(|legal| matches!(legal, Move::Fly(_))).count() {
        0 => format!("{about}, route of {minutes} minutes"),
        flights => {
            format!("{about}, route of {minutes} minutes with {} (dashed)", text::count(flights, "flight"))
        }
    }
}

/// One path for each shade, in units of a quarter of a hexagon's width and half its height.
fn draw_tiles(canvas: &mut Canvas, map: &TreasureMap, shade: impl Fn(i32) -> usize, fills: &[String]) {
    let (width, pitch) = (map.size.width as usize, pitch(map.size));
    let mut outlines = vec![String::new(); fills.len()];
    for x in 0..width {
        let column: Vec<usize> = map.tiles[x..].iter().step_by(width).map(|&tile| shade(tile)).collect();
        let mut top = x % 2;
        // Hexagons of a few pixels cannot be told from rectangles, and a run of rectangles is one shape.
        for run in column.chunk_by(|a, b| a == b && pitch < 5.0) {
            let (outline, height) = (&mut outlines[run[0]], 2 * run.len());
            if pitch < 5.0 {
                append(outline, format_args!("M{}.5 {top}h3v{height}h-3z", 3 * x));
            } else {
                append(outline, format_args!("M{} {top}h2l1 1-1 1h-2l-1-1z", 3 * x + 1));
            }
            top += height;
        }
    }
    let style = match pitch >= LEGIBLE / 2.0 {
        true => format!(r#"stroke="{}" stroke-width="0.05" stroke-opacity="0.6""#, colour::PAPER),
        false => CRISP.to_owned(),
    };
    canvas.ground([pitch * QUARTER, pitch / 2.0], &style, &outlines, fills);
}

fn draw_airport(canvas: &mut Canvas, [x, y]: [f32; 2], radius: f32) {
    const SHAPE: &str = "M0-8l1.2 1.5v4l6.3 4v1.7l-6.3-1.9v3.4l2 1.6v1.2l-3.2-1-3.2 1v-1.2l2-1.6v-3.4l-6.3 1.9v-1.7l6.3-4v-4z";
    let (scale, ink, paper) = (radius / 10.5, colour::INK, colour::PAPER);
    canvas.add(format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{ink}"/>"#));
    if radius >= 6.0 {
        canvas.add(format_args!(
            r#"<path d="{SHAPE}" transform="translate({x:.1} {y:.1}) scale({scale:.2})" fill="{paper}"/>"#
        ));
    }
}
