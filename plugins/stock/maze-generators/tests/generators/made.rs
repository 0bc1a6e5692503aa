//! A maze's bytes, read by the rules of the ABI.

use pathlab_sdk::{
    Place,
    maze::{Topology, cell::*},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Made {
    pub topology: Topology,
    pub size: [u32; 3],
    pub cells: Vec<u8>,
}

pub fn passage(from: Place, to: Place) -> [Place; 2] {
    [from.min(to), from.max(to)]
}

impl Made {
    pub fn draft(topology: Topology, size: [u32; 3]) -> Self {
        Self { topology, size, cells: vec![0; size.iter().product::<u32>() as usize] }
    }

    /// The cell beyond a side, and the bit by which it looks back.
    pub fn beyond(&self, cell: usize, bit: u8) -> Option<(usize, u8)> {
        let [width, height, depth] = self.size.map(i64::from);
        let (x, y, z) = (cell as i64 % width, cell as i64 / width % height, cell as i64 / width / height);
        let (x, y, z, back) = match (self.topology, bit) {
            (Topology::Hex, HEX_NORTH) => (x, y - 1, z, HEX_SOUTH),
            (Topology::Hex, HEX_SOUTH) => (x, y + 1, z, HEX_NORTH),
            (Topology::Hex, HEX_NORTH_EAST) => (x + 1, y - 1 + x % 2, z, HEX_SOUTH_WEST),
            (Topology::Hex, HEX_SOUTH_EAST) => (x + 1, y + x % 2, z, HEX_NORTH_WEST),
            (Topology::Hex, HEX_SOUTH_WEST) => (x - 1, y + x % 2, z, HEX_NORTH_EAST),
            (Topology::Hex, HEX_NORTH_WEST) => (x - 1, y - 1 + x % 2, z, HEX_SOUTH_EAST),
            (_, NORTH) => (x, y - 1, z, SOUTH),
            (_, SOUTH) => (x, y + 1, z, NORTH),
            (_, EAST) => (x + 1, y, z, WEST),
            (_, WEST) => (x - 1, y, z, EAST),
            (Topology::ThreeD, UP) => (x, y, z + 1, DOWN),
            (Topology::ThreeD, DOWN) => (x, y, z - 1, UP),
            _ => return None,
        };
        let inside = (0..width).contains(&x) && (0..height).contains(&y) && (0..depth).contains(&z);
        inside.then_some(((x + width * (y + height * z)) as usize, back))
    }

    /// The open sides of a cell that are the lower passage of a crossing.
    fn lower(&self, cell: usize) -> u8 {
        match (self.topology, self.cells[cell] & !15) {
            (Topology::Weave, UNDER_NORTH_SOUTH) => NORTH | SOUTH,
            (Topology::Weave, UNDER_EAST_WEST) => EAST | WEST,
            _ => 0,
        }
    }

    pub fn crossings(&self) -> usize {
        (0..self.cells.len()).filter(|&cell| self.lower(cell) != 0).count()
    }

    pub fn present(&self) -> usize {
        self.cells.iter().filter(|&&byte| byte != ABSENT).count()
    }

    /// How many cells have one passage, and how many but the crossings have more than two.
    pub fn dead_ends_and_junctions(&self) -> (usize, usize) {
        let plain = (0..self.cells.len()).filter(|&cell| self.lower(cell) == 0);
        let degrees = plain.map(|cell| (self.cells[cell] & !ABSENT).count_ones());
        (degrees.clone().filter(|&degree| degree == 1).count(), degrees.filter(|&degree| degree > 2).count())
    }

    pub fn dead_end_percent(&self) -> f64 {
        100.0 * self.dead_ends_and_junctions().0 as f64 / self.present() as f64
    }

    /// Every passage once. Panics if a byte breaks a rule.
    pub fn passages(&self) -> Vec<[Place; 2]> {
        let place =
            |cell, bit| (cell + if self.lower(cell) & bit == 0 { 0 } else { self.cells.len() }) as Place;
        let mut passages = Vec::new();
        for (cell, &byte) in self.cells.iter().enumerate().filter(|&(_, &byte)| byte != ABSENT) {
            let crossing = self.lower(cell) != 0;
            assert!(!crossing || byte & 15 == 15, "crossing {cell} has a closed side");
            for bit in (0..if crossing { 4 } else { 8 }).map(|side| 1 << side).filter(|bit| byte & bit != 0) {
                let (other, back) = self.beyond(cell, bit).expect("an open side leads off the maze");
                assert!(self.cells[other] & back != 0, "cells {cell} and {other} disagree");
                if cell < other {
                    passages.push(passage(place(cell, bit), place(other, back)));
                }
            }
        }
        passages
    }

    /// How many loops there are. Panics unless the maze is valid and connected.
    pub fn loops(&self) -> usize {
        let passages = self.passages();
        let mut leader: Vec<_> = (0..2 * self.cells.len()).collect();
        let mut joins = 0;
        for ends in &passages {
            let [one, other] = ends.map(|place| {
                let mut place = place as usize;
                while leader[place] != place {
                    leader[place] = leader[leader[place]];
                    place = leader[place];
                }
                place
            });
            leader[one.max(other)] = one.min(other);
            joins += usize::from(one != other);
        }
        assert_eq!(joins + 1, self.present() + self.crossings(), "the maze is in pieces");
        passages.len() - joins
    }
}

#[test]
fn the_judge_counts_loops_and_rejects_broken_mazes() {
    let made = |cells: [u8; 4]| Made { cells: cells.to_vec(), ..Made::draft(Topology::Square, [2, 2, 1]) };
    assert_eq!(made([EAST | SOUTH, WEST | SOUTH, NORTH, NORTH]).loops(), 0);
    assert_eq!(made([EAST | SOUTH, WEST | SOUTH, NORTH | EAST, NORTH | WEST]).loops(), 1);
    let one_sided = [EAST | SOUTH, WEST | SOUTH, NORTH | EAST, NORTH];
    let leaking = [EAST | SOUTH | NORTH, WEST | SOUTH, NORTH, NORTH];
    for cells in [one_sided, leaking, [EAST, WEST, EAST, WEST]] {
        assert!(std::panic::catch_unwind(|| made(cells).loops()).is_err());
    }
}
