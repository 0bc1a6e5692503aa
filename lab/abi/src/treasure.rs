//! The problem "treasure/1".

use core::ffi::CStr;

/// The problem's name in an algorithm's entry.
pub const TREASURE_ID: &CStr = c"treasure/1";

/// The task of finding the islands. The query has no goals, and the answer's `path` holds a label for each tile:
/// two tiles of land have the same label exactly when they are on one island. The labels of sea and the answer's
/// cost are ignored.
pub const PATHLAB_TREASURE_VALUE: u32 = 0;
/// The task of finding the quickest route.
pub const PATHLAB_TREASURE_TIME: u32 = 1;
/// The task of finding the quickest route, with the airports listed beforehand.
pub const PATHLAB_TREASURE_TIME_KNOWN: u32 = 2;

/// The tile of an airport.
pub const PATHLAB_TREASURE_AIRPORT: i32 = 100;
/// No sea is deeper than this.
pub const PATHLAB_TREASURE_DEEPEST: i32 = 1000000;

/// A map of hexagons in columns, the odd columns half a tile lower.
///
/// The tile in column x of row r, counted from the top in every column, is place x + width * r. A step to a
/// neighbour costs by the tile that is left: 5 from land, 2 + ceil(depth * depth / 1000) from sea. A flight between
/// airports in columns a and b costs max(15, (a - b) * (a - b) - 85). Where a move of a path could be a step or a
/// flight, it is the cheaper.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabTreasure {
    /// Below 0, sea of that depth; 0, bare land; 100, an airport; otherwise a treasure.
    pub tiles: *const i32,
    pub tile_count: usize,
    /// For PATHLAB_TREASURE_TIME_KNOWN, the place of every airport tile, in rising order. Otherwise empty.
    pub airports: *const u32,
    pub airport_count: usize,
    /// PATHLAB_TREASURE_VALUE, _TIME or _TIME_KNOWN.
    pub task: u32,
    pub width: u32,
    pub height: u32,
    /// The least that a step from any tile of this map costs.
    pub cheapest_step: u32,
    /// The most that a step from any tile of this map costs.
    pub dearest_step: u32,
}

/// A map to be made. The tiles start as bare land, and the generator changes only them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabTreasureDraft {
    pub tiles: *mut i32,
    pub tile_count: usize,
    pub width: u32,
    pub height: u32,
}
