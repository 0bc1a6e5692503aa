//! The problem "ship/1".

use core::ffi::CStr;

/// The problem's name in an algorithm's entry.
pub const SHIP_ID: &CStr = c"ship/1";

/// A section that is dry at first.
pub const PATHLAB_SHIP_OPEN: u8 = 0;
/// A section that is flooded at first.
pub const PATHLAB_SHIP_FLOODED: u8 = 1;
/// A section that neither people nor water pass.
pub const PATHLAB_SHIP_BULKHEAD: u8 = 2;

/// A sinking ship. Point (x, y) is place x + width * y. A query starts on an open section, and its goal is place 0.
///
/// Each move goes north, south, east or west and costs 1. Move t may enter a section that is d steps from the
/// nearest flooded one only if t < d * period, or t <= d * period for place 0. The last move must be at most
/// 2 * boats, and with no boats there is no path.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabShip {
    /// A PATHLAB_SHIP_* byte for each place.
    pub sections: *const u8,
    pub section_count: usize,
    pub width: u32,
    pub height: u32,
    pub boats: u32,
    /// At least 1.
    pub period: u32,
}

/// A ship to be made. The sections start open. The generator sets them, and `boats`, `period` and `start`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabShipDraft {
    pub sections: *mut u8,
    pub section_count: usize,
    pub width: u32,
    pub height: u32,
    pub boats: u32,
    pub period: u32,
    /// The place where the escape begins, which must be open.
    pub start: u32,
}
