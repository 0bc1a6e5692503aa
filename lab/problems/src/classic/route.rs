//! The checks that every route must pass before its moves are looked at.

use pathlab_core::{Board, Place, Query, Violation};

/// A place of this board, as users write it.
pub(crate) fn name(board: &dyn Board, place: Place) -> String {
    board.point(place).map_or_else(|| format!("place {place}"), |point| point.to_string())
}

/// Whether the path holds only places of the board, and runs from the start to a goal.
pub(crate) fn check_ends(board: &dyn Board, query: &Query, path: &[Place]) -> Result<(), Violation> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Violation::new("the path is empty"));
    };
    let count = board.size().cells();
    if let Some(index) = path.iter().position(|&place| place as usize >= count) {
        let cause = format!("place {} is out of range: there are {count}", path[index]);
        return Err(Violation::at(index, cause));
    }
    if first != query.start {
        let cause = format!("the path starts at {}, not at {}", name(board, first), name(board, query.start));
        return Err(Violation::at(0, cause));
    }
    if !query.goals.contains(&last) {
        let cause = format!("the path ends at {}, which is not the goal", name(board, last));
        return Err(Violation::at(path.len() - 1, cause));
    }
    Ok(())
}

/// The path from `start` to `goal`, given the place before each.
pub(crate) fn follow_parents(parents: &[Place], start: Place, goal: Place) -> Vec<Place> {
    let before = |&place: &Place| (place != start).then(|| parents[place as usize]);
    let mut path: Vec<Place> = std::iter::successors(Some(goal), before).collect();
    path.reverse();
    path
}
