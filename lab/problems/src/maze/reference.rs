//! The reference solver: a plain breadth-first search.

use std::collections::VecDeque;

use pathlab_core::{Cost, Place, Query};

use super::model::Maze;

#[derive(Clone, Copy, PartialEq)]
enum Reached {
    Not,
    AtStart,
    Through(u8),
}

pub fn solve(maze: &Maze, query: &Query) -> Option<(Vec<Place>, Cost)> {
    let path = shortest_path(maze, query)?;
    let moves = path.len() as u64 - 1;
    Some((path, Cost::Whole(moves)))
}

pub fn shortest_path(maze: &Maze, query: &Query) -> Option<Vec<Place>> {
    let mut goals = query.goals.clone();
    goals.sort_unstable();
    let mut reached = vec![Reached::Not; maze.place_bound()];
    reached[query.start as usize] = Reached::AtStart;
    let mut queue = VecDeque::from([query.start]);
    while let Some(place) = queue.pop_front() {
        if goals.binary_search(&place).is_ok() {
            let back = |&place: &Place| match reached[place as usize] {
                Reached::Through(side) => Some(maze.through(place, maze.lattice().opposite(side.into()))),
                Reached::Not | Reached::AtStart => None,
            };
            let mut path: Vec<Place> = std::iter::successors(Some(place), back).collect();
            path.reverse();
            return Some(path);
        }
        for (side, next) in maze.moves(place) {
            if reached[next as usize] == Reached::Not {
                reached[next as usize] = Reached::Through(side as u8);
                queue.push_back(next);
            }
        }
    }
    None
}
