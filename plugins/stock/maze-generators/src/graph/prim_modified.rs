//! Modified Prim: takes a random fresh room beside the maze, and joins it to a random neighbour in the maze. Of all
//! the methods it leaves the most dead ends. Time and memory are O(rooms). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

pub struct PrimModified;

impl Carver for PrimModified {
    fn info() -> Info {
        Info::new("prim-modified", "Joins a random cell of the frontier to the maze").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut frontier = vec![maze.random_room(&mut rng)];
        let mut listed = maze.map(false);
        while !frontier.is_empty() {
            let room = frontier.swap_remove(rng.below(frontier.len()));
            if let Some(side) = maze.reached_sides(room).pick(&mut rng) {
                maze.carve(room, side);
            } else {
                maze.reach(room);
            }
            for side in maze.fresh_sides(room).iter() {
                let next = maze.neighbour(room, side);
                if !std::mem::replace(&mut listed[next], true) {
                    frontier.push(next);
                }
            }
        }
        Ok(())
    }
}
