//! Terrain: a grid whose cells have costs, under rules of moving that the user chooses.

mod board;
mod check;
mod draw;
mod formats;
mod generate;
mod graph;
mod measures;
mod model;
mod mutate;
mod reference;
mod rules;
mod shrink;
mod sketch;
mod test_instances;
#[cfg(test)]
mod tests;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Posing, Problem, Save, Size,
    TestInstances, VariantKind, Written, capabilities,
};

use self::{model::Terrain, rules::Rules};

pub struct TerrainProblem;

pub static TERRAIN: TerrainProblem = TerrainProblem;

impl Problem for TerrainProblem {
    fn name(&self) -> &'static str {
        "terrain"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::TERRAIN_ID
    }

    fn variants(&self) -> Option<(VariantKind, &'static [&'static str])> {
        Some((VariantKind::Rules, &rules::NAMES))
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "astar"
    }

    fn formats(&self) -> &'static [Format] {
        formats::OWN
    }

    fn posing(&self) -> Option<&'static Posing> {
        Some(&formats::POSING)
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(Terrain::from_fields(fields)?))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for TerrainProblem {
    fn default_generator(&self) -> &'static str {
        "countryside"
    }

    fn default_variant(&self, _: Size) -> usize {
        Rules::DEFAULT.variant()
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        generate::accept(request, draft)
    }
}

impl Save for TerrainProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["csv", "json", "npy", "map"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for TerrainProblem {
    fn instance(&self, variant: usize, index: u64) -> Instance {
        test_instances::instance(Rules::of_variant(variant), index)
    }
}
