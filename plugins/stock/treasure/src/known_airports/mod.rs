//! Makes use of airports that are known beforehand, and is exact on every map.
//!
//! - Where every step costs the same, it reads no tile: it searches [among the airports](level) alone, in
//!   O(airports² + the path's length).
//! - On other maps it starts as `two-way` does, without the scan for airports. Once its searches have cost as much as
//!   [tables of the times from eight airports](landmarks) would, it builds those, and they guide each later search.

mod landmarks;
mod level;

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported, treasure::Task};

use crate::time::{self, TwoWay};
use landmarks::Landmarks;

#[derive(Default)]
pub struct KnownAirports(Option<Box<Searches>>);

struct Searches {
    two_way: TwoWay,
    /// Set when the tables are due, to `None` if they would not help on this map.
    landmarks: Option<Option<Landmarks>>,
}

impl Solver<Treasure> for KnownAirports {
    fn info() -> Info {
        Info::new(
            "known-airports",
            "Searches among the airports alone if it can, or steers by times from them",
        )
        .optimal()
        .only(&[Task::TimeKnown])
    }

    fn prepare(_: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self::default())
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        let (start, goal) = (query.start, query.goals[0]);
        if level::suits(map) {
            return level::solve(map, start, goal, probe);
        }
        let Searches { two_way, landmarks } = &mut **self
            .0
            .get_or_insert_with(|| Box::new(Searches { two_way: TwoWay::new(map), landmarks: None }));
        if landmarks.is_none() && two_way.0.tiles_entered() >= landmarks::COUNT * map.tiles().len() {
            *landmarks = Some(Landmarks::build(map, &mut two_way.0));
        }
        let path = match landmarks {
            Some(Some(landmarks)) => landmarks.route(map, two_way.0.columns(), start, goal, probe),
            _ => two_way.route(map, start, goal, probe),
        };
        time::answer(map, path)
    }
}
