//! The problem "maze/1".

use core::ffi::CStr;

/// The problem's name in an algorithm's entry.
pub const MAZE_ID: &CStr = c"maze/1";

/// The topology with four sides to a cell.
pub const PATHLAB_MAZE_SQUARE: u32 = 0;
/// The topology of hexagons in columns, the odd columns half a cell lower.
pub const PATHLAB_MAZE_HEX: u32 = 1;
/// The topology of square cells in which one passage may cross beneath another.
pub const PATHLAB_MAZE_WEAVE: u32 = 2;
/// The topology of square cells on several levels.
pub const PATHLAB_MAZE_3D: u32 = 3;

/// In a square, weave or 3D cell: the side towards y - 1 is open.
pub const PATHLAB_MAZE_NORTH: u8 = 1;
/// The side towards x + 1 is open.
pub const PATHLAB_MAZE_EAST: u8 = 2;
/// The side towards y + 1 is open.
pub const PATHLAB_MAZE_SOUTH: u8 = 4;
/// The side towards x - 1 is open.
pub const PATHLAB_MAZE_WEST: u8 = 8;
/// In a 3D cell: stairs lead to z + 1.
pub const PATHLAB_MAZE_UP: u8 = 16;
/// In a 3D cell: stairs lead to z - 1.
pub const PATHLAB_MAZE_DOWN: u8 = 32;
/// In a weave: a crossing, with all four sides open, whose north-south passage is the lower one.
pub const PATHLAB_MAZE_UNDER_NORTH_SOUTH: u8 = 16;
/// In a weave: a crossing, with all four sides open, whose east-west passage is the lower one.
pub const PATHLAB_MAZE_UNDER_EAST_WEST: u8 = 32;

/// In a hex cell: the side towards (x, y - 1) is open. The six sides go clockwise.
pub const PATHLAB_HEX_NORTH: u8 = 1;
/// The side towards (x + 1, y - 1 + x % 2) is open.
pub const PATHLAB_HEX_NORTH_EAST: u8 = 2;
/// The side towards (x + 1, y + x % 2) is open.
pub const PATHLAB_HEX_SOUTH_EAST: u8 = 4;
/// The side towards (x, y + 1) is open.
pub const PATHLAB_HEX_SOUTH: u8 = 8;
/// The side towards (x - 1, y + x % 2) is open.
pub const PATHLAB_HEX_SOUTH_WEST: u8 = 16;
/// The side towards (x - 1, y - 1 + x % 2) is open.
pub const PATHLAB_HEX_NORTH_WEST: u8 = 32;

/// The whole byte of a cell that is no part of the maze.
pub const PATHLAB_MAZE_ABSENT: u8 = 128;

/// A maze. Every move costs 1.
///
/// Point (x, y, z) is place x + width * (y + height * z), and its cell has the same index. The lower passage of a
/// weave's crossing is a place of its own, with z = 1, so a weave numbers twice as many places as it has cells.
/// A side is open in both of its cells or in neither, and no open side leads off the maze or to an absent cell.
/// A query's start and goals are never absent.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabMaze {
    /// A byte for each cell: the bits of its open sides.
    pub cells: *const u8,
    pub cell_count: usize,
    /// PATHLAB_MAZE_SQUARE, _HEX, _WEAVE or _3D.
    pub topology: u32,
    pub width: u32,
    pub height: u32,
    /// 1 unless the topology is 3D.
    pub depth: u32,
}

/// A maze to be made. The generator changes only the bytes of `cells`.
///
/// Each cell starts as 0 or, outside the maze's shape, as PATHLAB_MAZE_ABSENT, which it must remain. The cells of
/// the shape are connected. A generator that does not claim to be perfect may mark more cells absent.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabMazeDraft {
    pub cells: *mut u8,
    pub cell_count: usize,
    pub topology: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}
