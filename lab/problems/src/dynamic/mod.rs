//! Changing grids: a benchmark grid whose cells open and close between queries.
//!
//! The map at any one version is a plain grid, so the reference solver and the checker are the grid's.

mod board;
mod draw;
mod formats;
mod generate;
mod model;
mod shrink;
mod test_instances;
#[cfg(test)]
mod tests;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Problem, Save,
    TestInstances, Written, capabilities,
};

use crate::grid::Grid;
use model::ChangingGrid;

pub struct DynamicProblem;

pub static DYNAMIC: DynamicProblem = DynamicProblem;

impl Problem for DynamicProblem {
    fn name(&self) -> &'static str {
        "dynamic"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::DYNAMIC_ID
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "jps"
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    /// A solver is never shown later changes, so the fields hold none.
    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(ChangingGrid::new(Grid::from_fields(fields)?, Vec::new(), 0)))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for DynamicProblem {
    fn default_generator(&self) -> &'static str {
        "doors"
    }

    fn default_queries(&self) -> usize {
        100
    }

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        generate::PARAMS
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        generate::accept(request, draft)
    }
}

impl Save for DynamicProblem {
    fn endings(&self) -> &'static [&'static str] {
        &[formats::OWN_ENDING, "scen"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for DynamicProblem {
    fn instance(&self, _: usize, index: u64) -> Instance {
        test_instances::instance(index)
    }
}
