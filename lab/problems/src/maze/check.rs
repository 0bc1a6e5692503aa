//! The checker: walks an untrusted path move by move.

use pathlab_core::{Cost, Place, Query, Violation};

use super::model::Maze;
use crate::shared::route;

pub fn check(maze: &Maze, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
    let check_move = |_, from, to| match maze.moves(from).any(|(_, next)| next == to) {
        true => Ok(()),
        false => Err(broken_rule(maze, from, to).into()),
    };
    route::walk(query, path, maze.place_bound(), |place| maze.point_of(place), check_move)?;
    Ok(Cost::Whole(path.len() as u64 - 1))
}

/// Why there is no move between two places.
fn broken_rule(maze: &Maze, from: Place, to: Place) -> &'static str {
    let (lattice, here, there) = (maze.lattice(), maze.at(from), maze.at(to));
    match lattice.sides().find(|&side| lattice.beside(here, side) == Some(there)) {
        _ if !maze.is_place(to) && maze.is_beneath(to) => "goes beneath a cell that is not a crossing",
        _ if !maze.is_place(to) => "ends inside a wall",
        _ if from == to => "stands still",
        None if here == there => "changes passage at a crossing",
        None => "jumps between cells that are not neighbours",
        Some(side) if !maze.is_open(here, side) => "goes through a wall",
        Some(side) if maze.exits(from) >> side & 1 == 0 => "turns at a crossing",
        Some(_) => "enters the wrong passage of a crossing",
    }
}
