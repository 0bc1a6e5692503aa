//! The checker: walks an untrusted path move by move.

use pathlab_core::{Cost, Place, Query, Violation};

use super::model::Maze;

pub fn walk(maze: &Maze, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
    let Some(&last) = path.last() else { return Err(Violation::new("the path is empty")) };
    for (index, &place) in path.iter().enumerate() {
        if !maze.is_place(place) {
            return Err(Violation::at(index, no_place(maze, index, place)));
        }
        if index == 0 && place != query.start {
            let (first, start) = (maze.point_of(place), maze.point_of(query.start));
            return Err(Violation::at(0, format!("the path starts at {first}, but the start is {start}")));
        }
        if index > 0 && !maze.moves(path[index - 1]).any(|(_, next)| next == place) {
            return Err(Violation::at(index, no_move(maze, index, path[index - 1], place)));
        }
    }
    if !query.goals.contains(&last) {
        let cause = format!("the path ends at {}, which is not a goal", maze.point_of(last));
        return Err(Violation::at(path.len() - 1, cause));
    }
    Ok(Cost::Whole(path.len() as u64 - 1))
}

fn no_place(maze: &Maze, index: usize, place: Place) -> String {
    let step = if index == 0 { "the path starts at".to_owned() } else { format!("move {index} goes to") };
    if place as usize >= maze.place_bound() {
        format!("{step} place {place}, which is out of range: the last is {}", maze.place_bound() - 1)
    } else if maze.is_beneath(place) {
        format!("{step} {}, beneath a cell that is no crossing", maze.point_of(place))
    } else {
        format!("{step} {}, which is inside a wall", maze.point_of(place))
    }
}

fn no_move(maze: &Maze, index: usize, from: Place, to: Place) -> String {
    let (lattice, here, there) = (maze.lattice(), maze.at(from), maze.at(to));
    let fault = match lattice.sides().find(|&side| lattice.beside(here, side) == Some(there)) {
        _ if from == to => "stands still",
        None if here == there => "changes passage at a crossing",
        None => "jumps between cells that are not neighbours",
        Some(side) if !maze.is_open(here, side) => "goes through a wall",
        Some(side) if maze.exits(from) >> side & 1 == 0 => "turns at a crossing",
        Some(_) => "enters the wrong passage of a crossing",
    };
    format!("move {index}, from {} to {}, {fault}", maze.point_of(from), maze.point_of(to))
}
