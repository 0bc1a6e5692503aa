//! How an algorithm shows its work.

use std::ffi::CStr;

use crate::Place;

/// Hears what an algorithm does, for the report's player, the game and the counters.
///
/// An algorithm is compiled twice, and timed with [`Silent`], so these calls cost nothing in a measurement.
///
/// ```
/// use pathlab_sdk::{Place, Probe};
///
/// fn expand<P: Probe>(place: Place, open: &[Place], probe: &mut P) {
///     probe.visit(place);
///     if P::LISTENING {
///         probe.count(c"duplicates", open.iter().filter(|&&other| other == place).count() as u64);
///     }
/// }
/// ```
pub trait Probe {
    /// False when nothing listens. Test it to skip work that is done only for show.
    const LISTENING: bool = true;

    /// A solver expands this place, or walks on to it.
    #[inline]
    fn visit(&mut self, _place: Place) {}

    /// A solver rules this place out, as by filling a dead end.
    #[inline]
    fn discard(&mut self, _place: Place) {}

    /// A generator opens the passage between two neighbours.
    #[inline]
    fn carve(&mut self, _from: Place, _to: Place) {}

    /// An algorithm puts a wall between two neighbours.
    #[inline]
    fn wall(&mut self, _from: Place, _to: Place) {}

    /// Adds to a counter of your own. The lab counts visits by itself.
    #[inline]
    fn count(&mut self, _name: &CStr, _amount: u64) {}
}

/// The probe that does not listen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Probe for Silent {
    const LISTENING: bool = false;
}
