//! A maze generator for pathlab. It starts out as the backtracker: change `carve` to try your own idea.

use pathlab_sdk::{
    Info, Maze, Setup, Unsupported,
    maze::{Carver, Carving},
};

struct Maker;

// A `Carver` sees rooms and the walls between them, so one piece of code makes every topology and shape.
impl Carver for Maker {
    fn info() -> Info {
        // The lab checks every claim. Leave out `.perfect()` if your mazes may have loops.
        Info::new("@NAME@", "Carves onwards, and backs up when it is stuck").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        // Take every random choice from here, so that a seed fixes the maze.
        let mut rng = setup.rng();
        let mut trail = vec![maze.random_room(&mut rng)];
        while let Some(room) = trail.pop() {
            // A side is fresh if no passage has reached the room beyond it.
            if let Some(side) = maze.fresh_sides(room).pick(&mut rng) {
                let next = maze.carve(room, side);
                trail.extend([room, next]);
            }
        }
        Ok(())
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.generator::<Maze, Maker>());
