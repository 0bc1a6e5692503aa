//! The Aldous-Broder method: walks at random, and carves each step that enters a room for the first time. Every
//! spanning tree is equally likely. Time is O(rooms · log² rooms) on a square, with no memory of its own.
//! Broder, 1989; Aldous, 1990.

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

use super::corridor::carve_if_only_tree;

pub struct AldousBroder;

impl Carver for AldousBroder {
    fn info() -> Info {
        Info::new("aldous-broder", "Walks at random, and carves its first entry to each cell").uniform()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        if carve_if_only_tree(maze) {
            return Ok(());
        }
        let mut rng = setup.rng();
        let mut room = maze.random_room(&mut rng);
        maze.reach(room);
        let mut fresh = maze.room_count() - 1;
        for (side, next) in maze.walk(room, &mut rng) {
            if maze.is_fresh(next) {
                maze.carve(room, side);
                fresh -= 1;
                if fresh == 0 {
                    break;
                }
            }
            room = next;
        }
        Ok(())
    }
}
