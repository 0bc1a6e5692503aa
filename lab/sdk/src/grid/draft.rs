//! The grid that a generator opens up.

use pathlab_abi as abi;

use crate::problem::size_methods;

/// A grid to be made. Every cell starts [`BLOCKED`](super::cell::BLOCKED), and at least one must be opened.
#[repr(transparent)]
pub struct GridDraft(abi::PathlabGridDraft);

impl GridDraft {
    /// A [`cell`](super::cell) byte for each place.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [u8] {
        // SAFETY: a draft has at least one cell, and is only ever lent out while its cells are the borrower's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.cells, self.0.cell_count) }
    }

    size_methods!("Cells from west to east.", "Cells from north to south.");
}
