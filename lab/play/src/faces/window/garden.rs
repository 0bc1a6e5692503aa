//! The maze in a window, drawn in layers from the hedges up.

use super::{
    canvas::{Area, Canvas, OPAQUE},
    colours::{self, in_light},
    figures,
    tiles::Tiles,
};
use crate::{
    app::{Ground, Scene},
    faces::view::{Dots, View},
    rules::{Direction, Place, Topology},
};

/// Cells smaller than this many pixels have no shadows.
const FINE_FROM: i32 = 14;
/// The mouse and the cheese stay easy to find however far out the view is.
const LEAST_FIGURE: f32 = 22.0;

pub struct Garden<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub tiles: &'a Tiles,
}

impl Garden<'_, '_> {
    pub fn draw(&mut self) {
        let (scene, [width, height]) = (self.scene, self.view.pitch);
        let mut cells = self.view.cells(scene);
        cells.iter_mut().for_each(|(_, corner)| *corner = [corner[0] + width / 2, corner[1] + height / 2]);
        let layer = |garden: &mut Self, draw: fn(&mut Self, Place, Dots)| {
            cells.iter().for_each(|&(cell, middle)| draw(garden, cell, middle));
        };
        let is_beneath = scene.mouse_in_view().is_some_and(|pose| pose.is_beneath);
        layer(self, Self::hedge);
        layer(self, Self::floor);
        if height >= FINE_FROM {
            layer(self, Self::shadow);
        }
        layer(self, |garden, cell, middle| garden.lines(garden.scene.lowest(cell), middle));
        if is_beneath {
            self.mouse(OPAQUE);
        }
        layer(self, Self::bridge);
        layer(self, Self::landmarks);
        self.mouse(if is_beneath { 60 } else { OPAQUE });
    }

    /// The bits of the sides that have stamps, which stairs do not.
    fn flat(&self, sides: u8) -> usize {
        usize::from(sides) % self.tiles.floors.len()
    }

    fn hedge(&mut self, cell: Place, middle: Dots) {
        let colour = in_light(colours::hedge(self.view.level), self.scene.light(cell));
        self.canvas.press(&self.tiles.hedge, middle, colour, OPAQUE);
    }

    fn openings(&self, cell: Place) -> Option<usize> {
        let scene = self.scene;
        let is_solid = [cell, scene.lowest(cell)].iter().all(|&place| scene.ground(place) == Ground::Solid);
        // A bridge brings its own floor.
        let sides = if scene.bridged(cell) == 0 {
            scene.gaps(cell)
        } else {
            scene.maze.open_sides(scene.lowest(cell))
        };
        (!is_solid).then(|| self.flat(sides & !scene.sealed(cell)))
    }

    fn floor(&mut self, cell: Place, middle: Dots) {
        let Some(openings) = self.openings(cell) else { return };
        let colour =
            in_light(colours::of_ground(self.scene.ground(self.scene.lowest(cell))), self.scene.light(cell));
        self.canvas.press(&self.tiles.floors[openings], middle, colour, OPAQUE);
    }

    fn shadow(&mut self, cell: Place, middle: Dots) {
        if let Some(openings) = self.openings(cell) {
            self.canvas.press(&self.tiles.shadows[openings], middle, colours::SHADOW, 48);
        }
    }

    fn lines(&mut self, place: Place, middle: Dots) {
        let (thread, guide) = (self.flat(self.scene.thread(place)), self.flat(self.scene.guide(place)));
        self.canvas.press(&self.tiles.threads[thread], middle, colours::THREAD, OPAQUE);
        self.canvas.press(&self.tiles.guides[guide], middle, colours::GUIDE, OPAQUE);
    }

    fn bridge(&mut self, cell: Place, middle: Dots) {
        let (lower, light) = (self.scene.bridged(cell), self.scene.light(cell));
        if lower == 0 {
            return;
        }
        let bridge = &self.tiles.bridges[usize::from(lower & Topology::Weave.bit(Direction::North) != 0)];
        let deck = match self.scene.ground(cell) {
            Ground::Bare | Ground::Walked => colours::DECK,
            ground => colours::of_ground(ground),
        };
        bridge.gloom.iter().for_each(|gloom| self.canvas.press(gloom, middle, colours::SHADOW, 36));
        self.canvas.press(&bridge.deck, middle, in_light(deck, light), OPAQUE);
        self.canvas.press(&bridge.planks, middle, colours::RAIL, 130);
        self.canvas.press(&bridge.rails, middle, in_light(colours::RAIL, light), OPAQUE);
        self.lines(cell, middle);
    }

    fn landmarks(&mut self, cell: Place, middle: Dots) {
        let (scene, maze) = (self.scene, self.scene.maze);
        self.stairs(cell, middle);
        if scene.has_goal(cell) {
            let (outside, centre) = (scene.door(cell).map_or([0.0; 2], Direction::offset), maze.centre(cell));
            let at = self.view.dot([0, 1].map(|axis| centre[axis] + outside[axis] * 1.05));
            figures::cheese(self.canvas, at, self.figure_size());
        }
    }

    fn stairs(&mut self, cell: Place, middle: Dots) {
        let (size, has_both) = (self.view.pitch[1], self.scene.stairs(cell).count() == 2);
        for (way, is_route) in self.scene.stairs(cell) {
            let index = usize::from(way == Direction::Down);
            let mut colour = [colours::UP, colours::DOWN][index];
            // Stairs on the route are white on its colour.
            if is_route {
                let mut plate = Area { at: middle, size: [0, 0] }.grown(size * 37 / 100);
                if has_both {
                    plate.size[0] /= 2;
                    plate.at[0] += index as i32 * plate.size[0];
                }
                self.canvas.fill_rounded(plate, size / 8, colours::GUIDE);
                colour = colours::TEXT;
            }
            let stamp = &self.tiles.stairs[index][usize::from(has_both)];
            self.canvas.press(stamp, middle, in_light(colour, self.scene.light(cell)), OPAQUE);
        }
    }

    fn mouse(&mut self, cover: u8) {
        if let Some(pose) = self.scene.mouse_in_view() {
            figures::mouse(self.canvas, self.view.dot(pose.at), self.figure_size(), &pose, cover);
        }
    }

    fn figure_size(&self) -> f32 {
        (self.view.pitch[1] as f32).max(LEAST_FIGURE)
    }
}
