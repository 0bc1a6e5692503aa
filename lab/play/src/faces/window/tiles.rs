//! The stamps from which a maze of one topology is drawn at one zoom. Each is centred on its cell.

use tiny_skia::{Path, PathBuilder, Transform};

use super::canvas::{Stamp, push_polygon, stroked};
use crate::{
    faces::view::Dots,
    rules::{Direction, Topology},
};

/// From one column of hexagons to the next, for a height of 1.
pub const HEX_COLUMN: f32 = 0.866;

pub struct Tiles {
    pub topology: Topology,
    pub pitch: Dots,
    pub hedge: Stamp,
    /// By the bits of the open sides.
    pub floors: Vec<Stamp>,
    /// What the hedges cast on each floor.
    pub shadows: Vec<Stamp>,
    /// By the bits of the sides by which the line leaves.
    pub threads: Vec<Stamp>,
    pub guides: Vec<Stamp>,
    /// For a deck that runs north to south, and one that runs east to west.
    pub bridges: [Bridge; 2],
    /// Up and down, each alone and then beside the other.
    pub stairs: [[Stamp; 2]; 2],
}

pub struct Bridge {
    /// Laid over each other, they darken the lower passage towards the deck.
    pub gloom: [Stamp; 3],
    pub deck: Stamp,
    pub planks: Stamp,
    pub rails: Stamp,
}

/// The pitch of cells that are so many pixels high.
pub fn pitch(topology: Topology, height: i32) -> Dots {
    [if topology == Topology::Hex { (height as f32 * HEX_COLUMN).round() as i32 } else { height }, height]
}

impl Tiles {
    pub fn new(topology: Topology, pitch: Dots) -> Self {
        let size = pitch[1] as f32;
        let share = if topology == Topology::Weave { 0.2 } else { 0.11 };
        let cell = Cell { topology, pitch, size, inset: (size * share).round().max(0.5) };
        let each = |stamp: &dyn Fn(u8) -> Stamp| (0..1 << topology.sides().len()).map(stamp).collect();
        let light = Transform::from_translate((size * 0.05).round(), (size * 0.08).round());
        Self {
            topology,
            pitch,
            hedge: Stamp::of(cell.hedge()),
            floors: each(&|sides| Stamp::of(cell.floor(sides, cell.inset))),
            shadows: each(&|sides| {
                let lit = cell.floor(sides, size).and_then(|floor| floor.transform(light));
                Stamp::cut(cell.floor(sides, 0.0), lit)
            }),
            threads: each(&|sides| Stamp::of(cell.line(sides, (size * 0.08).max(1.5)))),
            guides: each(&|sides| Stamp::of(cell.line(sides, (size * 0.17).max(2.0)))),
            bridges: [false, true].map(|is_across| cell.bridge(is_across)),
            stairs: [-1.0, 1.0].map(|way| [cell.stairs(way, 0.0, 0.21), cell.stairs(way, 0.18, 0.15)]),
        }
    }
}

struct Cell {
    topology: Topology,
    pitch: Dots,
    size: f32,
    /// Half the thickness of a hedge.
    inset: f32,
}

impl Cell {
    /// To the middle of the neighbour.
    fn towards(&self, side: Direction) -> [f32; 2] {
        [0, 1].map(|axis| side.offset()[axis] as f32 * self.pitch[axis] as f32)
    }

    /// The ends of a side, clockwise, for an outline that is drawn so far inside the cell's own.
    fn ends(&self, side: Direction, inset: f32) -> [[f32; 2]; 2] {
        let ([x, y], reach) = (self.towards(side), self.size / 2.0 - inset);
        let [x, y] = [x, y].map(|along| along / x.hypot(y) * reach);
        let spread = if self.topology == Topology::Hex { 0.57735 } else { 1.0 };
        [-spread, spread].map(|along| [x - y * along, y + x * along])
    }

    fn hedge(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        push_polygon(
            &mut path,
            self.topology.sides().iter().map(|&side| self.ends(side, -self.inset.ceil())[0]),
        );
        path.finish()
    }

    /// Open sides reach so far beyond the cell.
    fn floor(&self, sides: u8, beyond: f32) -> Option<Path> {
        let mut corners = Vec::new();
        for &side in self.topology.sides() {
            let ([first, last], [x, y]) = (self.ends(side, self.inset), self.towards(side));
            corners.push(first);
            if sides & self.topology.bit(side) != 0 {
                let length = (self.inset + beyond) / x.hypot(y);
                corners.extend([first, last].map(|end| [end[0] + x * length, end[1] + y * length]));
            }
        }
        let mut path = PathBuilder::new();
        push_polygon(&mut path, corners);
        path.finish()
    }

    /// A line that only passes through takes its bend in a curve.
    fn line(&self, sides: u8, width: f32) -> Option<Path> {
        let edges: Vec<_> =
            self.topology.directions_in(sides).map(|side| self.towards(side).map(|far| far / 2.0)).collect();
        let mut line = PathBuilder::new();
        if let [from, to] = edges[..] {
            line.move_to(from[0], from[1]);
            line.cubic_to(from[0] / 4.0, from[1] / 4.0, to[0] / 4.0, to[1] / 4.0, to[0], to[1]);
        } else {
            for [x, y] in edges {
                line.move_to(0.0, 0.0);
                line.line_to(x, y);
            }
        }
        stroked(line, width)
    }

    fn bridge(&self, is_across: bool) -> Bridge {
        let (half, length) = (self.size / 2.0 - self.inset, self.size / 2.0);
        // Each bar is its left, top, right and bottom, on a deck that runs north to south.
        let bars = |bars: &[[f32; 4]]| {
            let mut path = PathBuilder::new();
            for &[left, top, right, bottom] in bars {
                let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
                push_polygon(&mut path, corners.map(|[x, y]| if is_across { [y, x] } else { [x, y] }));
            }
            Stamp::of(path.finish())
        };
        let (rail, seam) = ((self.size * 0.07).round().max(1.0), self.size * 0.012);
        Bridge {
            gloom: [0.14, 0.22, 0.3]
                .map(|far| bars(&[[-half - far * self.size, -half, half + far * self.size, half]])),
            deck: bars(&[[-half, -length, half, length]]),
            planks: bars(
                &[-0.8, -0.4, 0.0, 0.4, 0.8].map(|at| [-half, at * length - seam, half, at * length + seam]),
            ),
            rails: bars(&[[-half - rail, -length, -half, length], [half, -length, half + rail, length]]),
        }
    }

    /// A triangle of three steps that points up for -1 and down for 1, moved aside the same way.
    fn stairs(&self, way: f32, aside: f32, reach: f32) -> Stamp {
        let mut path = PathBuilder::new();
        for (from, to) in [(0.0, 0.26), (0.34, 0.6), (0.68, 1.0)] {
            let corners =
                [(-1.0, from), (1.0, from), (1.0, to), (-1.0, to)].map(|(side, along): (f32, f32)| {
                    [way * aside + side * reach * (1.0 - along), way * reach * (2.0 * along - 1.0)]
                        .map(|share| share * self.size)
                });
            push_polygon(&mut path, corners);
        }
        Stamp::of(path.finish())
    }
}
