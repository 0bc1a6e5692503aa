//! The airports by column. A flight's cost depends only on the two columns, so only the first airport to be reached
//! in a column needs its flights tried, and one landing serves every airport of the column.

use std::ops::Range;

use pathlab_sdk::{Cost, Place, Treasure, treasure::flight_cost};

/// Two flights that each cross this many columns or more are always quicker than one that crosses them all.
const HOP: u32 = 10;

/// The columns that have airports, numbered from the west.
pub struct Columns {
    width: u32,
    /// Each one's x, and its part of `airports`.
    columns: Vec<(u32, Range<usize>)>,
    airports: Vec<Place>,
}

impl Columns {
    pub fn of(map: &Treasure) -> Self {
        let (width, mut airports) = (map.width(), map.find_airports());
        airports.sort_by_cached_key(|place| place % width);
        let mut end = 0;
        let columns = airports.chunk_by(|a, b| a % width == b % width).map(|column| {
            end += column.len();
            (column[0] % width, end - column.len()..end)
        });
        Self { width, columns: columns.collect(), airports }
    }

    pub fn count(&self) -> usize {
        self.columns.len()
    }

    pub fn holding(&self, airport: Place) -> usize {
        self.columns.partition_point(|(x, _)| *x < airport % self.width)
    }

    pub fn airports(&self, column: usize) -> &[Place] {
        &self.airports[self.columns[column].1.clone()]
    }

    /// The columns that a quickest route may fly to, each with its minutes: 39 at the most, this one among them.
    pub fn flights(&self, from: usize) -> impl Iterator<Item = (usize, Cost)> {
        let apart = move |to: usize| self.columns[to].0.abs_diff(self.columns[from].0);
        let is_worthwhile = move || {
            let mut stopover = None;
            move |&to: &usize| apart(to) < HOP || apart(to) < *stopover.get_or_insert(apart(to)) + HOP
        };
        let west = (0..from).rev().take_while(is_worthwhile());
        let east = (from..self.count()).take_while(is_worthwhile());
        west.chain(east).map(move |to| (to, flight_cost(apart(to))))
    }
}
