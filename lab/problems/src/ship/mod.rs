//! The sinking ship: reach the lifeboats in the north-west corner before the water does, and before they fill.

mod board;
mod check;
mod draw;
mod formats;
mod measures;
mod model;
mod order;
mod reference;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Written};

pub use formats::{CLOSING_LINE, write_escape};
use model::Deck;

pub struct ShipProblem;

pub static SHIP: ShipProblem = ShipProblem;

impl Problem for ShipProblem {
    fn name(&self) -> &'static str {
        "ship"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::SHIP_ID
    }

    fn variants(&self) -> Option<(Axis, &'static [&'static str])> {
        None
    }

    fn default_generator(&self) -> &'static str {
        "open-deck"
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "beeline"
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn draft(&self, order: &Order) -> Result<Flat<'static>> {
        order::draft(order)
    }

    fn accept(&self, order: &Order, draft: Flat, _: Claims) -> Result<Instance> {
        order::accept(order, draft)
    }

    fn board(&self, flat: Flat) -> Result<Box<dyn Board>> {
        Ok(Box::new(Deck::from_flat(flat)?))
    }

    fn trial(&self, _: usize, index: u64) -> Instance {
        trials::trial(index)
    }

    fn own_ending(&self) -> &'static str {
        "txt"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}
