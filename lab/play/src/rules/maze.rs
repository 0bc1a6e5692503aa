//! Cells, and the moves between them. Places are numbered as in the ABI.

use std::fmt;

use pathlab_abi::{PATHLAB_MAZE_ABSENT, PATHLAB_MAZE_UNDER_EAST_WEST, PATHLAB_MAZE_UNDER_NORTH_SOUTH};
use pathlab_core::Size;
use serde::{Deserialize, Serialize};

use super::{Direction, Direction::*, Place};

/// A maze's topology, in the order of the ABI's tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topology {
    #[default]
    Square,
    Hex,
    Weave,
    #[serde(rename = "3d")]
    ThreeD,
}

impl Topology {
    pub const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Weave, Self::ThreeD];

    pub fn name(self) -> &'static str {
        ["square", "hex", "weave", "3d"][self as usize]
    }

    /// A cell's sides, in the order of their bits.
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Square | Self::Weave => &[North, East, South, West],
            Self::Hex => &[North, NorthEast, SouthEast, South, SouthWest, NorthWest],
            Self::ThreeD => &[North, East, South, West, Up, Down],
        }
    }

    /// The sides that can hold a wall.
    pub fn sides(self) -> &'static [Direction] {
        if self == Self::Hex { self.directions() } else { Self::Square.directions() }
    }

    /// The bit of a side, or 0 if cells have no such side.
    pub fn bit(self, direction: Direction) -> u8 {
        self.directions().iter().position(|&own| own == direction).map_or(0, |index| 1 << index)
    }

    fn all_bits(self) -> u8 {
        (1 << self.directions().len()) - 1
    }

    pub fn directions_in(self, bits: u8) -> impl Iterator<Item = Direction> {
        let all = self.directions().iter().enumerate();
        all.filter(move |(index, _)| bits >> index & 1 == 1).map(|(_, &direction)| direction)
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub topology: Topology,
    pub size: Size,
    /// A byte for each cell, as in the ABI.
    pub cells: Vec<u8>,
}

impl Maze {
    pub fn places(&self) -> usize {
        self.cells.len() * if self.topology == Topology::Weave { 2 } else { 1 }
    }

    /// Whether this is the lower passage of a crossing.
    pub fn is_beneath(&self, place: Place) -> bool {
        place as usize >= self.cells.len()
    }

    pub fn cell_of(&self, place: Place) -> Place {
        if self.is_beneath(place) { place - self.cells.len() as Place } else { place }
    }

    /// The lower passage of a cell that is a crossing.
    pub fn beneath(&self, cell: Place) -> Option<Place> {
        (self.lower_sides(cell) != 0).then(|| cell + self.cells.len() as Place)
    }

    pub fn is_absent(&self, cell: Place) -> bool {
        self.cells[cell as usize] == PATHLAB_MAZE_ABSENT
    }

    /// Whether a mouse can stand there.
    pub fn has(&self, place: Place) -> bool {
        let cell = self.cell_of(place);
        (place as usize) < self.places()
            && !self.is_absent(cell)
            && (place == cell || self.beneath(cell).is_some())
    }

    /// A place's column, row and level.
    pub fn position(&self, place: Place) -> [u32; 3] {
        let (cell, Size { width, height, .. }) = (self.cell_of(place), self.size);
        [cell % width, cell / width % height, cell / width / height]
    }

    pub fn level(&self, place: Place) -> u32 {
        self.position(place)[2]
    }

    /// The middle of a place, in columns and rows from the top left corner.
    pub fn centre(&self, place: Place) -> [f64; 2] {
        let [x, y, _] = self.position(place);
        let lowered = self.topology == Topology::Hex && x % 2 == 1;
        [f64::from(x) + 0.5, f64::from(y) + if lowered { 1.0 } else { 0.5 }]
    }

    /// The width and height of a level, in columns and rows.
    pub fn extent(&self) -> [f64; 2] {
        let overhang = if self.topology == Topology::Hex { 0.5 } else { 0.0 };
        [f64::from(self.size.width), f64::from(self.size.height) + overhang]
    }

    pub fn cell_at(&self, [x, y, z]: [i64; 3]) -> Option<Place> {
        let [width, height, depth] = [self.size.width, self.size.height, self.size.depth].map(i64::from);
        let inside = (0..width).contains(&x) && (0..height).contains(&y) && (0..depth).contains(&z);
        inside.then(|| (x + width * (y + height * z)) as Place)
    }

    /// The next cell that way, wall or no wall.
    pub fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        let [x, y, z] = self.position(place).map(i64::from);
        self.cell_at(match direction {
            North => [x, y - 1, z],
            NorthEast => [x + 1, y - 1 + x % 2, z],
            East => [x + 1, y, z],
            SouthEast => [x + 1, y + x % 2, z],
            South => [x, y + 1, z],
            SouthWest => [x - 1, y + x % 2, z],
            West => [x - 1, y, z],
            NorthWest => [x - 1, y - 1 + x % 2, z],
            Up => [x, y, z + 1],
            Down => [x, y, z - 1],
        })
    }

    /// The way from one place to another, if their cells are neighbours.
    pub fn direction(&self, from: Place, to: Place) -> Option<Direction> {
        let to = Some(self.cell_of(to));
        self.topology.directions().iter().copied().find(|&direction| self.beside(from, direction) == to)
    }

    /// The sides of a crossing's lower passage, or 0 if the cell is no crossing.
    pub fn lower_sides(&self, cell: Place) -> u8 {
        match self.cells[cell as usize] {
            _ if self.topology != Topology::Weave => 0,
            byte if byte & PATHLAB_MAZE_UNDER_NORTH_SOUTH != 0 => {
                self.topology.bit(North) | self.topology.bit(South)
            }
            byte if byte & PATHLAB_MAZE_UNDER_EAST_WEST != 0 => {
                self.topology.bit(East) | self.topology.bit(West)
            }
            _ => 0,
        }
    }

    /// The sides by which a place can be left.
    pub fn open_sides(&self, place: Place) -> u8 {
        let cell = self.cell_of(place);
        let all = self.cells[cell as usize] & self.topology.all_bits();
        all & if place == cell { !self.lower_sides(cell) } else { self.lower_sides(cell) }
    }

    pub fn is_open(&self, place: Place, direction: Direction) -> bool {
        self.open_sides(place) & self.topology.bit(direction) != 0
    }

    /// Where one move leads, unless a wall is in the way.
    pub fn step(&self, place: Place, direction: Direction) -> Option<Place> {
        let cell = self.beside(place, direction).filter(|_| self.is_open(place, direction))?;
        if self.lower_sides(cell) & self.topology.bit(direction) == 0 {
            Some(cell)
        } else {
            self.beneath(cell)
        }
    }

    /// Every move from a place.
    pub fn ways(&self, place: Place) -> impl Iterator<Item = (Direction, Place)> {
        let open = self.topology.directions_in(self.open_sides(place));
        open.filter_map(move |direction| Some((direction, self.step(place, direction)?)))
    }

    /// The same cells and crossings, with every side closed.
    pub fn walled_up(&self) -> Self {
        let sides = self.topology.all_bits();
        Self { cells: self.cells.iter().map(|byte| byte & !sides).collect(), ..*self }
    }

    /// Takes down every inner wall.
    pub fn open_up(&mut self) {
        for cell in 0..self.cells.len() as Place {
            for &direction in self.topology.directions() {
                if !self.is_absent(cell)
                    && self.beside(cell, direction).is_some_and(|next| !self.is_absent(next))
                {
                    self.cells[cell as usize] |= self.topology.bit(direction);
                }
            }
        }
    }

    /// Opens or closes the side between two places, if they are neighbours.
    pub fn set_passage(&mut self, from: Place, to: Place, open: bool) {
        let Some(direction) = self.direction(from, to) else { return };
        for (place, direction) in [(from, direction), (to, direction.opposite())] {
            let (cell, bit) = (self.cell_of(place), self.topology.bit(direction));
            if !self.is_absent(cell) {
                let byte = &mut self.cells[cell as usize];
                *byte = if open { *byte | bit } else { *byte & !bit };
            }
        }
    }
}
