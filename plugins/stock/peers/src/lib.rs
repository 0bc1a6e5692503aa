//! Stock plugin: Internal to pathlab: searches from other crates, to compare with.. The crate is internal to pathlab; its files are examples to copy.

use pathlab_sdk::Plugin;

/// Lists this family's algorithms.
pub fn register(_plugin: &mut Plugin) {}
