//! Benchmark grids: open and blocked cells, with eight moves and no cutting of corners.

mod board;
mod check;
mod draw;
pub(crate) mod formats;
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

pub use draw::{Layer, picture_with};
pub use generate::query_across;
pub use model::Grid;

pub struct GridProblem;

pub static GRID: GridProblem = GridProblem;

impl Problem for GridProblem {
    fn name(&self) -> &'static str {
        "grid"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::GRID_ID
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "jps"
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(Grid::from_fields(fields)?))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for GridProblem {
    fn default_generator(&self) -> &'static str {
        "rooms"
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        generate::accept(request, draft)
    }
}

impl Save for GridProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["map"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for GridProblem {
    fn instance(&self, _: usize, index: u64) -> Instance {
        test_instances::instance(index)
    }
}
