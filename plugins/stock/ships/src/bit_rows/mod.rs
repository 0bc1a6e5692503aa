//! Breadth-first search on bit masks: a few shifts move every section of a row at once, for the person and for the
//! water. No parents are kept. Two neighbours are reached one move apart, so one bit of each move's number tells the
//! way back from the way on. Time is O(moves · rows) on a small deck and O(sections) on a large one.

mod large;
#[cfg(target_arch = "x86_64")]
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
    #[cfg(target_arch = "x86_64")]
    if ship.width().max(ship.height()) as usize <= small::SIDE && is_x86_feature_detected!("avx2") {
        // SAFETY: this processor has AVX2.
        return unsafe { small::escape(ship, start, last_move, probe) };
    }
    large::escape(ship, start, last_move, probe)
}

/// Which of the two sets of trodden sections holds those that this move reaches.
#[inline]
fn phase(moves: u32) -> usize {
    (moves >> 1 & 1) as usize
}

/// The path that reaches the lifeboats at this move. `is_trodden` takes a [`phase`] and a point, which may lie one
/// step off the deck, where it wraps round.
#[inline(always)]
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
