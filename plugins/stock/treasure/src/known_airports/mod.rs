//! Makes use of airports that are known beforehand, and is exact on every map. It searches [among the airports](stops),
//! and so needs the cost of walking to and from each.
//!
//! - Where every step costs the same, that is [a matter of geometry](level), and it reads no tile.
//! - On other maps it takes [a search of the whole map for each airport](landmarks), which only many queries repay. So it
//!   starts as `two-way` does, and makes those searches once its own have cost as much.

mod fields;
mod landmarks;
mod level;
mod stops;
mod walk;

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported, treasure::Task};

use crate::time::TwoWay;
pub use landmarks::Landmarks;

pub enum KnownAirports {
    Level,
    /// The landmarks are due when it has entered this many tiles.
    Searching(Box<TwoWay>, usize),
    Tabulated(Landmarks),
}

impl Solver<Treasure> for KnownAirports {
    fn info() -> Info {
        let about = "Searches among the airports, and calculates or looks up the walks between them";
        Info::new("known-airports", about).optimal().only(&[Task::TimeKnown])
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        if level::suits(map) {
            return Ok(Self::Level);
        }
        let due = Landmarks::count(map) * map.tiles().len();
        Ok(Self::Searching(Box::new(TwoWay::new(map)), due))
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        if let Self::Searching(search, due) = self
            && search.tiles_entered() > *due
        {
            match Landmarks::new(map) {
                Ok(landmarks) => *self = Self::Tabulated(landmarks),
                Err(_) => *due = usize::MAX,
            }
        }
        let (start, goal) = (query.start, query.goals[0]);
        match self {
            Self::Level => level::solve(map, start, goal, probe),
            Self::Searching(search, _) => search.solve(map, query, probe),
            Self::Tabulated(landmarks) => landmarks.solve(map, query, probe),
        }
    }
}
