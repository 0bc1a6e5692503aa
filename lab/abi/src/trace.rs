//! The extension "trace/1": an algorithm shows its work. The host offers it only in passes that are not timed.

use core::ffi::{CStr, c_char, c_void};

/// The name to ask the host for.
pub const TRACE_ID: &CStr = c"trace/1";

/// A solver expands `place`, or walks on to it.
pub const PATHLAB_EVENT_VISIT: u32 = 0;
/// A solver rules `place` out, as by filling a dead end.
pub const PATHLAB_EVENT_DISCARD: u32 = 1;
/// A generator opens the passage between the neighbours `place` and `other`.
pub const PATHLAB_EVENT_CARVE: u32 = 2;
/// An algorithm puts a wall between the neighbours `place` and `other`.
pub const PATHLAB_EVENT_WALL: u32 = 3;

/// What `host->extension(host->context, "trace/1")` returns, when it is not null. Its functions are never null.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabTrace {
    /// The lab's own. Pass it to the two functions below.
    pub context: *mut c_void,
    /// Tells of one PATHLAB_EVENT_*. An event of one place repeats it as `other`.
    pub event: Option<unsafe extern "C" fn(context: *mut c_void, kind: u32, place: u32, other: u32)>,
    /// Adds to a named counter, which reports show as the algorithm's own word. The lab copies the name.
    pub count: Option<unsafe extern "C" fn(context: *mut c_void, name: *const c_char, amount: u64)>,
}
