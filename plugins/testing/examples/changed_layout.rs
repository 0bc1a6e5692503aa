//! A plugin that was built against a maze whose width is a `u64`.

use std::{
    ffi::{CStr, c_char, c_void},
    ptr,
};

use abi_stable::StableAbi;
use pathlab_abi::{PATHLAB_ABI_VERSION, PathlabPlugin};

#[repr(C)]
#[derive(StableAbi)]
struct PathlabMaze {
    cells: *const u8,
    cell_count: usize,
    topology: u32,
    width: u64,
    height: u32,
    depth: u32,
}

unsafe extern "C" fn extension(id: *const c_char) -> *const c_void {
    // SAFETY: the host passes a string that ends in zero.
    let is_maze = unsafe { CStr::from_ptr(id) } == c"abi_stable-0.11/maze/1";
    if is_maze { ptr::from_ref(PathlabMaze::LAYOUT).cast() } else { ptr::null() }
}

#[unsafe(no_mangle)]
extern "C" fn pathlab_plugin_v1() -> *const PathlabPlugin {
    Box::into_raw(Box::new(PathlabPlugin {
        abi_version: PATHLAB_ABI_VERSION,
        algorithms: ptr::null(),
        algorithm_count: 0,
        extension: Some(extension),
    }))
}
