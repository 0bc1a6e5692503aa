//! Kruskal's method: takes the walls in random order, and opens each that parts two rooms not yet connected.
//! Time is nearly O(rooms), and memory is O(rooms). Kruskal, 1956.

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

use crate::sets::Sets;

pub struct Kruskal;

impl Carver for Kruskal {
    fn info() -> Info {
        Info::new("kruskal", "Opens walls in random order, unless that would close a loop").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut walls: Vec<_> =
            maze.rooms().flat_map(|room| maze.own_sides(room).iter().map(move |side| (room, side))).collect();
        setup.rng().shuffle(&mut walls);
        let mut sets = Sets::new(maze.rooms().last().map_or(0, |room| room.index() + 1));
        for (room, side) in walls {
            if sets.join(room.index(), maze.neighbour(room, side).index()) {
                maze.carve(room, side);
            }
        }
        Ok(())
    }
}
