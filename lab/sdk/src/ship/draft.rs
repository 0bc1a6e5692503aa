//! The ship that a generator builds.

use pathlab_abi as abi;

use super::Ship;
use crate::{
    Borrowed, Place,
    problem::{array, size_methods},
};

/// A ship to be made. Its sections start open. The generator must also set the boats, the period and the start.
#[repr(transparent)]
pub struct ShipDraft(abi::PathlabShipDraft);

impl ShipDraft {
    /// A [`section`](super::section) byte for each place.
    #[inline]
    pub fn sections_mut(&mut self) -> &mut [u8] {
        // SAFETY: a draft has at least one section, and is only ever lent out while they are the borrower's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.sections, self.0.section_count) }
    }

    size_methods!("Sections from west to east.", "Sections from north to south.");

    /// Sets the number of lifeboats.
    pub fn set_boats(&mut self, boats: u32) {
        self.0.boats = boats;
    }

    /// Sets how many moves pass between two steps of the water, which must be at least 1.
    pub fn set_period(&mut self, period: u32) {
        self.0.period = period;
    }

    /// Sets where the escape begins, which must be an open section.
    pub fn set_start(&mut self, start: Place) {
        self.0.start = start;
    }

    /// The ship as it stands, so that a generator can try it out.
    pub fn ship(&self) -> Borrowed<'_, Ship> {
        // SAFETY: as in `sections_mut`; the result borrows the draft, so nothing writes meanwhile.
        let sections = unsafe { array(self.0.sections, self.0.section_count) };
        Ship::borrow([self.0.width, self.0.height], sections, self.0.boats, self.0.period)
    }
}
