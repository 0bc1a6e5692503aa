//! Two breadth-first searches in step: the person's front moves on every move, and the water's once in a period. The
//! water thus spreads no further than the escape lasts, and no flood times are kept. Time and memory are O(sections).
//!
//! Sides are tried north, south, east, west, so of all the shortest escapes it finds the one that `pathlab ship`
//! promises.

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup, Ship, Solver, Unsupported,
    ship::{LIFEBOATS, section},
};

pub struct Lockstep;

impl Solver<Ship> for Lockstep {
    fn info() -> Info {
        Info::new("lockstep", "Searches for the person and spreads the water in turns").optimal()
    }

    fn prepare(_: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(escape(ship, query.start, probe))
    }
}

/// A section's state: 0 while it is open and unvisited, and otherwise the way in and these flags.
const WAY_IN: u8 = 3;
const TRODDEN: u8 = 4;
const CLOSED: u8 = 8;

/// The sections' states, within a closed border that spares the tests for the edge. One column of it serves both sides.
struct Deck {
    width: usize,
    states: Vec<u8>,
}

/// An index into [`Deck::states`].
type Cell = usize;

impl Deck {
    /// Also gives the cells that are flooded.
    fn read(ship: &Ship) -> (Self, Vec<Cell>) {
        let (width, stride) = (ship.width() as usize, ship.width() as usize + 1);
        let (mut states, mut water) = (vec![CLOSED; stride * (ship.height() as usize + 2)], Vec::new());
        for (first, row) in (stride..).step_by(stride).zip(ship.sections().chunks(width)) {
            for (state, &kind) in states[first..].iter_mut().zip(row) {
                *state = if kind == section::OPEN { 0 } else { CLOSED };
            }
            if row.contains(&section::FLOODED) {
                water.extend(
                    (first..).zip(row).filter(|&(_, &kind)| kind == section::FLOODED).map(|(at, _)| at),
                );
            }
        }
        (Self { width, states }, water)
    }

    fn cell(&self, place: Place) -> Cell {
        place as usize + place as usize / self.width + self.width + 1
    }

    fn place(&self, cell: Cell) -> Place {
        (cell - cell / (self.width + 1) - self.width) as Place
    }

    /// What a step north, south, east and west adds to a cell. The sums wrap.
    fn sides(&self) -> [usize; 4] {
        [(self.width + 1).wrapping_neg(), self.width + 1, 1, usize::MAX]
    }

    fn walk(&mut self, front: &[Cell], next: &mut Vec<Cell>, probe: &mut impl Probe) {
        for &from in front {
            if self.states[from] & CLOSED != 0 {
                continue; // The water came just after the move that led here.
            }
            probe.visit(self.place(from));
            for (way, side) in (0..).zip(self.sides()) {
                let to = from.wrapping_add(side);
                if self.states[to] == 0 {
                    self.states[to] = TRODDEN | way;
                    next.push(to);
                }
            }
        }
    }

    fn flood(&mut self, front: &[Cell], next: &mut Vec<Cell>, probe: &mut impl Probe) {
        let sides = self.sides();
        for to in front.iter().flat_map(|from| sides.map(|side| from.wrapping_add(side))) {
            if self.states[to] & CLOSED == 0 {
                probe.discard(self.place(to));
                self.states[to] |= CLOSED;
                next.push(to);
            }
        }
    }

    fn retrace(&self, start: Place, moves: u32) -> Vec<Place> {
        let (mut path, mut at) = (vec![start; moves as usize + 1], self.cell(LIFEBOATS));
        for step in path[1..].iter_mut().rev() {
            *step = self.place(at);
            at = at.wrapping_sub(self.sides()[usize::from(self.states[at] & WAY_IN)]);
        }
        path
    }
}

pub fn escape(ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
    let last_move = crate::last_move(ship, start)?;
    let (mut deck, mut water) = Deck::read(ship);
    let (corner, mut moves) = (deck.cell(LIFEBOATS), 0);
    let (mut front, mut next) = (vec![deck.cell(start)], Vec::new());
    deck.states[front[0]] = TRODDEN;
    while deck.states[corner] & TRODDEN == 0 {
        if front.is_empty() || moves == last_move || deck.states[corner] == CLOSED {
            return None;
        }
        moves += 1;
        next.clear();
        deck.walk(&front, &mut next, probe);
        std::mem::swap(&mut front, &mut next);
        if moves % ship.period() == 0 {
            next.clear();
            deck.flood(&water, &mut next, probe);
            std::mem::swap(&mut water, &mut next);
        }
    }
    Some(deck.retrace(start, moves))
}
