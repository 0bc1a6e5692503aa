//! Stock plugin: solvers and generators for treasure maps. The crate is internal to pathlab; its files are examples
//! to copy.

mod generators;
mod value;

use pathlab_sdk::{Plugin, Treasure};

/// Lists this family's algorithms.
pub fn register(plugin: &mut Plugin) {
    plugin.solver::<Treasure, value::FloodFill>();
    plugin.solver::<Treasure, value::UnionFind>();
    plugin.generator::<Treasure, generators::Archipelago>();
    plugin.generator::<Treasure, generators::Dry>();
}
