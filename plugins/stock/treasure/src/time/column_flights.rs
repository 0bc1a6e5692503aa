//! One [wave](super::wave) from the start, with flights [by column](super::columns) rather than by pair of airports.
//! Time is O(tiles + airports · log airports + minutes), and memory is two bytes a tile.

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported};

use super::wave::Wave;

pub struct ColumnFlights(Wave);

impl Solver<Treasure> for ColumnFlights {
    fn info() -> Info {
        super::exact("column-flights", "Queues each tile once, and flies from column to column")
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self(Wave::new(map)))
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        let (Self(wave), goal) = (self, query.goals[0]);
        wave.begin(map, &[query.start], probe);
        while !wave.has_entered(goal) && wave.advance(map, probe).is_some() {}
        super::answer(map, wave.route_to(goal))
    }
}
