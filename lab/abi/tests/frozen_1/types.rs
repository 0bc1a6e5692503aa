//! The ABI as version 1 was released. Never edit this file: plugins were compiled against it.
//!
//! It lies in this package because the package's name is part of each layout.

use core::ffi::{CStr, c_char, c_void};

use abi_stable::{StableAbi, type_layout::TypeLayout};

pub const PATHLAB_ABI_VERSION: u32 = 1;
pub const ENTRY_SYMBOL: &CStr = c"pathlab_plugin_v1";
pub const PATHLAB_CLAIM_OPTIMAL: u32 = 1;
pub const PATHLAB_CLAIM_COMPLETE: u32 = 2;
pub const PATHLAB_CLAIM_PERFECT: u32 = 4;
pub const PATHLAB_CLAIM_UNIFORM: u32 = 8;
pub const PATHLAB_PARAM_NUMBER: u32 = 0;
pub const PATHLAB_PARAM_INTEGER: u32 = 1;
pub const PATHLAB_PARAM_CHOICE: u32 = 2;
pub const PATHLAB_PARAM_TEXT: u32 = 3;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabPlugin {
    pub abi_version: u32,
    pub algorithms: *const PathlabAlgorithm,
    pub algorithm_count: usize,
    pub extension: Option<unsafe extern "C" fn(id: *const c_char) -> *const c_void>,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabAlgorithm {
    pub name: *const c_char,
    pub about: *const c_char,
    pub problem: *const c_char,
    pub variants: u32,
    pub claims: u32,
    pub params: *const PathlabParam,
    pub param_count: usize,
    pub solver: *const PathlabSolver,
    pub generator: *const PathlabGenerator,
    pub extension: Option<unsafe extern "C" fn(id: *const c_char) -> *const c_void>,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabParam {
    pub name: *const c_char,
    pub about: *const c_char,
    pub kind: u32,
    pub preset: f64,
    pub least: f64,
    pub most: f64,
    pub text: *const c_char,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabSolver {
    pub prepare: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            state: *mut *mut c_void,
        ) -> u32,
    >,
    pub solve: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            state: *mut c_void,
            query: *const PathlabQuery,
            answer: *mut PathlabAnswer,
        ) -> u32,
    >,
    pub release: Option<unsafe extern "C" fn(state: *mut c_void)>,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabGenerator {
    pub generate: Option<unsafe extern "C" fn(host: *const PathlabHost, draft: *mut c_void) -> u32>,
}

pub const PATHLAB_OK: u32 = 0;
pub const PATHLAB_NO_PATH: u32 = 1;
pub const PATHLAB_GAVE_UP: u32 = 2;
pub const PATHLAB_UNSUPPORTED: u32 = 3;
pub const PATHLAB_OUT_OF_MEMORY: u32 = 4;
pub const PATHLAB_FAILED: u32 = 5;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabHost {
    pub seed: u64,
    pub values: *const PathlabValue,
    pub value_count: usize,
    pub context: *mut c_void,
    pub explain: Option<unsafe extern "C" fn(context: *mut c_void, cause: *const c_char)>,
    pub extension: Option<unsafe extern "C" fn(context: *mut c_void, id: *const c_char) -> *const c_void>,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabValue {
    pub number: f64,
    pub text: *const c_char,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabQuery {
    pub start: u32,
    pub goals: *const u32,
    pub goal_count: usize,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabAnswer {
    pub path: *const u32,
    pub path_count: usize,
    pub cost: f64,
}

pub const TRACE_ID: &CStr = c"trace/1";
pub const PATHLAB_EVENT_VISIT: u32 = 0;
pub const PATHLAB_EVENT_DISCARD: u32 = 1;
pub const PATHLAB_EVENT_CARVE: u32 = 2;
pub const PATHLAB_EVENT_WALL: u32 = 3;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabTrace {
    pub context: *mut c_void,
    pub event: Option<unsafe extern "C" fn(context: *mut c_void, kind: u32, place: u32, other: u32)>,
    pub count: Option<unsafe extern "C" fn(context: *mut c_void, name: *const c_char, amount: u64)>,
}

pub const MAZE_ID: &CStr = c"maze/1";
pub const PATHLAB_MAZE_SQUARE: u32 = 0;
pub const PATHLAB_MAZE_HEX: u32 = 1;
pub const PATHLAB_MAZE_WEAVE: u32 = 2;
pub const PATHLAB_MAZE_3D: u32 = 3;
pub const PATHLAB_MAZE_NORTH: u8 = 1;
pub const PATHLAB_MAZE_EAST: u8 = 2;
pub const PATHLAB_MAZE_SOUTH: u8 = 4;
pub const PATHLAB_MAZE_WEST: u8 = 8;
pub const PATHLAB_MAZE_UP: u8 = 16;
pub const PATHLAB_MAZE_DOWN: u8 = 32;
pub const PATHLAB_MAZE_UNDER_NORTH_SOUTH: u8 = 16;
pub const PATHLAB_MAZE_UNDER_EAST_WEST: u8 = 32;
pub const PATHLAB_HEX_NORTH: u8 = 1;
pub const PATHLAB_HEX_NORTH_EAST: u8 = 2;
pub const PATHLAB_HEX_SOUTH_EAST: u8 = 4;
pub const PATHLAB_HEX_SOUTH: u8 = 8;
pub const PATHLAB_HEX_SOUTH_WEST: u8 = 16;
pub const PATHLAB_HEX_NORTH_WEST: u8 = 32;
pub const PATHLAB_MAZE_ABSENT: u8 = 128;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabMaze {
    pub cells: *const u8,
    pub cell_count: usize,
    pub topology: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabMazeDraft {
    pub cells: *mut u8,
    pub cell_count: usize,
    pub topology: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

pub const SHIP_ID: &CStr = c"ship/1";
pub const PATHLAB_SHIP_OPEN: u8 = 0;
pub const PATHLAB_SHIP_FLOODED: u8 = 1;
pub const PATHLAB_SHIP_BULKHEAD: u8 = 2;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabShip {
    pub sections: *const u8,
    pub section_count: usize,
    pub width: u32,
    pub height: u32,
    pub boats: u32,
    pub period: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabShipDraft {
    pub sections: *mut u8,
    pub section_count: usize,
    pub width: u32,
    pub height: u32,
    pub boats: u32,
    pub period: u32,
    pub start: u32,
}

pub const TREASURE_ID: &CStr = c"treasure/1";
pub const PATHLAB_TREASURE_VALUE: u32 = 0;
pub const PATHLAB_TREASURE_TIME: u32 = 1;
pub const PATHLAB_TREASURE_TIME_KNOWN: u32 = 2;
pub const PATHLAB_TREASURE_AIRPORT: i32 = 100;
pub const PATHLAB_TREASURE_DEEPEST: i32 = 1000000;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabTreasure {
    pub tiles: *const i32,
    pub tile_count: usize,
    pub airports: *const u32,
    pub airport_count: usize,
    pub task: u32,
    pub width: u32,
    pub height: u32,
    pub cheapest_step: u32,
    pub dearest_step: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabTreasureDraft {
    pub tiles: *mut i32,
    pub tile_count: usize,
    pub width: u32,
    pub height: u32,
}

pub const GRID_ID: &CStr = c"grid/1";
pub const PATHLAB_GRID_BLOCKED: u8 = 0;
pub const PATHLAB_GRID_OPEN: u8 = 1;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabGrid {
    pub cells: *const u8,
    pub cell_count: usize,
    pub width: u32,
    pub height: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabGridDraft {
    pub cells: *mut u8,
    pub cell_count: usize,
    pub width: u32,
    pub height: u32,
}

pub static LAYOUTS: &[(&CStr, &TypeLayout)] = &[
    (c"abi_stable-0.11/plugin/1", PathlabPlugin::LAYOUT),
    (c"abi_stable-0.11/trace/1", PathlabTrace::LAYOUT),
    (c"abi_stable-0.11/maze/1", PathlabMaze::LAYOUT),
    (c"abi_stable-0.11/maze-draft/1", PathlabMazeDraft::LAYOUT),
    (c"abi_stable-0.11/ship/1", PathlabShip::LAYOUT),
    (c"abi_stable-0.11/ship-draft/1", PathlabShipDraft::LAYOUT),
    (c"abi_stable-0.11/treasure/1", PathlabTreasure::LAYOUT),
    (c"abi_stable-0.11/treasure-draft/1", PathlabTreasureDraft::LAYOUT),
    (c"abi_stable-0.11/grid/1", PathlabGrid::LAYOUT),
    (c"abi_stable-0.11/grid-draft/1", PathlabGridDraft::LAYOUT),
];
