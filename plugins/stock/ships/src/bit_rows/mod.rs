//! Breadth-first search on bit masks: a few shifts move every section of a row at once, for the person and for the
//! water. No parents are kept. Two neighbours are reached one move apart, so one bit of each move's number tells the
//! way back from the way on. Time is O(moves · rows) on a small deck and O(sections) on a large one.

mod large;
mod quad;
mod small;

use pathlab_sdk::{Answer, Info, Place, Probe, Query, Setup, Ship, Solver, Unsupported, ship::LIFEBOATS};

pub struct BitRows;

impl Solver<Ship> for BitRows {
    fn info() -> Info {
        Info::new("bit-rows", "Moves whole rows of the person's front and the water's as bit masks").optimal()
    }

    fn prepare(_: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(escape(ship, query.start, probe))
    }
}

pub fn escape(ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
    let last_move = crate::last_move(ship, start)?;
    match (ship.width(), ship.height()) {
        (..=32, ..=8) => small::escape::<2>(ship, start, last_move, probe),
        (..=32, ..=12) => small::escape::<3>(ship, start, last_move, probe),
        (..=32, ..=20) => small::escape::<5>(ship, start, last_move, probe),
        (..=32, ..=32) => small::escape::<8>(ship, start, last_move, probe),
        _ => large::escape(ship, start, last_move, probe),
    }
}

/// Which of the two sets of trodden sections holds those that this move reaches.
#[inline]
fn phase(moves: u32) -> usize {
    (moves >> 1 & 1) as usize
}

/// The path that reaches the lifeboats at this move. `is_trodden` takes a [`phase`] and a point, which may lie one
/// step off the deck, where it wraps round.
#[inline]
fn retrace(ship: &Ship, moves: u32, is_trodden: impl Fn(usize, [u32; 2]) -> bool) -> Vec<Place> {
    let (mut x, mut y) = (0u32, 0u32);
    let mut path = Vec::with_capacity(moves as usize + 1);
    path.push(LIFEBOATS);
    path.extend((0..moves).rev().map(|time| {
        let phase = phase(time);
        if is_trodden(phase, [x + 1, y]) {
            x += 1;
        } else if is_trodden(phase, [x, y + 1]) {
            y += 1;
        } else if is_trodden(phase, [x.wrapping_sub(1), y]) {
            x -= 1;
        } else {
            y -= 1;
        }
        x + ship.width() * y
    }));
    path.reverse();
    path
}
