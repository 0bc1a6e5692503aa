//! Simpler grids, for shrinking a failure.
//!
//! Each has fewer cells; or as many, and fewer blocked; or the same cells, and a shorter best path. So chains end.

use std::{iter, ops::Range};

use pathlab_core::Query;

use super::{
    model::{Grid, Spot},
    reference,
};

pub fn simpler<'a>(grid: &'a Grid, query: &'a Query) -> impl Iterator<Item = (Grid, Query)> + 'a {
    let cuts = halvings(grid.width.max(grid.height) / 2).flat_map(move |span| {
        let along = move |(axis, side): (usize, i32)| {
            let cuts = stretches(side, span).filter(move |lines| (lines.len() as i32) < side);
            cuts.map(move |lines| without(grid, query, axis, lines))
        };
        [(0, grid.width), (1, grid.height)].into_iter().flat_map(along)
    });
    let nearer = iter::once_with(move || with_nearer_ends(grid, query)).flatten();
    cuts.chain(nearer).chain(clearings(grid).map(|grid| (grid, query.clone())))
}

/// `first`, its half, and so on down to 1.
fn halvings(first: i32) -> impl Iterator<Item = i32> {
    iter::successors(Some(first.max(1)), |&span| (span > 1).then_some(span / 2))
}

/// `0..length` in pieces of `span`.
fn stretches(length: i32, span: i32) -> impl Iterator<Item = Range<i32>> {
    (0..length).step_by(span as usize).map(move |first| first..length.min(first + span))
}

/// Takes out some columns (axis 0) or rows (axis 1). An end that lay in them moves to the next that is left.
fn without(grid: &Grid, query: &Query, axis: usize, lines: Range<i32>) -> (Grid, Query) {
    let (count, mut sides) = (lines.len() as i32, [grid.width, grid.height]);
    sides[axis] -= count;
    let smaller = Grid::from_fn(sides[0], sides[1], |mut spot| {
        spot[axis] += if spot[axis] >= lines.start { count } else { 0 };
        grid.is_open(spot)
    });
    let [start, goal] = grid.ends(query).map(|mut spot| {
        spot[axis] = (spot[axis] - (spot[axis] - lines.start).clamp(0, count)).min(sides[axis] - 1);
        spot
    });
    let query = smaller.between(start, goal);
    (smaller, query)
}

/// Moves one end along a best path.
fn with_nearer_ends(grid: &Grid, query: &Query) -> impl Iterator<Item = (Grid, Query)> {
    let path = reference::solve(grid, query).map(|(path, _)| path).unwrap_or_default();
    let moves = path.len().saturating_sub(1);
    let steps = halvings(moves as i32 / 2).map(|step| step as usize).filter(move |&step| step <= moves);
    steps.flat_map(move |step| [(step, moves), (0, moves - step)]).map(move |(start, goal)| {
        let same = Grid::from_fn(grid.width, grid.height, |spot| grid.is_open(spot));
        (same, Query::between(path[start], path[goal]))
    })
}

/// Opens the blocked cells of one square.
fn clearings(grid: &Grid) -> impl Iterator<Item = Grid> {
    let squares = halvings(grid.width.max(grid.height)).flat_map(move |span| {
        stretches(grid.height, span)
            .flat_map(move |rows| stretches(grid.width, span).map(move |columns| (columns, rows.clone())))
    });
    squares.filter_map(move |(columns, rows)| {
        let is_cleared = |[x, y]: Spot| columns.contains(&x) && rows.contains(&y);
        let has_block = rows.clone().any(|y| columns.clone().any(|x| !grid.is_open([x, y])));
        has_block
            .then(|| Grid::from_fn(grid.width, grid.height, |spot| is_cleared(spot) || grid.is_open(spot)))
    })
}

#[cfg(test)]
mod tests {
    use pathlab_core::Cost;

    use super::*;

    #[test]
    fn a_detour_shrinks_to_one_block_in_a_square_of_four() {
        let is_detour = |(grid, query): &(Grid, Query)| {
            let [[x0, y0], [x1, y1]] = grid.ends(query);
            let (across, down) = (u64::from(x0.abs_diff(x1)), u64::from(y0.abs_diff(y1)));
            let direct = Cost::Surd { ones: across.abs_diff(down), roots: across.min(down) };
            reference::solve(grid, query).is_some_and(|(_, cost)| cost > direct)
        };
        let grid = Grid::from_fn(30, 30, |[x, y]| (7 * x + 3 * y) % 11 != 5);
        let mut case = (grid, Query::between(0, 899));
        assert!(is_detour(&case));
        loop {
            let Some(next) = simpler(&case.0, &case.1).find(is_detour) else { break };
            case = next;
        }
        assert_eq!((case.0.cells().len(), case.0.cells().iter().sum::<u8>()), (4, 3));
    }

    #[test]
    fn every_step_is_valid_and_simpler() {
        let weight = |grid: &Grid, query: &Query| {
            let blocked = grid.cells().iter().filter(|&&byte| byte == 0).count();
            (grid.cells().len(), blocked, reference::solve(grid, query).map(|(_, cost)| cost))
        };
        let grid = Grid::from_rows(&["..@..", ".@...", "....@"]);
        for query in (0..15 * 15).map(|pair| Query::between(pair / 15, pair % 15)) {
            for (next, carried) in simpler(&grid, &query) {
                assert!(next.has(carried.start) && next.has(carried.goals[0]));
                assert!(weight(&next, &carried) < weight(&grid, &query));
            }
        }
    }
}
