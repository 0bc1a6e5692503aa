//! Tries geometry before it searches. With no bulkheads, the water's distance is the Manhattan distance, and no path
//! beats the two that run straight to a side of the ship and then along it. On a straight leg the narrowest escape from
//! a leak is at the point nearest to it, so each leak takes five comparisons. Only if they settle nothing, or there is
//! a bulkhead, does it search as `bit-rows` does. Time is then that of the search, and otherwise one scan of the deck.

use pathlab_sdk::{Answer, Info, Place, Probe, Query, Setup, Ship, Solver, Unsupported};

use crate::{
    bit_rows,
    masks::{Masks, ones},
};

pub struct Beeline;

impl Solver<Ship> for Beeline {
    fn info() -> Info {
        Info::new(
            "beeline",
            "Tests the two straightest escapes against each leak, then falls back on bit-rows",
        )
        .optimal()
    }

    fn prepare(_: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(escape(ship, query.start, probe))
    }
}

/// What the water leaves possible for a path with no detour.
struct Outlook {
    lifeboats: bool,
    north_first: bool,
    west_first: bool,
}

fn escape(ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
    crate::last_move(ship, start)?;
    let width = ship.width();
    let (x, y) = (start % width, start / width);
    let [(first_leg, first_step), (second_leg, second_step)] = match outlook(ship, [x, y]) {
        Some(Outlook { lifeboats: false, .. }) => return None,
        Some(Outlook { north_first: true, .. }) => [(y, width), (x, 1)],
        Some(Outlook { west_first: true, .. }) => [(x, 1), (y, width)],
        _ => return bit_rows::escape(ship, start, probe),
    };
    let mut path = Vec::with_capacity((x + y + 1) as usize);
    path.extend((0..first_leg).map(|moves| start - moves * first_step));
    path.extend((0..second_leg + 1).rev().map(|left| left * second_step));
    path.iter().for_each(|&place| probe.visit(place));
    Some(path)
}

/// `None` if the deck has a bulkhead.
#[inline]
fn outlook(ship: &Ship, [x, y]: [u32; 2]) -> Option<Outlook> {
    let mut outlook = Outlook { lifeboats: true, north_first: true, west_first: true };
    for first in (0..ship.sections().len()).step_by(Masks::SECTIONS) {
        let masks = Masks::at(ship.sections(), first);
        if masks.bulkheads != 0 {
            return None;
        }
        for leak in ones(masks.flooded.into()).map(|bit| first as Place + bit) {
            let (leak_x, leak_y) = (leak % ship.width(), leak / ship.width());
            let is_dry = |at_x: u32, at_y: u32| {
                let floods =
                    u64::from(at_x.abs_diff(leak_x) + at_y.abs_diff(leak_y)) * u64::from(ship.period());
                let at_lifeboats = at_x + at_y == 0;
                u64::from(x - at_x + y - at_y) < floods + u64::from(at_lifeboats)
            };
            let (near_x, near_y) = (leak_x.min(x), leak_y.min(y));
            outlook.lifeboats &= is_dry(0, 0);
            outlook.north_first &= is_dry(x, near_y) & is_dry(near_x, 0);
            outlook.west_first &= is_dry(near_x, y) & is_dry(0, near_y);
        }
    }
    Some(outlook)
}
