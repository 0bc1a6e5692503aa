//! Where the cells of one level lie on a screen. Only those in view are ever listed, so a frame costs the same in a
//! maze of any size. A dot is a pixel or a character.

use std::ops::RangeInclusive;

use crate::{
    app::{Overview, Scene},
    rules::{Light, Maze, Place},
};

/// A position or a size in dots.
pub type Dots = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// From one cell to the next.
    pub pitch: Dots,
    /// The top left corner of the maze, measured from that of the room. It is whole, but may be too far for `Dots`.
    pub origin: [f64; 2],
    pub room: Dots,
    pub level: u32,
}

impl View {
    /// Which of a face's pitches to use. Unless the player zooms, it is the largest of `usual` that shows the whole
    /// maze; while an algorithm is watched, it may be smaller still.
    pub fn zoom(scene: &Scene, room: Dots, pitches: &[Dots], usual: RangeInclusive<usize>) -> usize {
        let extent = scene.maze.extent();
        let fits = |pitch: &Dots| {
            (0..2).all(|axis| (extent[axis] + 1.5) * f64::from(pitch[axis]) <= f64::from(room[axis]))
        };
        let least = if scene.is_show() { 0 } else { *usual.start() };
        let fitting = pitches.iter().rposition(fits).unwrap_or(0);
        scene.camera.zoom(fitting.clamp(least, *usual.end()), 0..=pitches.len() - 1)
    }

    pub fn new(scene: &Scene, room: Dots, pitch: Dots) -> Self {
        let span = [0, 1].map(|axis| f64::from(room[axis]) / f64::from(pitch[axis]));
        let corner = scene.camera.corner(scene.maze.extent(), span);
        let origin = [0, 1].map(|axis| (-corner[axis] * f64::from(pitch[axis])).round());
        Self { pitch, origin, room, level: scene.camera.level() }
    }

    /// The dot at a point that is given in columns and rows.
    pub fn dot(&self, point: [f64; 2]) -> Dots {
        [0, 1].map(|axis| (self.origin[axis] + point[axis] * f64::from(self.pitch[axis])).round() as i32)
    }

    /// The point, in columns and rows, at a dot.
    pub fn point(&self, dot: Dots) -> [f64; 2] {
        [0, 1].map(|axis| (f64::from(dot[axis]) - self.origin[axis]) / f64::from(self.pitch[axis]))
    }

    /// The top left and bottom right of the room, in columns and rows.
    pub fn corners(&self) -> [[f64; 2]; 2] {
        [[0, 0], self.room].map(|dot| self.point(dot))
    }

    /// The cells to draw, each with its top left corner: those in view or just beyond it that fog does not hide.
    /// What is lit comes last, so that it goes over what is only remembered.
    pub fn cells(&self, scene: &Scene) -> Vec<(Place, Dots)> {
        let ([first, last], size) = (self.corners(), scene.maze.size);
        let range = |axis: usize, side: u32| (first[axis] - 2.0) as u32..side.min((last[axis] + 2.0) as u32);
        let row = |y| range(0, size.width).map(move |x| x + size.width * (y + size.height * self.level));
        let shown = range(1, size.height).flat_map(row).filter(|&cell| scene.light(cell) != Light::Hidden);
        let mut cells: Vec<_> = shown.map(|cell| (cell, self.corner_at(scene.maze.centre(cell)))).collect();
        cells.sort_by_key(|&(cell, _)| scene.light(cell) == Light::Lit);
        cells
    }

    /// The top left corner of a cell with this middle.
    pub fn corner_at(&self, middle: [f64; 2]) -> Dots {
        self.dot(middle.map(|along| along - 0.5))
    }

    /// The cell whose middle is nearest a dot, if the dot is on the maze or just outside its wall.
    pub fn cell_at(&self, maze: &Maze, dot: Dots) -> Option<Place> {
        let [x, y] = self.point(dot);
        let near =
            (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [x.floor() as i64 + dx, y.floor() as i64 + dy]));
        let distance = |cell: &Place| {
            let [column, row] = maze.centre(*cell);
            ((column - x) * f64::from(self.pitch[0])).hypot((row - y) * f64::from(self.pitch[1]))
        };
        let cells = near.filter_map(|[x, y]| maze.cell_at([x, y, self.level.into()]));
        cells.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// What a minimap should show. There is none when the whole level is in view.
    pub fn minimap<'a>(&self, scene: &'a Scene) -> Option<&'a Overview> {
        let end = self.dot(scene.maze.extent());
        let shows_all = (0..2).all(|axis| self.origin[axis] >= 0.0 && end[axis] < self.room[axis]);
        scene.minimap().filter(|_| !shows_all)
    }
}
