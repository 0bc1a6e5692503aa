//! The growing forest: several growing trees share one list of active rooms. When they have filled the maze, the
//! walls at which they meet are taken in random order, and opened as in Kruskal's method. Time and memory are
//! O(rooms). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Param, Setup, Unsupported,
    maze::{Carver, Carving},
};

use super::active::Active;
use crate::sets::Sets;

pub struct GrowingForest;

impl Carver for GrowingForest {
    fn info() -> Info {
        let info = Info::new("growing-forest", "Grows several trees at once, and joins them where they meet");
        let trees = Param::integer("trees", "How many trees it starts with", 16, 1..=u16::MAX.into());
        Active::with_params(info.perfect().param(trees))
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut active = Active::new(setup);
        let mut tree_of = maze.map(0);
        let trees = setup.integer("trees") as u16;
        for tree in 0..trees {
            let seed = maze.random_room(&mut rng);
            if maze.is_fresh(seed) {
                maze.reach(seed);
                tree_of[seed] = tree;
                active.push(seed);
            }
        }
        while let Some((room, side)) = active.choose(maze, &mut rng) {
            let next = maze.carve(room, side);
            tree_of[next] = tree_of[room];
            active.push(next);
        }

        let mut borders = Vec::new();
        for room in maze.rooms() {
            let apart = |&side: &_| tree_of[room] != tree_of[maze.neighbour(room, side)];
            borders.extend(maze.onward_sides(room).iter().filter(apart).map(|side| (room, side)));
        }
        rng.shuffle(&mut borders);
        let mut joined = Sets::new(trees.into());
        for (room, side) in borders {
            if joined.join(tree_of[room].into(), tree_of[maze.neighbour(room, side)].into()) {
                maze.carve(room, side);
            }
        }
        Ok(())
    }
}
