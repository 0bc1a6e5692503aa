//! A terrain as a graph whose costs are whole numbers.

use std::f64::consts::SQRT_2;

use super::{BLOCKED, Diagonals, Terrain};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable, Unsupported, grid::MOVES};

/// The cheapest cell costs this many units, times a power of two. This number times √2 is whole to within a relative
/// 6e-11, so costs that are simple multiples of the cheapest stay exact even when the units are few.
const BASE_UNITS: f64 = 80_782.0;

/// The share of two neighbours' costs that rounding may move. It keeps the errors of two paths under 1e-9 together.
const TOLERANCE: f64 = 2e-10;

/// What the graph view of a terrain works out once.
pub struct TerrainTables {
    moves: Vec<u8>,
    /// The graph's units in a cost of 1.
    scale: f64,
    cheapest: f64,
}

impl TerrainTables {
    #[inline]
    fn units(&self, cost: f64) -> Cost {
        (cost * self.scale + 0.5) as i64 as Cost
    }

    /// The most, in units, that a cell of this cost adds to the rounding error of a step. A step takes a whole number
    /// of quarters of each cell's cost.
    fn rounding_error(&self, cost: f64) -> f64 {
        let error = |units: f64| 4.0 * (units / 4.0 - (units / 4.0).round()).abs();
        error(cost * self.scale).max(error(cost * self.scale * SQRT_2)).min(0.5)
    }
}

impl Searchable for Terrain {
    const KIND: GraphKind = GraphKind { unit_costs: false, deadlines: false };
    type Tables = TerrainTables;

    fn tables(&self) -> TerrainTables {
        let open = self.costs().iter().filter(|&&cost| cost != BLOCKED);
        let cheapest = open.copied().reduce(f64::min).unwrap_or(1.0);
        // No path that repeats no cell costs this much, even with an estimate added.
        let longest =
            4.0 * self.costs().iter().sum::<f64>() + f64::from(self.width() + self.height()) * cheapest;
        let doublings = (2f64.powi(62) / longest * cheapest / BASE_UNITS).log2().floor();
        TerrainTables { moves: self.legal_moves(), scale: BASE_UNITS * doublings.exp2() / cheapest, cheapest }
    }

    fn check_tables(&self, tables: &TerrainTables) -> Result<(), Unsupported> {
        if tables.cheapest * tables.scale * TOLERANCE >= 0.5 {
            return Ok(());
        }
        let view = View::new(self, tables);
        let is_too_coarse = |place: Place, next: Place| {
            let [a, b] = [place, next].map(|place| self.costs()[place as usize]);
            tables.rounding_error(a) + tables.rounding_error(b) > TOLERANCE * (a + b) * tables.scale
        };
        if (0..view.places() as Place)
            .any(|place| view.moves(place).any(|(next, _)| is_too_coarse(place, next)))
        {
            return Err(Unsupported::because(
                "the costs of the cells differ too widely for the 64-bit costs of the graph view",
            ));
        }
        Ok(())
    }

    #[inline]
    fn with_graph<T: GraphTask>(&self, tables: &TerrainTables, task: T) -> T::Output {
        task.run(&View::new(self, tables))
    }
}

struct View<'a> {
    terrain: &'a Terrain,
    tables: &'a TerrainTables,
    /// What each move adds to a place.
    offsets: [i32; 8],
    /// The least that it costs to get one cell further along an axis, and along both axes.
    straight: Cost,
    diagonal: Cost,
}

impl<'a> View<'a> {
    #[inline]
    fn new(terrain: &'a Terrain, tables: &'a TerrainTables) -> Self {
        let straight = tables.units(tables.cheapest);
        let diagonal = match terrain.rules().diagonals() {
            Diagonals::Never => 2 * straight,
            _ => tables.units(tables.cheapest * SQRT_2),
        };
        let offsets = MOVES.map(|[dx, dy]| dx + dy * terrain.width() as i32);
        Self { terrain, tables, offsets, straight, diagonal }
    }

    /// Each place one step away, with the index of that step in `MOVES`.
    #[inline]
    fn moves(&self, place: Place) -> impl Iterator<Item = (Place, usize)> {
        let mut moves = self.tables.moves[place as usize];
        std::iter::from_fn(move || {
            let way = (moves != 0).then(|| moves.trailing_zeros() as usize)?;
            moves &= moves - 1;
            Some((place.wrapping_add_signed(self.offsets[way]), way))
        })
    }
}

impl Graph for View<'_> {
    const KIND: GraphKind = <Terrain as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.tables.moves.len()
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        self.moves(place).map(move |(next, way)| (next, self.tables.units(self.terrain.step(place, way))))
    }

    /// In `MOVES`, the opposite of the move `way` is `way ^ 2`.
    #[inline]
    fn predecessors(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        self.moves(place).map(|(next, way)| (next, self.tables.units(self.terrain.step(next, way ^ 2))))
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let ([x0, y0], [x1, y1]) = (self.terrain.point(from), self.terrain.point(to));
        let (across, down) = (x0.abs_diff(x1), y0.abs_diff(y1));
        Cost::from(across.abs_diff(down)) * self.straight + Cost::from(across.min(down)) * self.diagonal
    }

    /// No move leads into a blocked cell, so only a start can be one.
    #[inline]
    fn in_time(&self, place: Place, spent: Cost) -> bool {
        spent > 0 || self.terrain.is_open(place)
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        self.terrain.length(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Rng,
        terrain::{Rules, StepCost},
    };

    fn is_accepted(cost: impl FnMut(usize) -> f64) -> bool {
        let costs: Vec<f64> = (0..256 * 256).map(cost).collect();
        let terrain =
            Terrain::borrow(Rules::new(Diagonals::Clear, StepCost::Enter).unwrap(), [256, 256], &costs);
        terrain.check_tables(&terrain.tables()).is_ok()
    }

    #[test]
    fn only_costs_that_rounding_would_change_are_refused() {
        let mut rng = Rng::new(1);
        assert!(is_accepted(|_| rng.fraction()), "noise that reaches down to 0");
        assert!(is_accepted(|place| [1.0, 2.0, 1e6][place % 3]));
        assert!(!is_accepted(|place| [1.0, 1.3, 1e9][place % 3]));
    }

    #[test]
    fn each_rule_allows_its_own_diagonals() {
        // From the middle, north-east has two open sides, south-west none, and the other diagonals one.
        let costs = [1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0];
        let moves = |rules| Terrain::borrow(rules, [3, 3], &costs).legal_moves()[4];
        let allowed: Vec<u8> = Rules::all().take(4).map(moves).collect();
        assert_eq!(allowed, [0b0000_0011, 0b0001_0011, 0b1011_0011, 0b1111_0011]);
    }
}
