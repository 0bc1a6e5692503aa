//! Collision solver: floods the maze from the start, and puts a wall wherever two fronts of water meet. That cuts each
//! loop at its far side, so filling the dead ends leaves a shortest path to each goal. Time is O(places). Pullen,
//! "Think Labyrinth".

use std::collections::VecDeque;

use pathlab_sdk::{
    Answer, Info, Probe, Query, Setup,
    maze::{MazeSolver, Passages},
};

use super::remains::Remains;

pub struct Collision;

impl MazeSolver for Collision {
    fn info() -> Info {
        Info::new("collision", "Floods from the start, walls off where two fronts meet, then fills dead ends")
            .optimal()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut remains = Remains::new(maze, query, probe);
        let mut is_wet = vec![false; maze.places()];
        is_wet[query.start as usize] = true;
        let mut fronts = VecDeque::from([(query.start, maze.exits(query.start))]);
        while let Some((place, ahead)) = fronts.pop_front() {
            remains.probe().visit(place);
            for exit in (ahead & remains.exits(place)).iter() {
                let next = maze.through(place, exit);
                if std::mem::replace(&mut is_wet[next as usize], true) {
                    remains.wall(place, exit);
                } else {
                    fronts.push_back((next, maze.exits(next).without(maze.opposite(exit))));
                }
            }
        }
        remains.fill_dead_ends();
        remains.answer()
    }
}
