//! What several problems need.

pub mod canvas;
pub mod generate;
pub mod graph;
pub mod painting;
pub mod plane;
pub mod rank;
pub mod regions;
pub mod route;
pub mod scanner;
pub mod shrinking;
pub mod table;
#[cfg(test)]
pub mod testing;
pub mod words;
pub mod writing;

use std::any::Any;

use anyhow::{Context, Result};
use pathlab_core::{Board, Measure};

/// A problem's own type for a board.
pub fn model<B: Board>(board: &dyn Board) -> Result<&B> {
    (board as &dyn Any).downcast_ref().context("this instance belongs to another problem")
}

/// The figures that have a value.
pub fn measures(figures: impl IntoIterator<Item = (&'static str, Option<f64>)>) -> Vec<Measure> {
    figures.into_iter().filter_map(|(key, value)| Some(Measure { key, value: value? })).collect()
}

/// A share of nothing is 0.
pub fn percent(part: usize, whole: usize) -> f64 {
    100.0 * (part as f64 / whole.max(1) as f64)
}
