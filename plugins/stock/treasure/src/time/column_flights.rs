//! One [wave](super::wave) from the start, with flights [by column](super::columns) rather than by pair of airports.
//! Time is O(tiles + airports · log airports + minutes), and memory is a byte a tile.

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported};

use super::wave::Wave;

pub struct ColumnFlights(Wave);

impl Solver<Treasure> for ColumnFlights {
    fn info() -> Info {
        super::exact("column-flights", "Queues each tile once, and flies from column to column")
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self(Wave::untimed(map)))
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        super::answer(map, self.0.route(map, query.start, query.goals[0], probe))
    }
}
