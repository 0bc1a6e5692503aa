//! The maze in a terminal. Every mark has a character of its own, so nothing rests on colour alone.

use ratatui::style::Modifier;

use super::{
    Colours, blocks,
    colours::{self, in_light},
    sheet::Sheet,
    walls::{Pattern, Walls},
};
use crate::{
    app::{Ground, Scene},
    faces::view::{Dots, View},
    rules::{Direction, Place, Topology},
};

/// A weave's passages have walls of their own from this many rows a cell.
const PIPE_ROWS: i32 = 3;

pub fn view(scene: &Scene, room: Dots, colours: Colours) -> View {
    let (pitches, usual): (&[Dots], _) = match scene.maze.topology {
        Topology::Square if colours != Colours::None => {
            (&[blocks::PITCH, [3, 2], [4, 2], [6, 3], [8, 4]], 2..=4)
        }
        Topology::Square | Topology::ThreeD => (&[[3, 2], [4, 2], [6, 3], [8, 4]], 1..=3),
        Topology::Weave => (&[[4, 2], [6, 3], [10, 5]], 1..=2),
        Topology::Hex => (&[[2, 2], [3, 2], [4, 2], [7, 4]], 2..=3),
    };
    View::new(scene, room, pitches[View::zoom(scene, room, pitches, usual)])
}

pub fn draw(sheet: &mut Sheet, scene: &Scene, view: &View) {
    let pattern = match scene.maze.topology {
        _ if view.pitch == blocks::PITCH => return blocks::draw(sheet, scene, view),
        Topology::Hex => Pattern::Hexagons,
        Topology::Weave if view.pitch[1] >= PIPE_ROWS => Pattern::Pipes,
        _ => Pattern::Boxes,
    };
    let cells = view.cells(scene);
    let mut chart = Chart { sheet, scene, view, walls: Walls::new(pattern, view.pitch, view.room) };
    for layer in [Chart::hedge, Chart::floor, Chart::lower_lines, Chart::bridge, Chart::walls] {
        cells.iter().for_each(|&(cell, corner)| layer(&mut chart, cell, corner));
    }
    chart.walls.join(chart.sheet);
    cells.iter().for_each(|&(cell, corner)| chart.landmarks(cell, corner));
    chart.mouse();
}

struct Chart<'a, 'b> {
    sheet: &'a mut Sheet<'b>,
    scene: &'a Scene<'a>,
    view: &'a View,
    walls: Walls,
}

impl Chart<'_, '_> {
    fn middle(&self, [x, y]: Dots) -> Dots {
        let [across, down] = self.walls.middle();
        [x + across, y + down]
    }

    fn hedge(&mut self, cell: Place, corner: Dots) {
        self.walls.hedge(self.sheet, corner, in_light(colours::HEDGE, self.scene.light(cell)));
    }

    fn floor(&mut self, cell: Place, corner: Dots) {
        let (ground, light) = (self.scene.ground(self.scene.lowest(cell)), self.scene.light(cell));
        if ground == Ground::Solid {
            return self.walls.solid(self.sheet, corner);
        }
        let colour = in_light(colours::of_ground(ground), light);
        self.walls.floor(self.sheet, corner, self.scene.gaps(cell), ' ', colour);
    }

    fn lower_lines(&mut self, cell: Place, corner: Dots) {
        self.lines(self.scene.lowest(cell), corner);
    }

    fn bridge(&mut self, cell: Place, corner: Dots) {
        if self.scene.bridged(cell) != 0 {
            let deck = in_light(colours::DECK, self.scene.light(cell));
            self.walls.floor(self.sheet, corner, self.scene.maze.open_sides(cell), ' ', deck);
            self.lines(cell, corner);
        }
    }

    fn walls(&mut self, cell: Place, corner: Dots) {
        self.walls.raise(self.sheet, self.scene, cell, corner);
    }

    fn lines(&mut self, place: Place, corner: Dots) {
        let (scene, middle) = (self.scene, self.middle(corner));
        match scene.ground(place) {
            Ground::Searched(_) => self.sheet.put(middle, '∘', colours::FAINT),
            Ground::Discarded => self.sheet.put(middle, '×', colours::FAINT),
            Ground::Head => self.sheet.put(middle, '●', colours::MOUSE),
            Ground::Solid | Ground::Bare | Ground::Walked => {}
        }
        let thread = scene.thread(place) & !scene.guide(place);
        for (sides, letter, colour) in
            [(thread, '·', colours::THREAD), (scene.guide(place), '•', colours::GUIDE)]
        {
            for side in scene.maze.topology.directions_in(sides) {
                let [across, down] =
                    [0, 1].map(|axis| (side.offset()[axis] * f64::from(self.view.pitch[axis])) as i32);
                let dots = (across.abs() / 2).max(down.abs()).max(1);
                for dot in 0..=dots / 2 {
                    let at = [
                        middle[0] + (across * dot).div_euclid(dots),
                        middle[1] + (down * dot).div_euclid(dots),
                    ];
                    self.sheet.put(at, letter, colour);
                }
            }
        }
    }

    fn landmarks(&mut self, cell: Place, corner: Dots) {
        let (scene, [x, y]) = (self.scene, self.middle(corner));
        self.stairs(cell, [x, y]);
        if scene.has_goal(cell) {
            self.sheet.write([x, y], "★", colours::GOLD, Modifier::BOLD);
        }
        // The mouse leaves over the sign.
        let is_leaving = scene.mouse.is_some_and(|pose| pose.place == cell);
        if let Some(door) = scene.door(cell).filter(|_| !is_leaving) {
            let ([across, down], [width, height]) = (door.offset(), self.view.pitch.map(f64::from));
            let at = [x + (across * (width / 2.0 + 3.0) - 1.5).round() as i32, y + (down * height) as i32];
            self.sheet.write(at, "EXIT", colours::GOLD, Modifier::BOLD);
        }
    }

    /// On either side of the middle, so that neither the mouse nor a line hides them.
    fn stairs(&mut self, cell: Place, [x, y]: Dots) {
        for (way, is_route) in self.scene.stairs(cell) {
            let (x, sign, colour) = match way {
                Direction::Up => (x - i32::from(self.view.pitch[0] > 3), "▲", colours::UP),
                _ => (x + 1, "▼", colours::DOWN),
            };
            let modifier = if is_route { Modifier::REVERSED } else { Modifier::empty() };
            self.sheet.write([x, y], sign, in_light(colour, self.scene.light(cell)), modifier);
        }
    }

    fn mouse(&mut self) {
        let Some(pose) = self.scene.mouse_in_view() else { return };
        let [x, y] = self.middle(self.view.corner_at(pose.at));
        if pose.is_beneath {
            return self.sheet.write([x, y], "◌", colours::MOUSE, Modifier::empty());
        }
        // The nose and the tail give way to walls and stairs.
        let ends = match pose.heading.offset()[0] {
            ..0.0 => ['<', '~'],
            0.0 => ['(', ')'],
            _ => ['~', '>'],
        };
        for (x, letter) in [x - 1, x + 1].into_iter().zip(ends) {
            if self.sheet.cell([x, y]).is_some_and(|cell| matches!(cell.symbol(), " " | "·" | "•")) {
                self.sheet.write([x, y], &letter.to_string(), colours::MOUSE, Modifier::BOLD);
            }
        }
        self.sheet.write([x, y], "@", colours::MOUSE, Modifier::BOLD | Modifier::REVERSED);
    }
}
