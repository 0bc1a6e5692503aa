//! A grid as a graph whose costs are whole numbers.

use super::{Grid, MOVES};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable};

// DIAGONAL / STRAIGHT is a convergent of √2, so no fraction with a smaller denominator lies between the two. Sums
// that hold fewer than STRAIGHT diagonals therefore compare as the true lengths do, and the largest grid has fewer
// than half as many cells.
const STRAIGHT: Cost = 543_339_720;
const DIAGONAL: Cost = 768_398_401;

impl Searchable for Grid {
    const KIND: GraphKind = GraphKind { unit_costs: false, deadlines: false };
    type Tables = Vec<u8>;

    fn tables(&self) -> Vec<u8> {
        self.legal_moves()
    }

    #[inline]
    fn with_graph<T: GraphTask>(&self, moves: &Vec<u8>, task: T) -> T::Output {
        let steps = MOVES.map(|[dx, dy]| dx + dy * self.width() as i32);
        task.run(&View { grid: self, moves, steps })
    }
}

struct View<'a> {
    grid: &'a Grid,
    moves: &'a [u8],
    /// What each move adds to a place.
    steps: [i32; 8],
}

impl Graph for View<'_> {
    const KIND: GraphKind = <Grid as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.moves.len()
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let mut moves = self.moves[place as usize];
        std::iter::from_fn(move || {
            if moves == 0 {
                return None;
            }
            let way = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            Some((place.wrapping_add_signed(self.steps[way]), if way < 4 { STRAIGHT } else { DIAGONAL }))
        })
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let (straight, diagonal) = self.grid.moves_between(from, to);
        straight * STRAIGHT + diagonal * DIAGONAL
    }

    /// No move leads into a blocked cell, so only a start can be one.
    #[inline]
    fn in_time(&self, place: Place, spent: Cost) -> bool {
        spent > 0 || self.grid.is_open(place)
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        self.grid.length(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a path may start at a place, and where it may go from there.
    struct Exits(Place);

    impl GraphTask for Exits {
        type Output = (bool, Vec<(Place, Cost)>);

        fn run(self, graph: &impl Graph) -> Self::Output {
            (graph.in_time(self.0, 0), graph.neighbours(self.0).collect())
        }
    }

    #[test]
    fn the_costs_solve_pells_equation() {
        assert_eq!(DIAGONAL * DIAGONAL, 2 * STRAIGHT * STRAIGHT + 1);
    }

    #[test]
    fn moves_cut_no_corner_and_cross_no_edge() {
        let grid = Grid::borrow([3, 2], &[1, 1, 0, 1, 1, 1]);
        let exits = |place| grid.with_graph(&grid.tables(), Exits(place));
        assert_eq!(exits(1), (true, vec![(4, STRAIGHT), (0, STRAIGHT), (3, DIAGONAL)]));
        assert_eq!(exits(5), (true, vec![(4, STRAIGHT)]));
        assert_eq!(exits(2), (false, vec![]));
    }
}
