//! Stock plugin: the classic maze generators. The crate is internal to pathlab; its files are examples to copy.

mod backtracker;
mod corridor;
mod kruskal;
mod sets;
mod wilson;

use pathlab_sdk::{Maze, Plugin};

pub use backtracker::Backtracker;
pub use kruskal::Kruskal;
pub use wilson::Wilson;

/// Lists this family's algorithms.
pub fn register(plugin: &mut Plugin) {
    plugin.generator::<Maze, Backtracker>();
    plugin.generator::<Maze, Kruskal>();
    plugin.generator::<Maze, Wilson>();
}
