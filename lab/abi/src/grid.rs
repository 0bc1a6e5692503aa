//! The problem "grid/1".

use core::ffi::CStr;

/// The problem's name in an algorithm's entry.
pub const GRID_ID: &CStr = c"grid/1";

/// A cell that nothing enters.
pub const PATHLAB_GRID_BLOCKED: u8 = 0;
/// A cell that is free.
pub const PATHLAB_GRID_OPEN: u8 = 1;

/// A benchmark grid. Point (x, y) is place x + width * y.
///
/// A straight move costs 1. A diagonal one costs the square root of 2, and needs both cells beside it open. A path
/// may leave out the cells within a straight or diagonal run. A query has one goal; if it or the start is blocked,
/// there is no path.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabGrid {
    /// A PATHLAB_GRID_* byte for each place.
    pub cells: *const u8,
    pub cell_count: usize,
    pub width: u32,
    pub height: u32,
}

/// A grid to be made. The cells start blocked, and the generator changes only them. It must open at least one.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabGridDraft {
    pub cells: *mut u8,
    pub cell_count: usize,
    pub width: u32,
    pub height: u32,
}
