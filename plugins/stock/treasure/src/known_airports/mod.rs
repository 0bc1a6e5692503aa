//! Makes use of airports that are known beforehand, and is exact on every map. It searches [among the airports](stops),
//! and so needs the cost of walking to and from each.
//!
//! - Where every step costs the same, that is [a matter of geometry](level), and it reads no tile.
//! - On other maps it takes [a search of the whole map for each airport](fields), which only many queries repay. So it
//!   starts as `two-way` does, and makes those searches once its own have cost as much.

mod fields;
mod level;
mod stops;
mod walk;

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported, treasure::Task};

use crate::time::{self, TwoWay};
use fields::Fields;

pub enum KnownAirports {
    Level,
    /// The fields are due when it has entered this many tiles.
    Searching(Box<TwoWay>, usize),
    Tabulated(Fields),
}

impl Solver<Treasure> for KnownAirports {
    fn info() -> Info {
        let about = "Searches among the airports, with the walks between them reckoned or tabulated";
        Info::new("known-airports", about).optimal().only(&[Task::TimeKnown])
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        if level::suits(map) {
            return Ok(Self::Level);
        }
        let due = map.known_airports().len() * map.tiles().len();
        Ok(Self::Searching(Box::new(TwoWay::new(map)), due))
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        if let Self::Searching(search, due) = self
            && search.tiles_entered() > *due
        {
            match Fields::build(map) {
                Some(fields) => *self = Self::Tabulated(fields),
                None => *due = usize::MAX,
            }
        }
        let (start, goal) = (query.start, query.goals[0]);
        match self {
            Self::Level => level::solve(map, start, goal, probe),
            Self::Searching(search, _) => search.solve(map, query, probe),
            Self::Tabulated(fields) => time::answer(map, fields.route(map, start, goal, probe)),
        }
    }
}
