//! Stands for a Rust plugin that was compiled with version 1: it knows only the frozen types, and exports their
//! layouts. Never edit it.

#[allow(dead_code, reason = "the plugin uses a few of the constants")]
mod types;

use core::{
    ffi::{CStr, c_char, c_void},
    ptr,
};

use types::*;

/// Opens every cell of a grid.
unsafe extern "C" fn generate(_: *const PathlabHost, draft: *mut c_void) -> u32 {
    // SAFETY: the entry names the grid problem, whose draft has this many cells to write.
    unsafe {
        let draft = &*draft.cast::<PathlabGridDraft>();
        draft.cells.write_bytes(PATHLAB_GRID_OPEN, draft.cell_count);
    }
    PATHLAB_OK
}

unsafe extern "C" fn extension(id: *const c_char) -> *const c_void {
    // SAFETY: the host passes a string that ends in zero.
    let id = unsafe { CStr::from_ptr(id) };
    let layout = LAYOUTS.iter().find(|(name, _)| *name == id);
    layout.map_or(ptr::null(), |(_, layout)| ptr::from_ref(*layout).cast())
}

#[unsafe(no_mangle)]
extern "C" fn pathlab_plugin_v1() -> *const PathlabPlugin {
    let algorithm = PathlabAlgorithm {
        name: c"frozen-field".as_ptr(),
        about: ptr::null(),
        problem: GRID_ID.as_ptr(),
        variants: 0,
        claims: 0,
        params: ptr::null(),
        param_count: 0,
        solver: ptr::null(),
        generator: &PathlabGenerator { generate: Some(generate) },
        extension: None,
    };
    Box::into_raw(Box::new(PathlabPlugin {
        abi_version: PATHLAB_ABI_VERSION,
        algorithms: Box::into_raw(Box::new(algorithm)),
        algorithm_count: 1,
        extension: Some(extension),
    }))
}
