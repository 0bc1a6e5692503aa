//! The grid that a generator opens up.

use pathlab_abi as abi;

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

    /// Cells from west to east.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Cells from north to south.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.height
    }
}
