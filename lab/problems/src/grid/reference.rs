//! The reference solver: Dijkstra's algorithm on exact lengths, with no estimate and no pruning.
//!
//! It needs no heap. Cells are settled in order of length, so those that a straight move reaches join their queue in
//! order, and so do those that a diagonal reaches. The nearest cell is at the front of one of the two.

use std::collections::VecDeque;

use pathlab_core::{Cost, Place, Query};

use super::model::{Grid, Spot};

const MOVES: [Spot; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// The counts of straight and of diagonal moves.
type Length = [i32; 2];

/// a + b√2 < c + d√2 when a − c < (d − b)√2, and x·|x| keeps the order of the two sides.
fn is_shorter([a, b]: Length, [c, d]: Length) -> bool {
    let (left, right) = (i64::from(a - c), i64::from(d - b));
    left * left.abs() < 2 * right * right.abs()
}

pub fn solve(grid: &Grid, query: &Query) -> Option<(Vec<Place>, Cost)> {
    let [start, goal] = grid.ends(query);
    if !grid.is_open(start) || !grid.is_open(goal) {
        return None;
    }
    let index = |spot| grid.place_at(spot) as usize;
    let mut lengths: Vec<Length> = vec![[0, 0]; grid.cells().len()];
    // The index in MOVES of the move that reached each cell.
    let mut arrivals: Vec<Option<u8>> = vec![None; grid.cells().len()];
    arrivals[index(start)] = Some(0);
    let mut queues = [VecDeque::from([(start, [0, 0])]), VecDeque::new()];
    loop {
        let ([x, y], length) = pop_nearest(&mut queues)?;
        if [x, y] == goal {
            break;
        }
        if length != lengths[index([x, y])] {
            continue;
        }
        for (way, [dx, dy]) in (0..).zip(MOVES) {
            let (next, diagonal) = ([x + dx, y + dy], dx != 0 && dy != 0);
            if !grid.is_open(next) || diagonal && !(grid.is_open([x + dx, y]) && grid.is_open([x, y + dy])) {
                continue;
            }
            let longer = [length[0] + i32::from(!diagonal), length[1] + i32::from(diagonal)];
            if arrivals[index(next)].is_none() || is_shorter(longer, lengths[index(next)]) {
                (lengths[index(next)], arrivals[index(next)]) = (longer, Some(way));
                queues[usize::from(diagonal)].push_back((next, longer));
            }
        }
    }
    let (mut path, mut spot) = (vec![grid.place_at(goal)], goal);
    while spot != start {
        let [dx, dy] = MOVES[usize::from(arrivals[index(spot)]?)];
        spot = [spot[0] - dx, spot[1] - dy];
        path.push(grid.place_at(spot));
    }
    path.reverse();
    let [ones, roots] = lengths[index(goal)].map(|count| count as u64);
    Some((path, Cost::Surd { ones, roots }))
}

fn pop_nearest([straight, diagonal]: &mut [VecDeque<(Spot, Length)>; 2]) -> Option<(Spot, Length)> {
    match (straight.front(), diagonal.front()) {
        (Some(&(_, first)), Some(&(_, second))) if is_shorter(second, first) => diagonal.pop_front(),
        (None, _) => diagonal.pop_front(),
        _ => straight.pop_front(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(rows: &[&str], start: Spot, goal: Spot) -> Option<Cost> {
        let grid = Grid::from_rows(rows);
        solve(&grid, &grid.between(start, goal)).map(|(_, cost)| cost)
    }

    #[test]
    fn a_diagonal_needs_both_cells_beside_it() {
        assert_eq!(cost(&["..", ".."], [0, 0], [1, 1]), Some(Cost::Surd { ones: 0, roots: 1 }));
        assert_eq!(cost(&[".@", ".."], [0, 0], [1, 1]), Some(Cost::Surd { ones: 2, roots: 0 }));
        assert_eq!(cost(&[".@", "@."], [0, 0], [1, 1]), None);
    }

    #[test]
    fn a_blocked_end_has_no_path_even_to_itself() {
        for (start, goal) in [(0, 2), (2, 0), (2, 2)] {
            assert_eq!(cost(&["..@"], [start, 0], [goal, 0]), None);
        }
        assert_eq!(cost(&["..@"], [1, 0], [1, 0]), Some(Cost::Surd { ones: 0, roots: 0 }));
    }
}
