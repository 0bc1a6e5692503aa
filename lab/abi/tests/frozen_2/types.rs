//! What the second release added to the ABI. Never edit this file: plugins were compiled against it.

use core::ffi::{CStr, c_char, c_void};

use abi_stable::{StableAbi, type_layout::TypeLayout};

use crate::release_1::PathlabHost;

pub const DYNAMIC_ID: &CStr = c"dynamic/1";
pub const CHANGE_ID: &CStr = c"change/1";
pub const PATHLAB_DYNAMIC_DOOR: u8 = 2;
pub const PREPROCESS_ID: &CStr = c"preprocess/1";
pub const REQUESTS_ID: &CStr = c"requests/1";
pub const MOUSE_ID: &CStr = c"mouse/1";
pub const PATHLAB_MOUSE_WALL_NORTH: u8 = 1;
pub const PATHLAB_MOUSE_WALL_EAST: u8 = 2;
pub const PATHLAB_MOUSE_WALL_SOUTH: u8 = 4;
pub const PATHLAB_MOUSE_WALL_WEST: u8 = 8;
pub const TERRAIN_ID: &CStr = c"terrain/1";
pub const PATHLAB_DIAGONALS_NEVER: u32 = 0;
pub const PATHLAB_DIAGONALS_CLEAR: u32 = 1;
pub const PATHLAB_DIAGONALS_ONE: u32 = 2;
pub const PATHLAB_DIAGONALS_ALWAYS: u32 = 3;
pub const PATHLAB_STEP_COST_ENTER: u32 = 0;
pub const PATHLAB_STEP_COST_ENDS: u32 = 1;
pub const PATHLAB_STEP_COST_CELLS: u32 = 2;
pub const PATHLAB_TERRAIN_ALL_RULES: u32 = 1023;

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabChange {
    pub change: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            state: *mut c_void,
            places: *const u32,
            place_count: usize,
        ) -> u32,
    >,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabPreprocess {
    pub preprocess: Option<
        unsafe extern "C" fn(host: *const PathlabHost, instance: *const c_void, folder: *const c_char) -> u32,
    >,
    pub load: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            folder: *const c_char,
            state: *mut *mut c_void,
        ) -> u32,
    >,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabRequests {
    pub context: *mut c_void,
    pub ask: Option<unsafe extern "C" fn(context: *mut c_void, request: *const c_char) -> *const c_char>,
    pub tell: Option<unsafe extern "C" fn(context: *mut c_void, request: *const c_char) -> u32>,
    pub is_recorded: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabMouse {
    pub width: u32,
    pub height: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabMouseDraft {
    pub cells: *mut u8,
    pub cell_count: usize,
    pub width: u32,
    pub height: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabTerrain {
    pub costs: *const f64,
    pub cost_count: usize,
    pub width: u32,
    pub height: u32,
    pub diagonals: u32,
    pub step_cost: u32,
}

#[repr(C)]
#[derive(StableAbi)]
pub struct PathlabTerrainDraft {
    pub costs: *mut f64,
    pub cost_count: usize,
    pub width: u32,
    pub height: u32,
}

pub static LAYOUTS: &[(&CStr, &TypeLayout)] = &[
    (c"abi_stable-0.11/requests/1", PathlabRequests::LAYOUT),
    (c"abi_stable-0.11/mouse/1", PathlabMouse::LAYOUT),
    (c"abi_stable-0.11/mouse-draft/1", PathlabMouseDraft::LAYOUT),
    (c"abi_stable-0.11/change/1", PathlabChange::LAYOUT),
    (c"abi_stable-0.11/preprocess/1", PathlabPreprocess::LAYOUT),
    (c"abi_stable-0.11/terrain/1", PathlabTerrain::LAYOUT),
    (c"abi_stable-0.11/terrain-draft/1", PathlabTerrainDraft::LAYOUT),
];
