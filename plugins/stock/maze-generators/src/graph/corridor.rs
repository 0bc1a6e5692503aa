//! The one case in which a random walk is needless.

use pathlab_sdk::maze::Carving;

/// If the rooms have only one spanning tree, as a single corridor has, carves it and returns true. A random walk
/// would take rooms² steps to arrive at the same maze.
pub fn carve_if_only_tree(maze: &impl Carving) -> bool {
    let [width, height, depth] = maze.size();
    if width.min(height) > 1 && maze.room_count() == (width * height * depth) as usize {
        return false;
    }
    let walls: usize = maze.rooms().map(|room| maze.onward_sides(room).len()).sum();
    if walls >= maze.room_count() {
        return false;
    }
    for room in maze.rooms() {
        for side in maze.onward_sides(room).iter() {
            maze.carve(room, side);
        }
    }
    true
}
