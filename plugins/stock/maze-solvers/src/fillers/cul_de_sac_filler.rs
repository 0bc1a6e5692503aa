//! Cul-de-sac filler: fills dead ends, and also nooses, which are passages that end in one simple loop. A
//! wall across the loop makes a noose into dead ends. Filling one can expose another, so it sweeps until it
//! finds none; each sweep is O(places). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side},
};

use super::remains::Remains;

pub struct CulDeSacFiller;

impl MazeSolver for CulDeSacFiller {
    fn info() -> Info {
        Info::new("cul-de-sac-filler", "Fills dead ends, and passages that end in one simple loop").optimal()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut remains = Remains::new(maze, query, probe);
        remains.fill_dead_ends();
        let mut sweep_again = true;
        while std::mem::take(&mut sweep_again) {
            for knot in 0..maze.places() as Place {
                if let Some(exit) = noose(maze, &remains, knot) {
                    let loose_end = remains.wall(knot, exit);
                    remains.fill_dead_end(loose_end);
                    sweep_again = true;
                }
            }
        }
        remains.answer()
    }
}

/// The way into the loop, if this place is where a noose's loop meets its stem.
fn noose<M: Passages>(maze: &M, remains: &Remains<M, impl Probe>, knot: Place) -> Option<Side> {
    if remains.exits(knot).len() != 3 || remains.is_end(knot) {
        return None;
    }
    let comes_back = |&(mut exit): &Side| {
        let mut place = knot;
        loop {
            place = maze.through(place, exit);
            let ahead = remains.exits(place).without(maze.opposite(exit)).bits();
            if !ahead.is_power_of_two() || remains.is_end(place) {
                return place == knot;
            }
            exit = Side::of(ahead);
        }
    };
    // The loop has two of the three exits.
    remains.exits(knot).iter().take(2).find(comes_back)
}
