//! Mends a maze that a mask has cut up.

use pathlab_sdk::{Rng, maze::Carving};

use crate::sets::Sets;

/// Whether a mask has taken any cells out. The maze must not be a weave.
pub fn is_shaped(maze: &impl Carving) -> bool {
    maze.room_count() < maze.size().iter().product::<u32>() as usize
}

/// A row method's passages stop at the holes in a shape, and leave a forest. This joins its trees by opening
/// random walls between them.
pub fn join_pieces(maze: &impl Carving, rng: &mut Rng) {
    if !is_shaped(maze) {
        return;
    }
    let mut pieces = Sets::new(maze.rooms().last().map_or(0, |room| room.index() + 1));
    for room in maze.rooms() {
        for side in (maze.onward_sides(room) & maze.open_sides(room)).iter() {
            pieces.join(room.index(), maze.neighbour(room, side).index());
        }
    }
    let mut borders = Vec::new();
    for room in maze.rooms() {
        for side in maze.onward_sides(room).iter() {
            if pieces.find(room.index()) != pieces.find(maze.neighbour(room, side).index()) {
                borders.push((room, side));
            }
        }
    }
    rng.shuffle(&mut borders);
    for (room, side) in borders {
        if pieces.join(room.index(), maze.neighbour(room, side).index()) {
            maze.carve(room, side);
        }
    }
}
