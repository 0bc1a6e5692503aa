//! Stock plugin: the classic maze generators. The crate is internal to pathlab; its files are examples to copy.

mod cells;
mod graph;
mod imperfect;
mod rows;
mod sets;

use pathlab_sdk::{Maze, Plugin};

pub use graph::*;
pub use imperfect::*;
pub use rows::*;

/// Lists this family's algorithms.
pub fn register(plugin: &mut Plugin) {
    plugin.generator::<Maze, Backtracker>();
    plugin.generator::<Maze, Kruskal>();
    plugin.generator::<Maze, PrimTrue>();
    plugin.generator::<Maze, PrimSimplified>();
    plugin.generator::<Maze, PrimModified>();
    plugin.generator::<Maze, AldousBroder>();
    plugin.generator::<Maze, Wilson>();
    plugin.generator::<Maze, HuntAndKill>();
    plugin.generator::<Maze, GrowingTree>();
    plugin.generator::<Maze, GrowingForest>();
    plugin.generator::<Maze, Eller>();
    plugin.generator::<Maze, Division>();
    plugin.generator::<Maze, BinaryTree>();
    plugin.generator::<Maze, Sidewinder>();
    plugin.generator::<Maze, Braid>();
    plugin.generator::<Maze, Unicursal>();
    plugin.generator::<Maze, Sparse>();
    plugin.generator::<Maze, Storeys>();
}
