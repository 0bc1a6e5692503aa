//! The rules that every route keeps, whatever its moves.

use pathlab_core::{Place, Point, Query, Violation};

/// Walks an untrusted path from the start to a goal, and names the first rule that it breaks.
///
/// `check_move` gets each move's number, from 1, and its two places, which are below `places`. Its error finishes the
/// sentence "move 3, from 1,1 to 2,1, …".
pub fn walk(
    query: &Query,
    path: &[Place],
    places: usize,
    point: impl Fn(Place) -> Point,
    mut check_move: impl FnMut(usize, Place, Place) -> Result<(), String>,
) -> Result<(), Violation> {
    let Some(&last) = path.last() else { return Err(Violation::new("the path is empty")) };
    for (index, &place) in path.iter().enumerate() {
        let broken = |cause| Err(Violation::at(index, cause));
        if place as usize >= places {
            let step = if index == 0 { "the path starts at".into() } else { format!("move {index} goes to") };
            return broken(format!(
                "{step} place {place}, which is out of range: the last is {}",
                places - 1
            ));
        }
        if index == 0 && place != query.start {
            return broken(format!(
                "the path starts at {}, but the start is {}",
                point(place),
                point(query.start)
            ));
        }
        if index > 0
            && let Err(rule) = check_move(index, path[index - 1], place)
        {
            return broken(format!(
                "move {index}, from {} to {}, {rule}",
                point(path[index - 1]),
                point(place)
            ));
        }
    }
    if !query.goals.contains(&last) {
        return Err(Violation::at(
            path.len() - 1,
            format!("the path ends at {}, which is not a goal", point(last)),
        ));
    }
    Ok(())
}

/// The path from `start` to `goal`, given the place before each.
pub fn follow_parents(parents: &[Place], start: Place, goal: Place) -> Vec<Place> {
    let before = |&place: &Place| (place != start).then(|| parents[place as usize]);
    let mut path: Vec<Place> = std::iter::successors(Some(goal), before).collect();
    path.reverse();
    path
}
