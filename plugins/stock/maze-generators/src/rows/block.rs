//! A maze as a full box of cells, carved by coordinates.

use std::hint::select_unpredictable as select;

use pathlab_sdk::{
    Rng,
    maze::{Carving, Side, Sides, Topology, cell::*},
};

use super::pieces::is_shaped;

pub type Point = [u32; 3];

/// The axes, as indices into a point.
pub const X: usize = 0;
pub const Y: usize = 1;
pub const Z: usize = 2;

/// The cells from `first` to `last`, both included.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub first: Point,
    pub last: Point,
}

pub struct Block<'a, M> {
    pub maze: &'a M,
    pub whole: Area,
    shaped: bool,
}

impl<'a, M: Carving> Block<'a, M> {
    #[inline]
    pub fn of(maze: &'a M) -> Self {
        let whole = Area { first: [0; 3], last: maze.size().map(|length| length - 1) };
        Self { maze, whole, shaped: is_shaped(maze) }
    }

    /// Opens a wall, unless a mask has taken away either of its cells.
    #[inline(always)]
    pub fn open(&self, point: Point, side: Side) {
        if let Some(room) = self.maze.room_at(point)
            && (!self.shaped || self.maze.sides(room).contains(side))
        {
            self.maze.carve(room, side);
        }
    }

    /// The side that leads one step along an axis, and changes no other coordinate. A row of hexagons zigzags.
    #[inline]
    pub fn straight(&self, point: Point, axis: usize) -> Side {
        let bits = match self.maze.topology() {
            Topology::Hex => [HEX_SOUTH_EAST >> (point[X] % 2), HEX_SOUTH, 0],
            _ => [EAST, SOUTH, UP],
        };
        Side::of(bits[axis])
    }

    /// A random side that leads one step along an axis, and stays in the area along the others. Only a hexagon has
    /// more than one.
    #[inline]
    pub fn any_side(&self, point @ [x, y, _]: Point, axis: usize, area: &Area, rng: &mut Rng) -> Side {
        if self.maze.topology() != Topology::Hex {
            return self.straight(point, axis);
        }
        let (low, only_if) = (x % 2 == 1, |test: bool, bit: u8| u8::from(test) * bit);
        let east = only_if(low | (y > area.first[Y]), HEX_NORTH_EAST)
            | only_if(!low | (y < area.last[Y]), HEX_SOUTH_EAST);
        let south = HEX_SOUTH
            | only_if(low & (x < area.last[X]), HEX_SOUTH_EAST)
            | only_if(low & (x > area.first[X]), HEX_SOUTH_WEST);
        Sides::of(select(axis == X, east, south)).pick(rng).unwrap_or_default()
    }
}
