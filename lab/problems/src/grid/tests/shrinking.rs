//! The usual mistakes in an A*: the trials must expose each, and shrinking must leave a small grid.

use std::f64::consts::SQRT_2;

use pathlab_core::{Answer, Claims, Verdict, judge};

use super::*;
use crate::shared::testing::{shrunk, smallest_failure};

#[derive(Clone, Copy, Debug)]
struct Astar {
    /// How many of the two cells beside a diagonal must be open.
    clearance: usize,
    /// What the estimate counts for a straight and for a diagonal move.
    estimate: [f64; 2],
}

const SOUND: Astar = Astar { clearance: 2, estimate: [1.0, SQRT_2] };

impl Astar {
    fn solve(self, grid: &Grid, query: &Query) -> Answer {
        let [start, goal] = grid.ends(query);
        let bound = |(cost, [x, y], _): &(f64, Xy, _)| {
            let (across, down) = (f64::from(x - goal[0]).abs(), f64::from(y - goal[1]).abs());
            cost + self.estimate[0] * (across - down).abs() + self.estimate[1] * across.min(down)
        };
        let (mut open, mut closed) = (vec![(0.0, start, Vec::new())], vec![false; grid.cells().len()]);
        while let Some(least) = (0..open.len()).min_by(|&a, &b| bound(&open[a]).total_cmp(&bound(&open[b]))) {
            let (cost, here @ [x, y], mut path) = open.swap_remove(least);
            if !grid.is_open(here) || std::mem::replace(&mut closed[grid.place_at(here) as usize], true) {
                continue;
            }
            path.push(grid.place_at(here));
            if here == goal {
                return Answer::Found { path, cost };
            }
            for [dx, dy] in pathlab_sdk::grid::MOVES {
                let beside = [[x + dx, y], [x, y + dy]].into_iter().filter(|&at| grid.is_open(at));
                if beside.count() >= self.clearance {
                    open.push((cost + f64::from(dx).hypot(dy.into()), [x + dx, y + dy], path.clone()));
                }
            }
        }
        Answer::NoPath
    }

    fn fails(self, grid: &Grid, query: &Query) -> bool {
        let claims = Claims { optimal: true, ..Claims::default() };
        matches!(
            judge(grid, query, &self.solve(grid, query), best(grid, query).as_ref(), claims),
            Verdict::Wrong(_)
        )
    }

    fn smallest_failure(self) -> Option<usize> {
        smallest_failure((&GRID, 0), [20, 1], |grid, query| self.fails(grid, query))
    }
}

#[test]
fn a_sound_search_passes() {
    assert_eq!(SOUND.smallest_failure(), None);
}

#[test]
fn a_cut_corner_shrinks_to_four_cells() {
    for clearance in [0, 1] {
        assert_eq!(Astar { clearance, ..SOUND }.smallest_failure(), Some(4));
    }
}

#[test]
fn an_estimate_that_is_too_high_shrinks_to_25_cells_or_fewer() {
    let weighted = [1.15, 1.2, 1.5, 2.0, 10.0].map(|weight| [weight, weight * SQRT_2]);
    for estimate in weighted.into_iter().chain([[1.0, 2.0]]) {
        let cells = Astar { estimate, ..SOUND }.smallest_failure();
        assert!(cells.is_some_and(|cells| cells <= 25), "{estimate:?}: {cells:?}");
    }
}

#[test]
fn a_detour_shrinks_to_one_block_in_a_square_of_four() {
    let is_detour = |grid: &Grid, query: &Query| {
        let [[x0, y0], [x1, y1]] = grid.ends(query);
        let (across, down) = (u64::from(x0.abs_diff(x1)), u64::from(y0.abs_diff(y1)));
        best(grid, query).is_some_and(|cost| {
            cost > Cost::Octile { straight: across.abs_diff(down), diagonal: across.min(down) }
        })
    };
    let grid = Grid::from_fn(30, 30, |[x, y]| (7 * x + 3 * y) % 11 != 5);
    let (grid, _) = shrunk((grid, Query::between(0, 899)), is_detour);
    assert_eq!((grid.cells().len(), grid.cells().iter().sum::<u8>()), (4, 3));
}
