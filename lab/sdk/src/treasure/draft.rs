//! The map that a generator draws.

use pathlab_abi as abi;

use crate::problem::size_methods;

/// A map to be made. Its tiles start as bare land.
#[repr(transparent)]
pub struct TreasureDraft(abi::PathlabTreasureDraft);

impl TreasureDraft {
    /// A number for each place, as in [`Treasure::tiles`](super::Treasure::tiles). No sea may be deeper than
    /// [`DEEPEST`](super::DEEPEST).
    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [i32] {
        // SAFETY: a draft has at least one tile, and is only ever lent out while its tiles are the borrower's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.tiles, self.0.tile_count) }
    }

    size_methods!("How many columns there are.", "How many tiles each column has.");
}
