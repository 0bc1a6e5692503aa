//! Internal to pathlab: the problems, with their files, reference solvers, checkers and pictures. Nothing here is
//! promised to other programs.
//!
//! Each problem's folder has these modules. Any other one holds an idea that only that problem has.
//!
//! | Module | Job |
//! |---|---|
//! | `mod.rs`, `board` | Implement `Problem` and `Board`, by calling the modules below |
//! | `model` | A valid instance, and its moves |
//! | `formats` | Reads and writes files |
//! | `order` | The draft that a generator gets, and the checks on what it gives back |
//! | `reference` | The plain solver |
//! | `check` | The checker |
//! | `measures` | The figures of `analyze` |
//! | `draw`, `sketch` | A picture, and text for a terminal |
//! | `trials`, `simpler` | Small instances for testing solvers, and the steps that shrink one |
//! | `tests` | What holds for this problem alone. What holds for all is in `laws`. |

mod grid;
#[cfg(test)]
mod laws;
mod maze;
mod shared;
pub mod ship;
pub mod treasure;

use pathlab_core::Problems;

pub use maze::MAZE;

/// Every problem, in the order in which reports show them.
pub const ALL: Problems = Problems(&[&MAZE, &grid::GRID, &ship::SHIP, &treasure::TREASURE]);
