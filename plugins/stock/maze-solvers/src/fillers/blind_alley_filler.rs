//! Blind-alley filler: fills every branch that can be left only by the way in, whatever loops it holds. Time is
//! O(places). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Probe, Query, Setup,
    maze::{MazeSolver, Passages},
};

use super::{alleys, remains::Remains};

pub struct BlindAlleyFiller;

impl MazeSolver for BlindAlleyFiller {
    fn info() -> Info {
        Info::new("blind-alley-filler", "Fills every branch that can be left only by the way in").optimal()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut remains = Remains::new(maze, query, probe);
        for (place, entrance) in alleys::entrances(maze, query.start, |place| remains.is_end(place)) {
            let alley = remains.wall(place, entrance);
            remains.fill_all_from(alley);
        }
        remains.answer()
    }
}
