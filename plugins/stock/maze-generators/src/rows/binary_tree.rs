//! The binary tree: each room opens one of its onward sides, east or south on square cells. So every passage drains
//! to the last corner, and two edges of the maze are straight corridors. Time is O(rooms), with no memory of its
//! own. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

use super::{TOPOLOGIES, pieces::join_pieces};

pub struct BinaryTree;

impl Carver for BinaryTree {
    fn info() -> Info {
        Info::new("binary-tree", "Opens each cell to the east or to the south").perfect().only(TOPOLOGIES)
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        for room in maze.rooms() {
            if let Some(side) = maze.onward_sides(room).pick(&mut rng) {
                maze.carve(room, side);
            }
        }
        join_pieces(maze, &mut rng);
        Ok(())
    }
}
