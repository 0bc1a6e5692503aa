//! Stock plugin: Internal to pathlab: the classic maze generators.. The crate is internal to pathlab; its files are examples to copy.

use pathlab_sdk::Plugin;

/// Lists this family's algorithms.
pub fn register(_plugin: &mut Plugin) {}
