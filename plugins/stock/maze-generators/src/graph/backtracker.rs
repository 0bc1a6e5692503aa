//! The recursive backtracker: carves onwards into fresh rooms, and backs up along its trail when there are none.
//! It is a depth-first search in random order, and makes long winding passages. Time and memory are O(rooms).

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

pub struct Backtracker;

impl Carver for Backtracker {
    fn info() -> Info {
        Info::new("backtracker", "Carves onwards, and backs up when it is stuck").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut trail = vec![maze.random_room(&mut rng)];
        while let Some(mut room) = trail.pop() {
            while let Some(side) = maze.fresh_sides(room).pick(&mut rng) {
                trail.push(room);
                room = maze.carve(room, side);
            }
        }
        Ok(())
    }
}
