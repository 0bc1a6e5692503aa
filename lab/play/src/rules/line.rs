//! A set of passages, such as a trail or a route, in which each place can be looked up at once.

use super::{Direction, Maze, Place};

#[derive(Clone, Debug)]
pub struct Line {
    /// For each place, the bits of the sides by which the line leaves it.
    sides: Vec<u8>,
}

impl Line {
    pub fn new(maze: &Maze) -> Self {
        Self { sides: vec![0; maze.places()] }
    }

    pub fn sides(&self, place: Place) -> u8 {
        self.sides[place as usize]
    }

    pub fn has(&self, maze: &Maze, from: Place, direction: Direction) -> bool {
        self.sides(from) & maze.topology.bit(direction) != 0
    }

    /// Adds or removes the passage that leads this way. A wall is left as it is.
    pub fn set(&mut self, maze: &Maze, from: Place, direction: Direction, present: bool) {
        let Some(to) = maze.step(from, direction) else { return };
        for (place, direction) in [(from, direction), (to, direction.opposite())] {
            let (sides, bit) = (&mut self.sides[place as usize], maze.topology.bit(direction));
            *sides = if present { *sides | bit } else { *sides & !bit };
        }
    }
}
