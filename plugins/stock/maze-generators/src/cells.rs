//! A draft's bytes, with the geometry of its topology. A side is its bit.

use pathlab_sdk::{
    Place, Probe,
    maze::{MazeDraft, Sides, Topology, cell::*},
};

pub struct Cells<'a> {
    pub bytes: &'a mut [u8],
    pub topology: Topology,
    pub size: [u32; 3],
}

/// Each of the bits of some sides.
pub fn each(sides: u8) -> impl Iterator<Item = u8> {
    Sides::of(sides).iter().map(|side| 1 << side.index())
}

impl<'a> Cells<'a> {
    pub fn of(draft: &'a mut MazeDraft) -> Self {
        let (topology, size) = (draft.topology(), [draft.width(), draft.height(), draft.depth()]);
        Self { bytes: draft.cells_mut(), topology, size }
    }

    #[inline]
    pub fn is_present(&self, cell: u32) -> bool {
        self.bytes[cell as usize] & ABSENT == 0
    }

    #[inline]
    pub fn is_open(&self, cell: u32, side: u8) -> bool {
        self.bytes[cell as usize] & side != 0
    }

    #[inline]
    pub fn is_dead_end(&self, cell: u32) -> bool {
        (self.bytes[cell as usize] & !ABSENT).is_power_of_two()
    }

    pub fn dead_ends(&self) -> Vec<u32> {
        const CHUNK: usize = 256;
        let (mut all, mut found) = (Vec::new(), [0; CHUNK]);
        // Dead ends come at random, so they are gathered without a branch.
        for start in (0..self.bytes.len()).step_by(CHUNK) {
            let mut count = 0;
            for cell in start as u32..self.bytes.len().min(start + CHUNK) as u32 {
                found[count] = cell;
                count += usize::from(self.is_dead_end(cell));
            }
            all.extend_from_slice(&found[..count]);
        }
        all
    }

    #[inline]
    pub fn is_crossing(&self, cell: u32) -> bool {
        self.topology == Topology::Weave
            && self.bytes[cell as usize] & (UNDER_NORTH_SOUTH | UNDER_EAST_WEST) != 0
    }

    #[inline]
    pub fn point(&self, cell: u32) -> [u32; 3] {
        let [width, height, _] = self.size;
        [cell % width, cell / width % height, cell / width / height]
    }

    /// The sides that face east, south or up. Each wall is an onward side of just one of its cells.
    #[inline]
    pub fn onward(&self) -> u8 {
        match self.topology {
            Topology::Hex => HEX_NORTH_EAST | HEX_SOUTH_EAST | HEX_SOUTH,
            _ => EAST | SOUTH | UP,
        }
    }

    /// Every wall between two cells that are present, open or closed, as a cell and a side.
    pub fn walls(&self) -> impl Iterator<Item = (u32, u8)> {
        let present = (0..self.bytes.len() as u32).filter(|&cell| self.is_present(cell));
        present.flat_map(|cell| each(self.sides(cell) & self.onward()).map(move |side| (cell, side)))
    }

    /// The sides of a cell that lead to a cell that is present.
    #[inline]
    pub fn sides(&self, cell: u32) -> u8 {
        self.those(cell, self.inside(self.point(cell)), |next| self.is_present(next))
    }

    /// The sides of a point that do not lead off the maze.
    #[inline]
    pub fn inside(&self, [x, y, z]: [u32; 3]) -> u8 {
        let [width, height, depth] = self.size;
        let only_if = |test: bool, sides: u8| u8::from(test) * sides;
        if self.topology == Topology::Hex {
            let slanting = [HEX_NORTH_EAST | HEX_NORTH_WEST, HEX_SOUTH_EAST | HEX_SOUTH_WEST];
            63 & !(only_if(y == 0, HEX_NORTH | only_if(x % 2 == 0, slanting[0]))
                | only_if(y + 1 == height, HEX_SOUTH | only_if(x % 2 == 1, slanting[1]))
                | only_if(x == 0, HEX_NORTH_WEST | HEX_SOUTH_WEST)
                | only_if(x + 1 == width, HEX_NORTH_EAST | HEX_SOUTH_EAST))
        } else {
            only_if(y > 0, NORTH)
                | only_if(x + 1 < width, EAST)
                | only_if(y + 1 < height, SOUTH)
                | only_if(x > 0, WEST)
                | only_if(z + 1 < depth, UP)
                | only_if(z > 0, DOWN)
        }
    }

    /// Those of some sides whose neighbour passes a test.
    #[inline]
    pub fn those(&self, cell: u32, sides: u8, test: impl Fn(u32) -> bool) -> u8 {
        each(sides).fold(0, |kept, side| kept | (u8::from(test(self.beyond(cell, side))) * side))
    }

    #[inline]
    pub fn beyond(&self, cell: u32, side: u8) -> u32 {
        cell.wrapping_add_signed(
            self.step(side, self.topology == Topology::Hex && cell % self.size[0] % 2 == 1),
        )
    }

    /// What a step through a side adds to a cell's number.
    #[inline]
    pub fn step(&self, side: u8, odd_column: bool) -> i32 {
        let (row, level) = (self.size[0] as i32, (self.size[0] * self.size[1]) as i32);
        let steps = if self.topology == Topology::Hex {
            let lower = i32::from(odd_column) * row;
            [-row, lower + 1 - row, lower + 1, row, lower - 1, lower - 1 - row]
        } else {
            [-row, 1, row, -1, level, -level]
        };
        steps[side.trailing_zeros() as usize]
    }

    #[inline]
    pub fn opposite(&self, side: u8) -> u8 {
        let sides = match self.topology {
            Topology::Hex => {
                [HEX_SOUTH, HEX_SOUTH_WEST, HEX_NORTH_WEST, HEX_NORTH, HEX_NORTH_EAST, HEX_SOUTH_EAST]
            }
            _ => [SOUTH, WEST, NORTH, EAST, DOWN, UP],
        };
        sides[side.trailing_zeros() as usize]
    }

    /// The place to which a side of a cell belongs, which at a crossing may be the lower one.
    pub fn place(&self, cell: u32, side: u8) -> Place {
        let under = if side & (NORTH | SOUTH) != 0 { UNDER_NORTH_SOUTH } else { UNDER_EAST_WEST };
        let lower = self.is_crossing(cell) && self.bytes[cell as usize] & under != 0;
        if lower { cell + self.bytes.len() as u32 } else { cell }
    }

    /// Opens a closed side or closes an open one, and returns the neighbour.
    #[inline]
    pub fn flip<P: Probe>(&mut self, cell: u32, side: u8, probe: &mut P) -> u32 {
        let (next, back) = (self.beyond(cell, side), self.opposite(side));
        if P::LISTENING {
            let tell = if self.bytes[cell as usize] & side == 0 { P::carve } else { P::wall };
            tell(probe, self.place(cell, side), self.place(next, back));
        }
        self.bytes[cell as usize] ^= side;
        self.bytes[next as usize] ^= back;
        next
    }
}
