//! The usual mistakes in an A*: the trials must expose each, and shrinking must leave a grid that fits in a glance.

use std::f64::consts::SQRT_2;

use pathlab_core::{Answer, Claims, Query, Verdict, judge};

use super::{
    model::{Grid, Spot},
    reference,
    simpler::simpler,
    trials::trial,
};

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
        let bound = |(cost, [x, y], _): &(f64, Spot, _)| {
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
                let beside = [[x + dx, y], [x, y + dy]].into_iter().filter(|&spot| grid.is_open(spot));
                if beside.count() >= self.clearance {
                    open.push((cost + f64::from(dx).hypot(dy.into()), [x + dx, y + dy], path.clone()));
                }
            }
        }
        Answer::NoPath
    }

    fn fails(self, (grid, query): &(Grid, Query)) -> bool {
        let best = reference::solve(grid, query).map(|(_, cost)| cost);
        let claims = Claims { optimal: true, ..Claims::default() };
        matches!(judge(grid, query, &self.solve(grid, query), best.as_ref(), claims), Verdict::Wrong(_))
    }

    /// The cells that are left of the first failure among the first trials.
    fn smallest_failure(self) -> Option<usize> {
        let mut cases = (0..20).map(trial).flat_map(|instance| {
            let grid = move || Grid::from_flat(instance.board.flat()).unwrap();
            instance.queries.into_iter().map(move |query| (grid(), query))
        });
        let mut case = cases.find(|case| self.fails(case))?;
        loop {
            let Some(next) = simpler(&case.0, &case.1).find(|case| self.fails(case)) else {
                return Some(case.0.cells().len());
            };
            case = next;
        }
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
