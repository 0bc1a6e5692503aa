//! Stock plugin: Internal to pathlab: the textbook searches, each written once for every problem.. The crate is internal to pathlab; its files are examples to copy.

use pathlab_sdk::Plugin;

/// Lists this family's algorithms.
pub fn register(_plugin: &mut Plugin) {}
