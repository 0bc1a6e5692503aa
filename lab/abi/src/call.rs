//! What passes through a call: the host's services, a query, an answer and a status.

use core::ffi::{c_char, c_void};

/// The call did its work; from solve, an answer was found.
pub const PATHLAB_OK: u32 = 0;
/// From solve: there is no path. Saying so when there is one is a wrong answer.
pub const PATHLAB_NO_PATH: u32 = 1;
/// From solve: no path was found, though there may be one.
pub const PATHLAB_GAVE_UP: u32 = 2;
/// The algorithm does not handle this instance. Say why with `explain`.
pub const PATHLAB_UNSUPPORTED: u32 = 3;
/// An allocation failed.
pub const PATHLAB_OUT_OF_MEMORY: u32 = 4;
/// The algorithm met a fault of its own, which counts as a crash. Say which with `explain`.
pub const PATHLAB_FAILED: u32 = 5;

/// What the lab offers to a running algorithm. The lab owns all of it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabHost {
    /// The source of all of an algorithm's random choices.
    pub seed: u64,
    /// One for each declared parameter, in the declared order.
    pub values: *const PathlabValue,
    pub value_count: usize,
    /// The lab's own. Pass it to the two functions below, which are never null.
    pub context: *mut c_void,
    /// Gives the cause of the status that this call is about to return. The lab copies the text.
    pub explain: Option<unsafe extern "C" fn(context: *mut c_void, cause: *const c_char)>,
    /// Returns the named extension, valid as long as this struct, or null if it is not on offer.
    pub extension: Option<unsafe extern "C" fn(context: *mut c_void, id: *const c_char) -> *const c_void>,
}

/// The value of a parameter.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabValue {
    /// The number, or the position of the chosen word. 0 for text.
    pub number: f64,
    /// The value as text. Never null.
    pub text: *const c_char,
}

/// A request for a path from one place to the nearest of some others. Each problem says how it numbers places.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabQuery {
    pub start: u32,
    /// Only a maze can have more than one goal, and only a treasure map's value has none.
    pub goals: *const u32,
    pub goal_count: usize,
}

/// An answer that was found.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabAnswer {
    /// The places from the start to the goal, both included. The plugin owns this memory, and keeps it valid until
    /// its next solve or release.
    pub path: *const u32,
    pub path_count: usize,
    /// What the path costs. The lab works it out again, and compares.
    pub cost: f64,
}
