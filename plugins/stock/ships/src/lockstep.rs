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
        Info::new("lockstep", "Moves the person's front and the water's in turn").optimal()
    }

    fn prepare(_: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(escape(ship, query.start, probe))
    }
}

/// A section's state: 0 while it is open and untrodden, and otherwise the way in and these flags.
const WAY_IN: u8 = 3;
const TRODDEN: u8 = 4;
const CLOSED: u8 = 8;

pub fn escape(ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
    let last_move = crate::last_move(ship, start)?;
    // A closed border spares the tests for the edge. One column of it serves both sides.
    let (width, stride) = (ship.width() as usize, ship.width() as usize + 1);
    let cell = |place: Place| place as usize + place as usize / width + stride;
    let place = |cell: usize| (cell - cell / stride - width) as Place;
    let sides = [stride.wrapping_neg(), stride, 1, usize::MAX];

    let mut states = vec![CLOSED; stride * (ship.height() as usize + 2)];
    let mut water = Vec::new();
    for (first, row) in (stride..).step_by(stride).zip(ship.sections().chunks(width)) {
        for (state, &kind) in states[first..].iter_mut().zip(row) {
            *state = if kind == section::OPEN { 0 } else { CLOSED };
        }
        if row.contains(&section::FLOODED) {
            water.extend((first..).zip(row).filter(|&(_, &kind)| kind == section::FLOODED).map(|(at, _)| at));
        }
    }

    let (corner, mut moves) = (cell(LIFEBOATS), 0);
    let (mut front, mut next) = (vec![cell(start)], Vec::new());
    states[cell(start)] = TRODDEN;
    while states[corner] & TRODDEN == 0 {
        if front.is_empty() || moves == last_move || states[corner] == CLOSED {
            return None;
        }
        moves += 1;
        for from in front.drain(..) {
            if states[from] & CLOSED != 0 {
                continue; // The water came just after the move that led here.
            }
            probe.visit(place(from));
            for (way, side) in (0..).zip(sides) {
                let to = from.wrapping_add(side);
                if states[to] == 0 {
                    states[to] = TRODDEN | way;
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut front, &mut next);
        if moves % ship.period() == 0 {
            for to in water.drain(..).flat_map(|from| sides.map(|side| from.wrapping_add(side))) {
                if states[to] & CLOSED == 0 {
                    probe.discard(place(to));
                    states[to] |= CLOSED;
                    next.push(to);
                }
            }
            std::mem::swap(&mut water, &mut next);
        }
    }

    let (mut path, mut at) = (vec![start; moves as usize + 1], corner);
    for step in path[1..].iter_mut().rev() {
        *step = place(at);
        at = at.wrapping_sub(sides[usize::from(states[at] & WAY_IN)]);
    }
    Some(path)
}
