//! The sinking ship: reach the lifeboats in the north-west corner before the water does, and before they fill.

mod check;
mod draw;
mod file;
mod model;
mod output;
mod reference;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;

use std::ffi::CStr;

use anyhow::{Result, ensure};
use pathlab_core::{Array, Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Written};

use crate::rank::Rank;
use model::Deck;
pub use output::{CLOSING_LINE, write_escape};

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
        &[Format { kind: "ship", rank: Rank::Ship as u8, fit: file::fit, read: file::read }]
    }

    fn draft(&self, order: &Order) -> Result<Flat<'static>> {
        let size = order.size;
        ensure!(size.depth == 1, "a ship has one deck, so its size is WxH, not {size}");
        Ok(Flat {
            arrays: vec![Array::zeroed::<u8>(size.cells())],
            numbers: vec![size.width, size.height, 0, 0, 0],
        })
    }

    fn accept(&self, order: &Order, draft: Flat, _: Claims) -> Result<Instance> {
        let ([sections], [width, height, boats, period, start]) = draft.into_fields()?;
        ensure!((width, height) == (order.size.width, order.size.height), "it changed the ship's size");
        let deck = Deck::new(order.size, sections.into_vec(), boats, period)?;
        ensure!(deck.is_open(start), "the start, place {start}, is not an open section");
        Ok(deck.escape_from(start))
    }

    fn board(&self, flat: Flat) -> Result<Box<dyn Board>> {
        let ([sections], [width, height, boats, period]) = flat.into_fields()?;
        let size = pathlab_core::Size::new(width.into(), height.into(), 1)?;
        Ok(Box::new(Deck::new(size, sections.into_vec(), boats, period)?))
    }

    fn trial(&self, _variant: usize, index: u64) -> Instance {
        trials::trial(index)
    }

    fn own_ending(&self) -> &'static str {
        "txt"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        if !matches!(ending, "txt" | "in") {
            return Ok(None);
        }
        let no_route = "a ship file holds no route; `pathlab ship` prints it, and a picture shows it";
        let warnings = (!overlay.path.is_empty()).then(|| no_route.to_owned()).into_iter().collect();
        Ok(Some(Written { bytes: file::write(instances)?, warnings }))
    }
}
