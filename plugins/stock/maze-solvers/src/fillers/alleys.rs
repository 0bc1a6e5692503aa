//! Finds blind alleys. The way into one is a passage that is on no loop and has no goal behind it. Pullen tests each
//! passage with a wall follower, which needs a flat maze; one depth-first search finds them all, on any topology.
//! Tarjan, "A note on finding the bridges of a graph", 1974.

use pathlab_sdk::{
    Place,
    maze::{Passages, Side, Sides},
};

/// A place on the search's stack.
struct Branch {
    place: Place,
    /// The side of its parent that leads to it.
    way_in: Side,
    untried: Sides,
    /// The earliest arrival among the places that the branch touches, other than by the way in.
    earliest: u32,
    has_goal: bool,
    /// How many entrances had been found on arriving.
    entrances_before: u32,
}

/// The ways into the blind alleys that lie in no other, as exits of the places outside them.
pub fn entrances(maze: &impl Passages, start: Place, is_goal: impl Fn(Place) -> bool) -> Vec<(Place, Side)> {
    let (mut entrances, mut arrivals, mut clock) = (Vec::new(), vec![0; maze.places()], 1);
    arrivals[start as usize] = clock;
    let mut stack = Vec::new();
    let mut branch = Branch {
        place: start,
        way_in: Side::default(),
        untried: maze.exits(start),
        earliest: clock,
        has_goal: false,
        entrances_before: 0,
    };
    loop {
        if let Some(exit) = branch.untried.iter().next() {
            branch.untried = branch.untried.without(exit);
            let place = maze.through(branch.place, exit);
            if arrivals[place as usize] != 0 {
                branch.earliest = branch.earliest.min(arrivals[place as usize]);
                continue;
            }
            clock += 1;
            arrivals[place as usize] = clock;
            let child = Branch {
                place,
                way_in: exit,
                untried: maze.exits(place).without(maze.opposite(exit)),
                earliest: clock,
                has_goal: is_goal(place),
                entrances_before: entrances.len() as u32,
            };
            stack.push(std::mem::replace(&mut branch, child));
            continue;
        }
        let Some(parent) = stack.pop() else { return entrances };
        let child = std::mem::replace(&mut branch, parent);
        if !child.has_goal && child.earliest == arrivals[child.place as usize] {
            entrances.truncate(child.entrances_before as usize);
            entrances.push((branch.place, child.way_in));
        }
        branch.earliest = branch.earliest.min(child.earliest);
        branch.has_goal |= child.has_goal;
    }
}
