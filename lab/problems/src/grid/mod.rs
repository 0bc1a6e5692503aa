//! Benchmark grids: open and blocked cells, with eight moves and no cutting of corners.

mod board;
mod check;
mod draw;
mod formats;
mod measures;
mod model;
mod order;
mod reference;
mod regions;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;

use std::ffi::CStr;

use anyhow::Result;
use pathlab_core::{Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Written};

use model::Grid;

pub struct GridProblem;

pub static GRID: GridProblem = GridProblem;

impl Problem for GridProblem {
    fn name(&self) -> &'static str {
        "grid"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::GRID_ID
    }

    fn variants(&self) -> Option<(Axis, &'static [&'static str])> {
        None
    }

    fn default_generator(&self) -> &'static str {
        "rooms"
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "jps"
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
        Ok(Box::new(Grid::from_flat(flat)?))
    }

    fn trial(&self, _: usize, index: u64) -> Instance {
        trials::trial(index)
    }

    fn own_ending(&self) -> &'static str {
        "map"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        formats::write(instances, ending, overlay)
    }
}
