//! How cells lie beside each other, whatever the walls between them.

use pathlab_core::Size;

/// In the order of the ABI's tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Square,
    Hex,
    Weave,
    ThreeD,
}

impl Topology {
    pub const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Weave, Self::ThreeD];
    pub const NAMES: [&str; 4] = ["square", "hex", "weave", "3d"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The x, y and level of a cell.
pub type Xyz = [u32; 3];

/// A side of a cell: the position of its bit in the cell's byte.
pub type Side = usize;

pub const NORTH: Side = 0;
pub const EAST: Side = 1;
pub const SOUTH: Side = 2;
pub const WEST: Side = 3;
pub const UP: Side = 4;
pub const DOWN: Side = 5;

pub mod hex {
    use super::Side;

    pub const NORTH: Side = 0;
    pub const NORTH_EAST: Side = 1;
    pub const SOUTH_EAST: Side = 2;
    pub const SOUTH: Side = 3;
    pub const SOUTH_WEST: Side = 4;
    pub const NORTH_WEST: Side = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub topology: Topology,
    pub size: Size,
}

impl Lattice {
    pub fn sides(self) -> std::ops::Range<Side> {
        match self.topology {
            Topology::Square | Topology::Weave => 0..4,
            Topology::Hex | Topology::ThreeD => 0..6,
        }
    }

    /// One side of each opposite pair, so that a walk over all cells meets each wall once.
    pub fn forward_sides(self) -> &'static [Side] {
        match self.topology {
            Topology::Square | Topology::Weave => &[EAST, SOUTH],
            Topology::Hex => &[hex::NORTH_EAST, hex::SOUTH_EAST, hex::SOUTH],
            Topology::ThreeD => &[EAST, SOUTH, UP],
        }
    }

    pub fn opposite(self, side: Side) -> Side {
        match self.topology {
            Topology::Hex => [3, 4, 5, 0, 1, 2][side],
            _ => [SOUTH, WEST, NORTH, EAST, DOWN, UP][side],
        }
    }

    pub fn side_name(self, side: Side) -> &'static str {
        match self.topology {
            Topology::Hex => ["north", "north-east", "south-east", "south", "south-west", "north-west"][side],
            _ => ["north", "east", "south", "west", "upper", "lower"][side],
        }
    }

    /// What a move through a side adds to a cell in column `x`.
    pub fn offset(self, x: u32, side: Side) -> [i32; 3] {
        const BOX: [[i32; 3]; 6] = [[0, -1, 0], [1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]];
        const HEX: [[[i32; 3]; 6]; 2] = [
            [[0, -1, 0], [1, -1, 0], [1, 0, 0], [0, 1, 0], [-1, 0, 0], [-1, -1, 0]],
            [[0, -1, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [-1, 1, 0], [-1, 0, 0]],
        ];
        if self.topology == Topology::Hex { HEX[x as usize % 2][side] } else { BOX[side] }
    }

    /// The cell across a side, unless that is off the edge.
    pub fn beside(self, [x, y, z]: Xyz, side: Side) -> Option<Xyz> {
        let [dx, dy, dz] = self.offset(x, side);
        let [x, y, z] = [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy), z.wrapping_add_signed(dz)];
        (x < self.size.width && y < self.size.height && z < self.size.depth).then_some([x, y, z])
    }

    pub fn index(self, [x, y, z]: Xyz) -> usize {
        (x + self.size.width * (y + self.size.height * z)) as usize
    }

    pub fn at(self, index: usize) -> Xyz {
        let (index, Size { width, height, .. }) = (index as u32, self.size);
        [index % width, index / width % height, index / width / height]
    }

    /// Every cell, in the order of its index.
    pub fn cells(self) -> impl Iterator<Item = Xyz> {
        let Size { width, height, depth } = self.size;
        (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
    }
}
