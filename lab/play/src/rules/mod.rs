//! The rules of the game. Nothing here knows of screens, files, plugins or the clock on the wall.

mod direction;
mod game;
mod line;
mod maze;
mod puzzle;
mod reach;
mod score;

pub use direction::Direction;
pub use game::{Game, Light, Tally};
pub use line::Line;
pub use maze::{Maze, Topology};
pub use pathlab_core::Place;
pub use puzzle::{Difficulty, Puzzle};
pub use score::Score;
