//! Treasure maps: the value of their islands, and the quickest route by land, sea and air.

mod board;
mod check;
mod draw;
mod formats;
mod hexagons;
mod measures;
mod model;
mod order;
mod reference;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;
mod worth;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Size, Written};

pub use formats::adjacent;
use model::Task;
pub use model::{Chart, Move};

pub struct TreasureProblem;

pub static TREASURE: TreasureProblem = TreasureProblem;

impl Problem for TreasureProblem {
    fn name(&self) -> &'static str {
        "treasure"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::TREASURE_ID
    }

    fn variants(&self) -> Option<(Axis, &'static [&'static str])> {
        Some((Axis::Task, &["value", "time", "time-known"]))
    }

    fn default_variant(&self, _: Size) -> usize {
        Task::Time as usize
    }

    fn default_generator(&self) -> &'static str {
        "archipelago"
    }

    fn default_solver(&self, instance: &Instance) -> &'static str {
        match Task::numbered(instance.board.variant()) {
            Ok(Task::Value) => "union-find",
            Ok(Task::TimeKnown) => "known-airports",
            _ => "two-way",
        }
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        order::PARAMS
    }

    fn draft(&self, order: &Order) -> Result<Flat<'static>> {
        order::draft(order)
    }

    fn accept(&self, order: &Order, draft: Flat, _: Claims) -> Result<Instance> {
        order::accept(order, draft)
    }

    fn board(&self, flat: Flat) -> Result<Box<dyn Board>> {
        Ok(Box::new(Chart::from_flat(flat)?))
    }

    fn trial(&self, variant: usize, index: u64) -> Instance {
        trials::trial(Task::numbered(variant).unwrap_or(Task::Time), index)
    }

    fn own_ending(&self) -> &'static str {
        "txt"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}
