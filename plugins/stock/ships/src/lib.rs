//! Stock plugin: solvers and generators for sinking ships. The crate is internal to pathlab; its files are examples
//! to copy.

mod beeline;
mod bit_rows;
mod generators;
mod lockstep;
mod masks;
mod two_pass;

use pathlab_sdk::{Answer, Place, Plugin, Ship};

/// Lists this family's algorithms.
pub fn register(plugin: &mut Plugin) {
    plugin.solver::<Ship, two_pass::TwoPass>();
    plugin.solver::<Ship, lockstep::Lockstep>();
    plugin.solver::<Ship, bit_rows::BitRows>();
    plugin.solver::<Ship, beeline::Beeline>();
    plugin.generator::<Ship, generators::OpenDeck>();
    plugin.generator::<Ship, generators::Corridors>();
    plugin.generator::<Ship, generators::CloseCall>();
}

#[inline]
fn answer(escape: Option<Vec<Place>>) -> Answer {
    escape.map_or(Answer::NoPath, |path| Answer::Found { cost: (path.len() - 1) as f64, path })
}

/// The last move that can still end in an escape, or `None` if the boats cannot be reached even by the
/// straightest route.
#[inline]
fn last_move(ship: &Ship, start: Place) -> Option<u32> {
    let (last, nearest) = (ship.boats().saturating_mul(2), start % ship.width() + start / ship.width());
    (ship.boats() > 0 && nearest <= last).then_some(last)
}
