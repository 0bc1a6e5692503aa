//! Steps for shrinking a failing maze.
//!
//! Every chain of steps ends, because each lowers one of these and raises none before it: the cells, the goals, the
//! crossings, the passages, the distance from the start to the goal.

use std::ops::Range;

use pathlab_core::{Board, Place, Query, Size};

use super::{
    lattice::{Lattice, Topology, Xyz},
    model::{ABSENT, Maze},
    reference,
};

type Case = (Maze, Query);

pub fn steps<'a>(maze: &'a Maze, query: &'a Query) -> impl Iterator<Item = Case> + 'a {
    let slices = slices(maze.lattice()).into_iter().filter_map(|(axis, gone)| cut(maze, query, axis, gone));
    let goals = (0..query.goals.len()).filter(|_| query.goals.len() > 1).map(|gone| {
        let mut query = query.clone();
        query.goals.remove(gone);
        (maze.clone(), query)
    });
    let nearer =
        std::iter::once_with(|| nearer_ends(maze, query)).flatten().map(|query| (maze.clone(), query));
    let edits = edits(maze).filter_map(move |(cells, kept)| {
        let mut bytes = maze.cells().to_vec();
        bytes[cells].iter_mut().for_each(|byte| *byte &= kept | ABSENT);
        let edited = mended(maze.lattice(), bytes).filter(|edited| edited != maze)?;
        let query = carry(maze, query, &edited, |at| at)?;
        Some((edited, query))
    });
    slices.chain(goals).chain(nearer).chain(edits)
}

/// Runs of columns, rows or levels to take out, the widest first.
fn slices(Lattice { topology, size }: Lattice) -> Vec<(usize, Range<u32>)> {
    let mut slices = Vec::new();
    for (axis, length) in [size.width, size.height, size.depth].into_iter().enumerate() {
        let halves =
            std::iter::successors(Some(length / 2), |count| Some(count / 2)).take_while(|&count| count > 2);
        for count in halves.chain([2, 1]).filter(|&count| count < length) {
            let stride = if count > 2 { count as usize } else { 1 };
            let firsts = (0..length - count).step_by(stride).chain([length - count]);
            // The hex columns that remain must stay even or odd.
            let count_at = |first| match topology {
                Topology::Hex if axis == 0 && first + count < length => count & !1,
                _ => count,
            };
            slices.extend(firsts.map(|first| (axis, first..first + count_at(first))));
        }
    }
    slices.retain(|(_, gone)| !gone.is_empty());
    slices.sort_by_key(|(_, gone)| std::cmp::Reverse(gone.len()));
    slices
}

fn cut(maze: &Maze, query: &Query, axis: usize, gone: Range<u32>) -> Option<Case> {
    let (Size { width, height, depth }, count) = (maze.size(), gone.len() as u32);
    let mut sides = [width, height, depth];
    sides[axis] -= count;
    let size = Size { width: sides[0], height: sides[1], depth: sides[2] };
    let lattice = Lattice { size, ..maze.lattice() };
    let old_byte = |mut at: Xyz| {
        at[axis] += if at[axis] >= gone.start { count } else { 0 };
        maze.byte(at)
    };
    let smaller = mended(lattice, lattice.cells().map(old_byte).collect())?;
    let query = carry(maze, query, &smaller, |mut at| {
        at[axis] = (at[axis] - at[axis].saturating_sub(gone.start).min(count)).min(sides[axis] - 1);
        at
    })?;
    Some((smaller, query))
}

/// Closes each side that is open in only one of its cells, and flattens each crossing that lost a side.
fn mended(lattice: Lattice, cells: Vec<u8>) -> Option<Maze> {
    let byte = |at| cells[lattice.index(at)];
    let flat = Maze::with_passages(lattice, |at| byte(at) != ABSENT, |at, side| byte(at) >> side & 1 != 0);
    let may_cross = |at| lattice.topology == Topology::Weave && flat.byte(at) == 0b1111;
    Maze::new(
        lattice,
        lattice.cells().map(|at| if may_cross(at) { byte(at) } else { flat.byte(at) }).collect(),
    )
    .ok()
}

/// The same query in another maze, if its places are still there.
fn carry(old: &Maze, query: &Query, new: &Maze, moved: impl Fn(Xyz) -> Xyz) -> Option<Query> {
    let carry = |place: Place| {
        let cell = new.lattice().index(moved(old.at(place))) as Place;
        let lower = old.is_beneath(place).then_some(cell + new.cells().len() as Place);
        lower.into_iter().chain([cell]).find(|&place| new.is_place(place))
    };
    let mut goals = Vec::new();
    for goal in query.goals.iter().filter_map(|&goal| carry(goal)) {
        if !goals.contains(&goal) {
            goals.push(goal);
        }
    }
    Some(Query { start: carry(query.start)?, goals }).filter(|query| !query.goals.is_empty())
}

/// Queries whose start or goal has moved along the shortest path.
fn nearer_ends(maze: &Maze, query: &Query) -> Vec<Query> {
    let Some(path) = reference::shortest_path(maze, query) else { return Vec::new() };
    let (last, mut queries) = (path.len() - 1, Vec::new());
    for moves in std::iter::successors(Some(last), |moves| Some(moves / 2)).take_while(|&moves| moves > 0) {
        queries.push(Query { start: path[moves], goals: query.goals.clone() });
        queries.push(Query::between(query.start, path[last - moves]));
    }
    queries
}

/// Runs of cells, each with the bits that they keep: first walling up whole runs, then single sides and crossings.
fn edits(maze: &Maze) -> impl Iterator<Item = (Range<usize>, u8)> + '_ {
    let (count, lattice) = (maze.cells().len(), maze.lattice());
    let lengths =
        std::iter::successors(Some(count / 2), |length| Some(length / 2)).take_while(|&length| length > 0);
    let runs = lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |first| (first..count.min(first + length), 0))
    });
    let crossings =
        (0..count).filter(|&cell| maze.lower_sides(cell) != 0).map(|cell| (cell..cell + 1, 0b1111));
    let sides = (0..count)
        .flat_map(move |cell| lattice.forward_sides().iter().map(move |side| (cell..cell + 1, !(1 << side))));
    let changes = |(cells, kept): &(Range<usize>, u8)| {
        maze.cells()[cells.clone()].iter().any(|byte| byte & !(kept | ABSENT) != 0)
    };
    runs.chain(crossings).chain(sides).filter(changes)
}
