//! The maze that a generator carves.

use pathlab_abi as abi;

use super::Topology;

/// A maze to be made. Each cell starts with every side closed, or as [`ABSENT`](super::cell::ABSENT) if it is
/// outside the maze's shape. The cells of the shape are connected.
#[repr(transparent)]
pub struct MazeDraft(abi::PathlabMazeDraft);

impl MazeDraft {
    /// A byte of [`cell`](super::cell) bits for each cell.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [u8] {
        // SAFETY: a draft has at least one cell, and is only ever lent out while its cells are the borrower's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.cells, self.0.cell_count) }
    }

    /// How the cells lie.
    #[inline]
    pub fn topology(&self) -> Topology {
        Topology::from_tag(self.0.topology)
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

    /// Levels, which is 1 unless the maze is 3D.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.0.depth
    }
}
