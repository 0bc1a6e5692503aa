//! What a plugin says about itself. All of it must stay valid and unchanged while the library is loaded.

use core::ffi::{CStr, c_char, c_void};

use crate::{PathlabAnswer, PathlabHost, PathlabQuery};

/// The version of the ABI that this file describes.
pub const PATHLAB_ABI_VERSION: u32 = 1;

/// The one symbol that a plugin exports: `const PathlabPlugin *pathlab_plugin_v1(void)`.
pub const ENTRY_SYMBOL: &CStr = c"pathlab_plugin_v1";

/// A solver's claim: it always finds a best answer. It includes PATHLAB_CLAIM_COMPLETE.
pub const PATHLAB_CLAIM_OPTIMAL: u32 = 1;
/// A solver's claim: it never gives up.
pub const PATHLAB_CLAIM_COMPLETE: u32 = 2;
/// A generator's claim: each maze is a spanning tree of its places.
pub const PATHLAB_CLAIM_PERFECT: u32 = 4;
/// A generator's claim: every spanning tree is equally likely. It includes PATHLAB_CLAIM_PERFECT.
pub const PATHLAB_CLAIM_UNIFORM: u32 = 8;

/// A parameter that is a real number from `least` to `most`.
pub const PATHLAB_PARAM_NUMBER: u32 = 0;
/// A parameter that is a whole number from `least` to `most`.
pub const PATHLAB_PARAM_INTEGER: u32 = 1;
/// A parameter that is one of the words in `text`; its number is the word's position, from 0.
pub const PATHLAB_PARAM_CHOICE: u32 = 2;
/// A parameter that is any text.
pub const PATHLAB_PARAM_TEXT: u32 = 3;

/// The root of a plugin.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabPlugin {
    /// PATHLAB_ABI_VERSION.
    pub abi_version: u32,
    /// An algorithm that serves several problems has one entry for each.
    pub algorithms: *const PathlabAlgorithm,
    pub algorithm_count: usize,
    /// Returns the named extension, or null for a name that it does not know. May itself be null.
    pub extension: Option<unsafe extern "C" fn(id: *const c_char) -> *const c_void>,
}

/// One algorithm on one problem. All text is UTF-8 and ends in a zero byte, and its first 1000 bytes are read.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabAlgorithm {
    /// Unique within its problem, and at most 200 bytes.
    pub name: *const c_char,
    /// One line on what it does. May be null.
    pub about: *const c_char,
    /// "maze/1", "ship/1", "treasure/1" or "grid/1". The lab passes over problems that it does not know.
    pub problem: *const c_char,
    /// Bit `1 << v` for each topology or task v that it supports, or 0 for a problem that has neither.
    pub variants: u32,
    /// PATHLAB_CLAIM_* bits. The lab checks each one.
    pub claims: u32,
    pub params: *const PathlabParam,
    pub param_count: usize,
    /// Exactly one of `solver` and `generator` is not null.
    pub solver: *const PathlabSolver,
    pub generator: *const PathlabGenerator,
    /// Returns the named extension, or null for a name that it does not know. May itself be null.
    pub extension: Option<unsafe extern "C" fn(id: *const c_char) -> *const c_void>,
}

/// A parameter that users may set. The lab checks each value before the plugin sees it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabParam {
    pub name: *const c_char,
    /// One line on what it does. May be null.
    pub about: *const c_char,
    /// PATHLAB_PARAM_*.
    pub kind: u32,
    /// The number that it has when the user gives none.
    pub preset: f64,
    pub least: f64,
    pub most: f64,
    /// For a choice, its words with commas between. For text, the preset. Otherwise null.
    pub text: *const c_char,
}

/// The functions of a solver.
///
/// Calls come from one thread, in the order prepare, any number of solve, release; then again from the start.
/// Only one state of an algorithm is alive at a time. `host` and `instance` are the same in all of these calls, and
/// are valid until release returns. `instance` points to the problem's struct, and its arrays are read-only.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabSolver {
    /// Does the work that needs no query, and stores any pointer in `*state`. Returns PATHLAB_OK; after any other
    /// status, release is not called. May be null, and then the state is null.
    pub prepare: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            state: *mut *mut c_void,
        ) -> u32,
    >,
    /// Answers one query, which is valid for this call only. Returns PATHLAB_OK with `*answer` filled in, or
    /// another status.
    pub solve: Option<
        unsafe extern "C" fn(
            host: *const PathlabHost,
            instance: *const c_void,
            state: *mut c_void,
            query: *const PathlabQuery,
            answer: *mut PathlabAnswer,
        ) -> u32,
    >,
    /// Frees the state. May be null; a solver that has a state then gets a new process for each prepare.
    pub release: Option<unsafe extern "C" fn(state: *mut c_void)>,
}

/// The function of a generator.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "layout", derive(abi_stable::StableAbi))]
pub struct PathlabGenerator {
    /// Fills in `draft`, which points to the problem's draft struct and belongs to the lab. The same seed and
    /// parameters must give the same result. Returns PATHLAB_OK, or another status. Both pointers are valid for
    /// this call only.
    pub generate: Option<unsafe extern "C" fn(host: *const PathlabHost, draft: *mut c_void) -> u32>,
}
