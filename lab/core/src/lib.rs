//! Internal to pathlab: what every problem has in common. Nothing here is promised to other programs.
//!
//! The host, the sampling and the report know problems only through [`Problem`] and [`Board`].

mod algorithm;
mod answer;
mod board;
mod cost;
pub mod files;
mod flat;
mod format;
mod geometry;
mod instance;
mod judge;
pub mod limits;
pub mod picture;
mod problem;
mod source;
pub mod text;

pub use algorithm::{Claims, Role};
pub use answer::{Answer, Place, Query, Violation};
pub use board::{Board, Measure, Overlay};
pub use cost::Cost;
pub use flat::{Array, Flat};
pub use format::{Fit, Format, Loaded, load, recognise};
pub use geometry::{Point, Size};
pub use instance::{Instance, Origin, Published};
pub use judge::{REFERENCE, Verdict, judge};
pub use problem::{Axis, Census, Order, Params, Problem, Problems, Written};
pub use source::Source;
