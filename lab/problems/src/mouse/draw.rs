//! A mouse's maze as a picture and as text.

use std::collections::HashSet;

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query};
use pathlab_draw::{Draw, Picture, colour};

use super::model::{Maze, Position, START, is_edge, middle_of};

const PITCH: f32 = 32.0;
const MARGIN: f32 = 8.0;

/// Where a position is in the picture, whose y runs downwards.
pub fn pixel_at(maze: &Maze, [x, y]: Position) -> [f32; 2] {
    [x, 2 * maze.size.height - y].map(|half_cells| MARGIN + half_cells as f32 * PITCH / 2.0)
}

/// The two ends of the wall on an edge.
pub fn wall_ends(maze: &Maze, [x, y]: Position) -> [f32; 4] {
    let posts = if x % 2 == 0 { [[x, y - 1], [x, y + 1]] } else { [[x - 1, y], [x + 1, y]] };
    let [[x0, y0], [x1, y1]] = posts.map(|post| pixel_at(maze, post));
    [x0, y0, x1, y1]
}

impl Draw for Maze {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let mut body = String::new();
        for middle in
            self.all_cells().map(middle_of).filter(|&middle| middle == START || self.is_goal(middle))
        {
            let [x, y] = pixel_at(self, middle).map(|along| along - PITCH / 2.0);
            let fill = if self.is_goal(middle) { colour::GOAL } else { colour::START };
            body += &format!(
                r#"<rect x="{x}" y="{y}" width="{PITCH}" height="{PITCH}" fill="{fill}" opacity="0.25"/>"#
            );
        }
        let walls = self.positions().filter(|&position| is_edge(position) && self.is_blocked(position));
        let outline: String = walls
            .map(|wall| wall_ends(self, wall))
            .map(|[x0, y0, x1, y1]| format!("M{x0} {y0}L{x1} {y1}"))
            .collect();
        body += &format!(
            r#"<path d="{outline}" stroke="{}" stroke-width="3" stroke-linecap="square"/>"#,
            colour::INK
        );

        let stops = overlay.path.iter().filter_map(|&place| self.position_of(place));
        let points: String =
            stops.map(|stop| pixel_at(self, stop)).map(|[x, y]| format!("{x},{y} ")).collect();
        if !points.is_empty() {
            body += &format!(
                r#"<polyline points="{points}" fill="none" stroke="{}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"/>"#,
                colour::ROUTE
            );
        }
        let [width, height] =
            [self.size.width, self.size.height].map(|cells| cells as f32 * PITCH + 2.0 * MARGIN);
        Ok(Picture { width, height, pitch: PITCH, body })
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        Some(pixel_at(self, self.position_of(place)?))
    }

    fn sketch(&self, _: &Query, path: &[Place]) -> String {
        posts(self, path)
    }
}

/// The maze in the text format of the contest collections, which mms opens too. A run is drawn with dots.
pub fn posts(maze: &Maze, stops: &[Place]) -> String {
    let passed = |leg: &[Place]| {
        let (from, to) =
            (maze.position_of(leg[0]).filter(|&from| !maze.is_blocked(from))?, maze.position_of(leg[1])?);
        let (heading, half_steps) = maze.move_between(from, to)?;
        Some(maze.ray(from, heading).take(half_steps))
    };
    let run: HashSet<Position> = stops.windows(2).filter_map(passed).flatten().collect();
    let letters = |position @ [x, y]: Position| match (x % 2, y % 2) {
        (0, 0) => "o",
        (0, _) if maze.is_blocked(position) => "|",
        (0, _) if run.contains(&position) => ".",
        (0, _) => " ",
        _ if maze.is_blocked(position) => "---",
        _ if position == START => " S ",
        (_, 1) if maze.is_goal(position) => " G ",
        _ if run.contains(&position) => " . ",
        _ => "   ",
    };
    let line = |y| (0..=2 * maze.size.width).map(move |x| letters([x, y])).chain(["\n"]);
    (0..=2 * maze.size.height).rev().flat_map(line).collect()
}
