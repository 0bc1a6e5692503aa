//! Mazes on square, hex, weave and 3D cells.

mod board;
mod check;
mod compass;
mod difficulty;
mod draw;
pub(crate) mod formats;
mod generate;
mod graph;
mod lattice;
mod mask;
mod measures;
mod model;
mod mutate;
mod pieces;
mod reference;
mod shrink;
mod sketch;
mod test_instances;
#[cfg(test)]
mod tests;
mod validate;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Problem, Save, Size,
    TestInstances, UniformityTest, VariantKind, Written, capabilities, capability::RateDifficulty,
};

pub use self::{
    compass::Direction,
    lattice::{Lattice, Topology},
    measures::count_forks,
    model::Maze,
};

pub struct MazeProblem;

pub static MAZE: MazeProblem = MazeProblem;

impl Problem for MazeProblem {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::MAZE_ID
    }

    fn variants(&self) -> Option<(VariantKind, &'static [&'static str])> {
        Some((VariantKind::Topology, &Topology::NAMES))
    }

    /// An index pays for itself over many queries, unless the maze is full of loops or too large for one.
    fn default_solver(&self, instance: &Instance) -> &'static str {
        let is_nearly_a_tree = |maze: &Maze| {
            let (places, passages) = pieces::places_and_passages(maze);
            places <= 1 << 26 && passages <= places + places / 100
        };
        let suits_index = instance.queries.len() >= 30 && Maze::of(instance).is_ok_and(is_nearly_a_tree);
        if suits_index { "corridor-index" } else { "wavefront" }
    }

    fn formats(&self) -> &'static [Format] {
        formats::ALL
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(Maze::from_fields(fields)?))
    }

    capabilities![Generate, RateDifficulty, Save, TestInstances];
}

impl Generate for MazeProblem {
    fn default_variant(&self, size: Size) -> usize {
        (if size.depth > 1 { Topology::ThreeD } else { Topology::Square }) as usize
    }

    fn default_generator(&self) -> &'static str {
        "backtracker"
    }

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        generate::PARAMS
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        generate::draft(request)
    }

    fn remark(&self, request: &GenerateRequest) -> Option<pathlab_core::Remark> {
        mask::remark(request)
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, claims: Claims) -> Result<Instance> {
        generate::accept(request, draft, claims)
    }

    /// The outcomes are the spanning trees of each lattice. A weave has no fixed lattice, and so no such test.
    fn uniformity_test(&self, variant: usize) -> Option<UniformityTest> {
        let (size, outcomes) = match Topology::ALL.get(variant)? {
            Topology::Square => (Size::flat(3, 3), 192),
            Topology::Hex => (Size::flat(3, 2), 55),
            Topology::ThreeD => (Size { width: 2, height: 2, depth: 2 }, 384),
            Topology::Weave => return None,
        };
        Some(UniformityTest { size, outcomes })
    }
}

impl Save for MazeProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["maze", "txt", "map", "graph.json"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}

impl TestInstances for MazeProblem {
    fn instance(&self, variant: usize, index: u64) -> Instance {
        test_instances::instance(Topology::ALL[variant], index)
    }
}
