//! Simplified Prim: opens a random wall between the maze and a fresh room. The maze spreads from its first
//! room as a rough circle. Time is O(rooms), and memory is that of the frontier. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

pub struct PrimSimplified;

impl Carver for PrimSimplified {
    fn info() -> Info {
        Info::new("prim-simplified", "Opens a random wall of the frontier").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut frontier = Vec::new();
        let mut newest = maze.random_room(&mut rng);
        for _ in 1..maze.room_count() {
            for side in maze.fresh_sides(newest).iter() {
                frontier.push((newest, side));
            }
            newest = loop {
                let (room, side) = frontier.swap_remove(rng.below(frontier.len()));
                if maze.is_fresh(maze.neighbour(room, side)) {
                    break maze.carve(room, side);
                }
            };
        }
        Ok(())
    }
}
