//! Benchmark grids, with eight moves.
//!
//! Point (x, y) is place `x + width * y`. A straight move costs 1. A diagonal one costs √2, and needs both cells
//! beside it open. A path may leave out the cells within a straight or diagonal run. A query has one goal; if it or
//! the start is blocked there is no path, even when they are the same cell.

mod draft;
mod graph;
mod moves;

use pathlab_abi as abi;

pub use draft::GridDraft;
pub use moves::MOVES;

use crate::{
    Borrowed, Place, Problem,
    problem::{Sealed, array, size_methods},
};

/// The values of a cell's byte.
pub mod cell {
    pub use pathlab_abi::{PATHLAB_GRID_BLOCKED as BLOCKED, PATHLAB_GRID_OPEN as OPEN};
}

/// A rectangle of open and blocked cells.
#[repr(transparent)]
pub struct Grid(abi::PathlabGrid);

impl Sealed for Grid {}

// SAFETY: both types are transparent wrappers of the structs of "grid/1".
unsafe impl Problem for Grid {
    type Draft = GridDraft;
    const ID: &'static std::ffi::CStr = abi::GRID_ID;
    const VARIANTS: u32 = 0;
}

impl Grid {
    /// A grid over cells of your own, for a test. Panics unless they number `width * height`.
    pub fn borrow([width, height]: [u32; 2], cells: &[u8]) -> Borrowed<'_, Self> {
        assert_eq!(cells.len(), width as usize * height as usize, "one byte for each cell");
        let (cells, cell_count) = (cells.as_ptr(), cells.len());
        Borrowed::new(Self(abi::PathlabGrid { cells, cell_count, width, height }))
    }

    /// A [`cell`] byte for each place.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        // SAFETY: a `Grid` is only ever lent out while its cells are alive and unchanged.
        unsafe { array(self.0.cells, self.0.cell_count) }
    }

    size_methods!("Cells from west to east.", "Cells from north to south.");

    /// Whether a path may enter this place.
    #[inline]
    pub fn is_open(&self, place: Place) -> bool {
        self.cells()[place as usize] == cell::OPEN
    }

    /// The place at `[x, y]`.
    #[inline]
    pub fn place(&self, [x, y]: [u32; 2]) -> Place {
        x + self.width() * y
    }

    /// The `[x, y]` of a place.
    #[inline]
    pub fn point(&self, place: Place) -> [u32; 2] {
        [place % self.width(), place / self.width()]
    }

    /// What a legal path costs, whether it lists every cell or only its turning points.
    #[inline]
    pub fn length(&self, path: &[Place]) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for run in path.windows(2) {
            let moves = self.moves_between(run[0], run[1]);
            (straight, diagonal) = (straight + moves.0, diagonal + moves.1);
        }
        straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
    }

    /// The straight and the diagonal moves of a best path, if nothing were blocked.
    #[inline]
    fn moves_between(&self, from: Place, to: Place) -> (u64, u64) {
        let ([x0, y0], [x1, y1]) = (self.point(from), self.point(to));
        let (across, down) = (x0.abs_diff(x1), y0.abs_diff(y1));
        (across.abs_diff(down).into(), across.min(down).into())
    }
}
