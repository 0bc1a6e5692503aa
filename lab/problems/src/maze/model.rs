//! A valid maze, and the moves in it.

use anyhow::{Result, bail};
use pathlab_abi::{PATHLAB_MAZE_UNDER_EAST_WEST, PATHLAB_MAZE_UNDER_NORTH_SOUTH};
use pathlab_core::{Fields, Instance, Place, Point, Size};
use pathlab_sdk::Rng;

pub use super::validate::{ABSENT, UNDER_EAST_WEST, UNDER_NORTH_SOUTH};
use super::{
    lattice::{EAST, Lattice, NORTH, SOUTH, Side, Topology, WEST, Xyz},
    validate,
};
use crate::shared::model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    lattice: Lattice,
    cells: Vec<u8>,
    /// What each side adds to a cell's index, in even and in odd columns.
    strides: [[i32; 6]; 2],
}

impl Maze {
    /// Refuses cells that break a rule.
    pub fn new(lattice: Lattice, cells: Vec<u8>) -> Result<Self> {
        validate::cells(lattice, &cells)?;
        Ok(Self::unchecked(lattice, cells))
    }

    /// A maze with every wall standing.
    pub fn closed(lattice: Lattice) -> Self {
        Self::unchecked(lattice, vec![0; lattice.size.cells()])
    }

    /// A maze of the cells that are `present`, with no wall between any two.
    pub fn without_walls(lattice: Lattice, present: impl Fn(Xyz) -> bool) -> Self {
        Self::with_passages(lattice, present, |_, _| true)
    }

    /// A maze of the cells that are `present`, with a passage wherever the cells on both sides say that it `is_open`.
    pub fn with_passages(
        lattice: Lattice,
        present: impl Fn(Xyz) -> bool,
        is_open: impl Fn(Xyz, Side) -> bool,
    ) -> Self {
        let open = |at| lattice.sides().map(|side| u8::from(is_open(at, side)) << side).sum();
        let mut cells = Vec::with_capacity(lattice.size.cells());
        lattice.cells().for_each(|at| cells.push(if present(at) { open(at) } else { ABSENT }));
        lattice.update_sides(&mut cells, |byte, side, open_beyond| byte & (!side | open_beyond));
        Self::unchecked(lattice, cells)
    }

    fn unchecked(lattice: Lattice, cells: Vec<u8>) -> Self {
        let (row, level) = (lattice.size.width as i32, (lattice.size.width * lattice.size.height) as i32);
        let stride = |[x, y, z]: [i32; 3]| x + y * row + z * level;
        let strides = [0, 1].map(|x| std::array::from_fn(|side| stride(lattice.offset(x, side))));
        Self { lattice, cells, strides }
    }

    pub fn from_fields(fields: Fields) -> Result<Self> {
        let ([cells], [tag, width, height, depth]) = fields.into_parts()?;
        let Some(&topology) = Topology::ALL.get(tag as usize) else {
            bail!("no topology has the number {tag}")
        };
        let size = Size::new(width.into(), height.into(), depth.into())?;
        Self::new(Lattice { topology, size }, cells.into_vec())
    }

    pub fn of(instance: &Instance) -> Result<&Self> {
        model(&*instance.board)
    }

    /// The same cells with every inner wall removed, or with every wall standing. Crossings stay marked even while
    /// their sides are closed, so the result is only for showing a maze as it is generated.
    pub fn with_all_sides(&self, are_open: bool) -> Self {
        let sides = (1 << self.lattice.sides().end) - 1;
        let set = |&byte: &u8| if are_open && byte != ABSENT { byte | sides } else { byte & !sides };
        let mut cells: Vec<u8> = self.cells.iter().map(set).collect();
        if are_open {
            self.lattice.update_sides(&mut cells, |byte, side, open_beyond| byte & (!side | open_beyond));
        }
        Self { cells, ..*self }
    }

    /// Takes a wall away, if there is a cell on both of its sides.
    pub fn open(&mut self, at: Xyz, side: Side) {
        self.set_side(at, side, true);
    }

    /// Opens or closes a side, if there is a cell on both of its sides.
    pub fn set_side(&mut self, at: Xyz, side: Side, is_open: bool) {
        let beside = self.lattice.beside(at, side);
        let Some(other) = beside.filter(|&other| self.has(at) && self.has(other)) else { return };
        for (at, side) in [(at, side), (other, self.lattice.opposite(side))] {
            let byte = &mut self.cells[self.lattice.index(at)];
            *byte = *byte & !(1 << side) | u8::from(is_open) << side;
        }
    }

    /// Makes an absent cell present, with all its walls standing.
    pub fn add_cell(&mut self, cell: Place) {
        self.cells[cell as usize] &= !ABSENT;
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn topology(&self) -> Topology {
        self.lattice.topology
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn byte(&self, at: Xyz) -> u8 {
        self.cells[self.lattice.index(at)]
    }

    pub fn has(&self, at: Xyz) -> bool {
        self.byte(at) != ABSENT
    }

    pub fn is_open(&self, at: Xyz, side: Side) -> bool {
        self.byte(at) >> side & 1 != 0
    }

    /// Whether all its walls are absent cells, as in a maze that was read from a picture.
    pub fn is_made_of_blocks(&self) -> bool {
        let no_thin_wall = |at, side| {
            self.is_open(at, side) || !self.lattice.beside(at, side).is_some_and(|other| self.has(other))
        };
        self.topology() == Topology::Square
            && self.cells.contains(&ABSENT)
            && self
                .lattice
                .cells()
                .all(|at| !self.has(at) || no_thin_wall(at, EAST) && no_thin_wall(at, SOUTH))
    }

    /// One more than the highest number that a place can have.
    pub fn place_bound(&self) -> usize {
        self.cells.len() * if self.topology() == Topology::Weave { 2 } else { 1 }
    }

    pub fn is_place(&self, place: Place) -> bool {
        match self.cells.get(place as usize) {
            Some(&byte) => byte != ABSENT,
            None => (place as usize) < self.place_bound() && self.lower_sides(self.cell_of(place)) != 0,
        }
    }

    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> + '_ {
        (0..self.place_bound() as Place).filter(|&place| self.is_place(place))
    }

    /// Whether a place is the lower passage of a crossing.
    pub fn is_beneath(&self, place: Place) -> bool {
        place as usize >= self.cells.len()
    }

    pub fn cell_of(&self, place: Place) -> usize {
        place as usize - if self.is_beneath(place) { self.cells.len() } else { 0 }
    }

    pub fn at(&self, place: Place) -> Xyz {
        self.lattice.at(self.cell_of(place))
    }

    /// The bits of the sides that belong to the lower passage, if the cell is a crossing.
    pub fn lower_sides(&self, cell: usize) -> u8 {
        if self.topology() != Topology::Weave {
            return 0;
        }
        match self.cells[cell] & !0b1111 {
            PATHLAB_MAZE_UNDER_NORTH_SOUTH => 1 << NORTH | 1 << SOUTH,
            PATHLAB_MAZE_UNDER_EAST_WEST => 1 << EAST | 1 << WEST,
            _ => 0,
        }
    }

    /// The bits of the sides by which a place can be left.
    pub fn exits(&self, place: Place) -> u8 {
        let cell = self.cell_of(place);
        match self.lower_sides(cell) {
            0 => self.cells[cell] & !ABSENT,
            lower if self.is_beneath(place) => self.cells[cell] & lower,
            lower => self.cells[cell] & 0b1111 & !lower,
        }
    }

    /// Where one of a place's exits leads.
    pub fn through(&self, place: Place, side: Side) -> Place {
        let column = if self.topology() == Topology::Hex { place % self.lattice.size.width } else { 0 };
        let cell = self.cell_of(place).wrapping_add_signed(self.strides[column as usize % 2][side] as isize);
        let beneath = self.lower_sides(cell) >> side & 1 != 0;
        (cell + if beneath { self.cells.len() } else { 0 }) as Place
    }

    /// Each exit of a place, with where it leads.
    pub fn moves(&self, place: Place) -> impl Iterator<Item = (Side, Place)> + '_ {
        let mut exits = self.exits(place);
        std::iter::from_fn(move || {
            let side = (exits != 0).then(|| exits.trailing_zeros() as Side)?;
            exits &= exits - 1;
            Some((side, self.through(place, side)))
        })
    }

    /// A place's point, whether or not its cell is present.
    pub fn point_of(&self, place: Place) -> Point {
        let [x, y, z] = self.at(place).map(i64::from);
        let z = match self.topology() {
            Topology::Square | Topology::Hex => None,
            Topology::Weave => Some(self.is_beneath(place).into()),
            Topology::ThreeD => Some(z),
        };
        Point { x, y, z }
    }

    /// Of the cells that are wanted, the first that is nearest to a position.
    pub fn nearest_cell(&self, to: Xyz, is_wanted: impl Fn(&Place) -> bool) -> Option<Place> {
        let distance = |&cell: &Place| -> u64 {
            self.at(cell).iter().zip(to).map(|(at, to)| u64::from(at.abs_diff(to)).pow(2)).sum()
        };
        let search = || (0..self.cells.len() as Place).filter(&is_wanted).min_by_key(distance);
        Some(self.lattice.index(to) as Place).filter(&is_wanted).or_else(search)
    }

    /// A random cell that is present, if any is.
    pub fn random_cell(&self, rng: &mut Rng) -> Option<Place> {
        let present = |&cell: &usize| self.cells[cell] != ABSENT;
        let mut guesses = std::iter::repeat_with(|| rng.below(self.cells.len()));
        let cell = guesses.by_ref().take(1000).find(present).or_else(|| {
            let first = guesses.next()?;
            (first..self.cells.len()).chain(0..first).find(present)
        });
        cell.map(|cell| cell as Place)
    }
}
