//! Internal to pathlab: the problems, with their files, reference solvers, checkers and pictures. Nothing here is
//! promised to other programs.

mod classic;
mod grid;
mod maze;
mod rank;
pub mod ship;
pub mod treasure;

pub use grid::GRID;
pub use maze::MAZE;
use pathlab_core::Problems;
pub use ship::SHIP;
pub use treasure::TREASURE;

/// Every problem, in the order in which reports show them.
pub const ALL: Problems = Problems(&[&MAZE, &GRID, &SHIP, &TREASURE]);
