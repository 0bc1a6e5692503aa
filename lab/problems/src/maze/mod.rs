//! Mazes on square, hex, weave and 3D cells.

mod board;
mod check;
mod draw;
mod formats;
mod lattice;
mod mask;
mod measures;
mod model;
mod order;
mod pieces;
mod reference;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;
mod validate;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{
    Axis, Board, Census, Claims, Flat, Format, Instance, Order, Overlay, Problem, Size, Written,
};

use self::{lattice::Topology, model::Maze};

pub struct MazeProblem;

pub static MAZE: MazeProblem = MazeProblem;

impl Problem for MazeProblem {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::MAZE_ID
    }

    fn variants(&self) -> Option<(Axis, &'static [&'static str])> {
        Some((Axis::Topology, &Topology::NAMES))
    }

    fn default_variant(&self, size: Size) -> usize {
        (if size.depth > 1 { Topology::ThreeD } else { Topology::Square }) as usize
    }

    fn default_generator(&self) -> &'static str {
        "backtracker"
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

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        order::PARAMS
    }

    fn draft(&self, order: &Order) -> Result<Flat<'static>> {
        order::draft(order)
    }

    fn accept(&self, order: &Order, draft: Flat, claims: Claims) -> Result<Instance> {
        order::accept(order, draft, claims)
    }

    fn board(&self, flat: Flat) -> Result<Box<dyn Board>> {
        Ok(Box::new(Maze::from_flat(flat)?))
    }

    /// The outcomes are the spanning trees of each lattice. A weave has no fixed lattice, and so no census.
    fn census(&self, variant: usize) -> Option<Census> {
        let (size, outcomes) = match Topology::ALL.get(variant)? {
            Topology::Square => (Size::flat(3, 3), 192),
            Topology::Hex => (Size::flat(3, 2), 55),
            Topology::ThreeD => (Size { width: 2, height: 2, depth: 2 }, 384),
            Topology::Weave => return None,
        };
        Some(Census { size, outcomes })
    }

    fn trial(&self, variant: usize, index: u64) -> Instance {
        trials::trial(Topology::ALL[variant], index)
    }

    fn own_ending(&self) -> &'static str {
        "maze"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}
