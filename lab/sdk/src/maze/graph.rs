//! A maze as a graph, with a type for each topology.

use super::{Maze, Topology, cell};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable, Variant};

impl Searchable for Maze {
    const KIND: GraphKind = GraphKind { unit_costs: true, deadlines: false };
    type Tables = ();

    fn tables(&self) {}

    #[inline]
    fn with_graph<T: GraphTask>(&self, _: &(), task: T) -> T::Output {
        match self.topology() {
            Topology::Square => task.run(&View::<SQUARE>::of(self)),
            Topology::Hex => task.run(&View::<HEX>::of(self)),
            Topology::Weave => task.run(&View::<WEAVE>::of(self)),
            Topology::ThreeD => task.run(&View::<THREE_D>::of(self)),
        }
    }
}

const SQUARE: u32 = pathlab_abi::PATHLAB_MAZE_SQUARE;
const HEX: u32 = pathlab_abi::PATHLAB_MAZE_HEX;
const WEAVE: u32 = pathlab_abi::PATHLAB_MAZE_WEAVE;
const THREE_D: u32 = pathlab_abi::PATHLAB_MAZE_3D;

struct View<'a, const TOPOLOGY: u32> {
    cells: &'a [u8],
    width: u32,
    level: u32,
    /// What each side adds to a place, in even and in odd columns.
    steps: [[u32; 8]; 2],
}

impl<'a, const TOPOLOGY: u32> View<'a, TOPOLOGY> {
    #[inline]
    fn of(maze: &'a Maze) -> Self {
        debug_assert_eq!(maze.topology().tag(), TOPOLOGY);
        let (row, level) = (maze.width() as i32, (maze.width() * maze.height()) as i32);
        let steps = match TOPOLOGY {
            HEX => [[-row, 1 - row, 1, row, -1, -1 - row, 0, 0], [-row, 1, 1 + row, row, row - 1, -1, 0, 0]],
            _ => [[-row, 1, row, -1, level, -level, 0, 0]; 2],
        };
        let steps = steps.map(|steps| steps.map(|step| step as u32));
        Self { cells: maze.cells(), width: maze.width(), level: level as u32, steps }
    }

    /// The cell of a place, and the sides by which the place can be left.
    #[inline]
    fn exits(&self, place: Place) -> (u32, u8) {
        if TOPOLOGY != WEAVE {
            return (place, self.cells[place as usize] & !cell::ABSENT);
        }
        const LOWER: [u8; 4] = [0, cell::NORTH | cell::SOUTH, cell::EAST | cell::WEST, 0];
        let beneath = place >= self.level;
        let cell = if beneath { place - self.level } else { place };
        let byte = self.cells[cell as usize];
        let lower = LOWER[usize::from(byte >> 4 & 3)];
        (cell, if beneath { lower } else { byte & 15 & !lower })
    }

    #[inline]
    fn point(&self, place: Place) -> [i64; 3] {
        let (z, flat) = match TOPOLOGY {
            THREE_D => (place / self.level, place % self.level),
            WEAVE if place >= self.level => (0, place - self.level),
            _ => (0, place),
        };
        [flat % self.width, flat / self.width, z].map(i64::from)
    }
}

impl<const TOPOLOGY: u32> Graph for View<'_, TOPOLOGY> {
    const KIND: GraphKind = <Maze as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.cells.len() * if TOPOLOGY == WEAVE { 2 } else { 1 }
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let (from, mut sides) = self.exits(place);
        let steps = &self.steps[if TOPOLOGY == HEX { (from % self.width % 2) as usize } else { 0 }];
        std::iter::from_fn(move || {
            if sides == 0 {
                return None;
            }
            let side = sides.trailing_zeros() as usize;
            sides &= sides - 1;
            let to = from.wrapping_add(steps[side]);
            let beneath =
                TOPOLOGY == WEAVE && self.cells[to as usize] & (cell::UNDER_NORTH_SOUTH << (side % 2)) != 0;
            Some((if beneath { to + self.level } else { to }, 1))
        })
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.point(from), self.point(to));
        if TOPOLOGY == HEX {
            // Each move sideways also gains half a row.
            let (columns, half_rows) = (x0.abs_diff(x1), (2 * y0 + x0 % 2).abs_diff(2 * y1 + x1 % 2));
            return columns + half_rows.saturating_sub(columns) / 2;
        }
        x0.abs_diff(x1) + y0.abs_diff(y1) + z0.abs_diff(z1)
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        path.len().saturating_sub(1) as f64
    }
}
