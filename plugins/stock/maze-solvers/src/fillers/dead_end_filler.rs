//! Dead-end filler: fills each dead end back to its junction. Of a perfect maze it leaves the solution alone; every
//! loop stays. Time is O(places). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Probe, Query, Setup,
    maze::{MazeSolver, Passages},
};

use super::remains::Remains;

pub struct DeadEndFiller;

impl MazeSolver for DeadEndFiller {
    fn info() -> Info {
        Info::new("dead-end-filler", "Fills dead ends back to their junctions").optimal()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut remains = Remains::new(maze, query, probe);
        remains.fill_dead_ends();
        remains.answer()
    }
}
