//! Sinking ships: walk to the lifeboats in the north-west corner while water spreads. Every move costs 1.
//!
//! Point (x, y) is place `x + width * y`, and the goal of every query is [`LIFEBOATS`].

mod draft;
mod graph;

use pathlab_abi as abi;

pub use draft::ShipDraft;
pub use graph::ShipTables;

use crate::{
    Borrowed, Place, Problem,
    problem::{Sealed, array, size_methods},
};

/// The values of a section's byte.
pub mod section {
    pub use pathlab_abi::{
        PATHLAB_SHIP_BULKHEAD as BULKHEAD, PATHLAB_SHIP_FLOODED as FLOODED, PATHLAB_SHIP_OPEN as OPEN,
    };
}

/// The north-west corner.
pub const LIFEBOATS: Place = 0;

/// A sinking ship. A query starts on an open section.
///
/// Move t may enter a section that is d steps from the nearest flooded one only if `t < d * period`, or
/// `t <= d * period` for [`LIFEBOATS`]. The last move must be at most `2 * boats`, and with no boats there is no
/// path, not even one of no moves.
#[repr(transparent)]
pub struct Ship(abi::PathlabShip);

impl Sealed for Ship {}

// SAFETY: both types are transparent wrappers of the structs of "ship/1".
unsafe impl Problem for Ship {
    type Draft = ShipDraft;
    const ID: &'static std::ffi::CStr = abi::SHIP_ID;
    const VARIANTS: u32 = 0;
}

impl Ship {
    /// A ship over sections of your own, for a test. Panics unless they number `width * height`.
    pub fn borrow([width, height]: [u32; 2], sections: &[u8], boats: u32, period: u32) -> Borrowed<'_, Self> {
        assert_eq!(sections.len(), width as usize * height as usize, "one byte for each section");
        let (sections, section_count) = (sections.as_ptr(), sections.len());
        Borrowed::new(Self(abi::PathlabShip { sections, section_count, width, height, boats, period }))
    }

    /// A [`section`] byte for each place.
    #[inline]
    pub fn sections(&self) -> &[u8] {
        // SAFETY: a `Ship` is only ever lent out while its sections are alive and unchanged.
        unsafe { array(self.0.sections, self.0.section_count) }
    }

    size_methods!("Sections from west to east.", "Sections from north to south.");

    /// How many lifeboats there are. One fills after every second move.
    #[inline]
    pub fn boats(&self) -> u32 {
        self.0.boats
    }

    /// How many moves pass between two steps of the water. At least 1.
    #[inline]
    pub fn period(&self) -> u32 {
        self.0.period
    }

    /// The places to the north, south, east and west, in that order, that are on the deck and are not bulkheads.
    #[inline]
    pub fn beside(&self, place: Place) -> impl Iterator<Item = Place> {
        let (sections, width) = (self.sections(), self.width());
        let x = place % width;
        let sides = [
            (place >= width, place.wrapping_sub(width)),
            (((place + width) as usize) < sections.len(), place + width),
            (x + 1 < width, place + 1),
            (x > 0, place.wrapping_sub(1)),
        ];
        sides.into_iter().filter_map(move |(on_deck, next)| {
            (on_deck && sections[next as usize] != section::BULKHEAD).then_some(next)
        })
    }
}
