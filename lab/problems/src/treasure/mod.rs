//! Treasure maps: the value of their islands, and the quickest route by land, sea and air.

mod adjacent;
mod board;
mod check;
mod classic;
mod draw;
mod formats;
mod generate;
mod graph;
mod hexagons;
mod measures;
mod model;
mod mutate;
mod reference;
mod shrink;
mod sketch;
mod test_instances;
#[cfg(test)]
mod tests;
mod value;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Problem, REFERENCE, Save,
    Size, TestInstances, VariantKind, Written, capabilities,
};

pub use adjacent::neighbour_lines;
pub use formats::adjacent;
use model::Task;
pub use model::{Move, TreasureMap};

pub struct TreasureProblem;

pub static TREASURE: TreasureProblem = TreasureProblem;

impl Problem for TreasureProblem {
    fn name(&self) -> &'static str {
        "treasure"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::TREASURE_ID
    }

    fn variants(&self) -> Option<(VariantKind, &'static [&'static str])> {
        Some((VariantKind::Task, &["value", "time", "time-known", "adjacent"]))
    }

    fn default_solver(&self, instance: &Instance) -> &'static str {
        match Task::numbered(instance.board.variant()) {
            Ok(Task::Value) => "union-find",
            Ok(Task::TimeKnown) => "known-airports",
            Ok(Task::Time) => "two-way",
            Err(_) => REFERENCE,
        }
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        if fields.values().first() == Some(&(adjacent::VARIANT as u32)) {
            return Ok(Box::new(adjacent::Points::from_fields(fields)?));
        }
        Ok(Box::new(TreasureMap::from_fields(fields)?))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for TreasureProblem {
    fn default_variant(&self, _: Size) -> usize {
        Task::Time as usize
    }

    fn default_generator(&self) -> &'static str {
        "archipelago"
    }

    /// The task `adjacent` takes only the size of a map, so any generator of maps will do.
    fn generator_variant(&self, variant: usize) -> usize {
        if variant == adjacent::VARIANT { Task::Time as usize } else { variant }
    }

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        generate::PARAMS
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        if request.variant == adjacent::VARIANT {
            generate::accept(&GenerateRequest { variant: Task::Time as usize, ..*request }, draft)?;
            return Ok(adjacent::generated(request.size, request.seed));
        }
        generate::accept(request, draft)
    }
}

impl Save for TreasureProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["txt", "in"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for TreasureProblem {
    fn instance(&self, variant: usize, index: u64) -> Instance {
        match Task::numbered(variant) {
            Ok(task) => test_instances::instance(task, index),
            Err(_) => adjacent::test_instance(index),
        }
    }
}
