//! Two [waves](super::wave) at once, from the start and from the goal, which cover about half the tiles that one
//! would. A route and its reverse differ in cost only by their end tiles, so the goal's wave is an ordinary one. Each
//! tile goes to the wave that comes first, and the quickest route crosses the line between them. Time and memory
//! grow as those of `column-flights`. Nicholson, 1966.

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported};

use super::wave::Wave;

pub struct TwoWay(Wave);

impl TwoWay {
    pub fn new(map: &Treasure) -> Self {
        Self(Wave::new(map))
    }

    /// The work of all its searches so far.
    pub fn tiles_entered(&self) -> usize {
        self.0.tiles_entered()
    }
}

impl Solver<Treasure> for TwoWay {
    fn info() -> Info {
        super::exact("two-way", "As column-flights, from both ends at once")
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self::new(map))
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        let (Self(wave), start, goal) = (self, query.start, query.goals[0]);
        if start == goal {
            return super::answer(map, vec![start]);
        }
        wave.begin(map, &[start, goal], probe);
        while wave.advance(map, probe).is_some_and(|now| !wave.have_met(now)) {}
        super::answer(map, wave.route_across().expect("every tile can be crossed, so the waves meet"))
    }
}
