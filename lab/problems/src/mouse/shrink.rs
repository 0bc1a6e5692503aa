//! Steps for shrinking a maze on which a mouse fails. The centre can be reached in every one.
//!
//! Every chain of steps ends, because each step leaves fewer cells, or as many cells and fewer walls.

use pathlab_core::{Query, Shrink, Size};

use super::model::{Maze, Position, is_edge};
use crate::shared::shrinking::{Steps, boxed, halvings};

impl Shrink for Maze {
    fn simpler<'a>(&'a self, _: &'a Query) -> Steps<'a> {
        let sides = [self.size.width, self.size.height];
        let cuts = (0..2).flat_map(move |axis| {
            // A side of three cells is the shortest whose centre is not at the start.
            let lengths = halvings(sides[axis]).filter(move |length| sides[axis] >= length + 3);
            let firsts = move |length: u32| (0..=sides[axis] - length).step_by(length as usize);
            lengths.flat_map(move |length| firsts(length).map(move |first| (axis, first, length)))
        });
        let smaller = cuts.filter_map(|(axis, first, length)| cut(self, axis, first, length));
        boxed(smaller.filter(Maze::is_solvable).chain(with_fewer_walls(self)).map(|maze| {
            let query = maze.query();
            (maze, query)
        }))
    }
}

/// The maze without some neighbouring columns or rows.
fn cut(maze: &Maze, axis: usize, first: u32, length: u32) -> Option<Maze> {
    let mut sides = [maze.size.width, maze.size.height];
    sides[axis] -= length;
    let has_wall = |mut edge: Position| {
        edge[axis] += if edge[axis] > 2 * first { 2 * length } else { 0 };
        maze.is_blocked(edge)
    };
    Maze::new(Size::flat(sides[0], sides[1]), has_wall).ok()
}

fn with_fewer_walls(maze: &Maze) -> impl Iterator<Item = Maze> {
    // The start keeps its east wall, which the contest rules let a mouse count on.
    let may_go = |[x, y]: Position| {
        (1..2 * maze.size.width).contains(&x) && (1..2 * maze.size.height).contains(&y) && [x, y] != [2, 1]
    };
    let walls = maze.positions().filter(|&edge| is_edge(edge) && maze.is_blocked(edge) && may_go(edge));
    let walls: Vec<u32> = walls.map(|wall| maze.place_of(wall)).collect();
    let stretches: Vec<_> = halvings(walls.len() as u32)
        .flat_map(|length| walls.chunks(length as usize).map(|gone| gone[0]..=gone[gone.len() - 1]))
        .collect();
    stretches.into_iter().filter_map(move |gone| {
        let is_gone = |edge| may_go(edge) && gone.contains(&maze.place_of(edge));
        Maze::new(maze.size, |edge| maze.is_blocked(edge) && !is_gone(edge)).ok()
    })
}
