//! The growing tree: keeps a list of active rooms, and carves from one of them into a fresh room, which joins the
//! list. Always picking the newest is the backtracker; a random one is much like Prim. Time and memory are
//! O(rooms). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

use super::active::Active;

pub struct GrowingTree;

impl Carver for GrowingTree {
    fn info() -> Info {
        Active::with_params(Info::new("growing-tree", "Carves from a list of active cells").perfect())
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut active = Active::new(setup);
        active.push(maze.random_room(&mut rng));
        while let Some((room, side)) = active.choose(maze, &mut rng) {
            active.push(maze.carve(room, side));
        }
        Ok(())
    }
}
