//! Solvers of the quickest route that find the airports by themselves.

mod bucket_dijkstra;
pub mod buckets;
mod column_flights;
mod columns;
mod two_way;
pub mod wave;

use pathlab_sdk::{Answer, Info, Place, Treasure, treasure::Task};

pub use bucket_dijkstra::BucketDijkstra;
pub use column_flights::ColumnFlights;
pub use two_way::TwoWay;

fn exact(name: &'static str, about: &'static str) -> Info {
    Info::new(name, about).optimal().only(&[Task::Time, Task::TimeKnown])
}

pub fn answer(map: &Treasure, path: Vec<Place>) -> Answer {
    Answer::Found { cost: map.minutes(&path) as f64, path }
}
