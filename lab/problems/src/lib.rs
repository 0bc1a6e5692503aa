//! Internal to pathlab: the problems, with their files, reference solvers, checkers and pictures. Nothing here is
//! promised to other programs.
//!
//! A problem needs `model`, `formats`, `reference` and `check`. The other modules implement optional capabilities.
//!
//! | Module | Job |
//! |---|---|
//! | `mod.rs`, `board` | Implement `Problem` and `Board`, and list their capabilities |
//! | `model` | A valid instance, and its moves |
//! | `formats` | Reads and writes files |
//! | `generate` | The draft that a generator gets, and the checks on what it gives back |
//! | `reference` | The plain solver |
//! | `check` | The checker |
//! | `measures` | The figures of `analyze` |
//! | `draw`, `sketch` | A picture, and text for a terminal |
//! | `test_instances`, `shrink` | Small instances for testing solvers, and the steps that shrink one |
//! | `graph`, `mutate` | The graph that a program gets, and the random edits of `worst-case` |
//! | `tests` | What holds for this problem alone. What holds for all is in `laws`. |

mod dynamic;
mod grid;
#[cfg(test)]
mod laws;
pub mod maze;
mod mouse;
#[cfg(test)]
mod mutations;
mod shared;
pub mod ship;
mod terrain;
pub mod treasure;

use pathlab_core::Problems;

pub use maze::MAZE;

/// Every problem, in the order in which reports show them.
pub const ALL: Problems = Problems(&[
    &MAZE,
    &grid::GRID,
    &terrain::TERRAIN,
    &ship::SHIP,
    &treasure::TREASURE,
    &mouse::MOUSE,
    &dynamic::DYNAMIC,
]);
