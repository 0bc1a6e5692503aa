//! The sinking ship: reach the lifeboats in the north-west corner before the water does, and before they fill.

mod board;
mod check;
mod classic;
mod draw;
mod formats;
mod generate;
mod graph;
mod measures;
mod model;
mod mutate;
mod reference;
mod shrink;
mod sketch;
mod test_instances;
#[cfg(test)]
mod tests;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Problem, Save,
    TestInstances, Written, capabilities,
};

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

    fn default_solver(&self, _: &Instance) -> &'static str {
        "beeline"
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(Deck::from_fields(fields)?))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for ShipProblem {
    fn default_generator(&self) -> &'static str {
        "open-deck"
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        generate::accept(request, draft)
    }
}

impl Save for ShipProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["txt", "in"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for ShipProblem {
    fn instance(&self, _: usize, index: u64) -> Instance {
        test_instances::instance(index)
    }
}
