//! Blind-alley sealer: walls off the entrance of every branch that can be left only by the way in, and leaves the
//! branch itself alone. Time is O(places). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Probe, Query, Setup,
    maze::{MazeSolver, Passages},
};

use super::{alleys, remains::Remains};

pub struct BlindAlleySealer;

impl MazeSolver for BlindAlleySealer {
    fn info() -> Info {
        Info::new("blind-alley-sealer", "Walls off the entrances of blind alleys").optimal()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut remains = Remains::new(maze, query, probe);
        for (place, entrance) in alleys::entrances(maze, query.start, |place| remains.is_end(place)) {
            remains.wall(place, entrance);
        }
        remains.answer()
    }
}
