//! Wilson's method: from each fresh room, walks at random until it meets the maze, and carves that walk without its
//! loops. Every spanning tree is equally likely. Time is O(rooms · log rooms) on a square, and memory is O(rooms).
//! Wilson, 1996.

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving, Side},
};

use super::corridor::carve_if_only_tree;

pub struct Wilson;

impl Carver for Wilson {
    fn info() -> Info {
        Info::new("wilson", "Adds random walks to the maze, with their loops erased").uniform()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        if carve_if_only_tree(maze) {
            return Ok(());
        }
        let mut rng = setup.rng();
        // Any root gives the same odds, and walks find the middle soonest.
        let middle = maze.room_at(maze.size().map(|length| length / 2));
        maze.reach(middle.unwrap_or_else(|| maze.random_room(&mut rng)));
        // Keeping only the last exit from each room erases the loops.
        let mut exit = maze.map(Side::default());
        for start in maze.rooms().filter(|&room| maze.is_fresh(room)) {
            let mut end = start;
            for (side, next) in maze.walk(start, &mut rng) {
                (exit[end], end) = (side, next);
                if !maze.is_fresh(end) {
                    break;
                }
            }
            let mut room = start;
            while room != end {
                room = maze.carve(room, exit[room]);
            }
        }
        Ok(())
    }
}
