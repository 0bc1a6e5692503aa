//! Benchmark grids: open and blocked cells, with eight moves and no cutting of corners.

mod check;
mod draw;
#[cfg(test)]
mod faulty;
mod formats;
mod model;
mod reference;
mod regions;
mod simpler;
mod sketch;
mod trials;

use std::ffi::CStr;

use anyhow::{Context, Result, ensure};
use pathlab_core::{
    Array, Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Query, Written,
};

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
        let size = order.size;
        ensure!(size.depth == 1, "a grid has one level, so its size is WxH and not {size}");
        Ok(Flat { arrays: vec![Array::zeroed::<u8>(size.cells())], numbers: vec![size.width, size.height] })
    }

    fn accept(&self, order: &Order, draft: Flat, _: Claims) -> Result<Instance> {
        let grid = Grid::from_flat(draft)?;
        ensure!(grid.size() == order.size, "it made a grid of {}, not of {}", grid.size(), order.size);
        let region = &grid.regions().largest;
        let (&first, &last) = region.first().zip(region.last()).context("it left every cell blocked")?;
        Ok(Instance::new(grid, vec![Query::between(first, last)]))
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
        if ending != "map" {
            return Ok(None);
        }
        let grid = Grid::from_flat(instances.first().context("there is no grid to write")?.board.flat())?;
        let losses = [
            (instances.len() > 1, "a .map holds one grid, so only the first is written"),
            (!overlay.path.is_empty(), "a .map cannot hold a path; write .svg or .png to see it"),
        ];
        let warnings = losses.iter().filter(|(lost, _)| *lost).map(|(_, what)| (*what).to_owned()).collect();
        Ok(Some(Written { bytes: formats::map::write(&grid), warnings }))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use pathlab_core::{Params, Size};

    use super::*;

    fn accept(cells: &[u8], [width, height]: [u32; 2]) -> Result<Instance> {
        let (params, folder) = (&Params::new(), Path::new(""));
        let order = Order { variant: 0, size: Size::flat(5, 1), seed: 0, params, folder };
        let draft = Flat { arrays: vec![Array::of(cells)], numbers: vec![width, height] };
        GridProblem.accept(&order, draft, Claims::default())
    }

    #[test]
    fn queries_of_a_generated_grid_stay_in_its_largest_region() {
        let mut instance = accept(&[1, 0, 1, 1, 1], [5, 1]).unwrap();
        instance.add_random_queries(30, 1);
        assert_eq!((instance.queries.len(), &instance.queries[0]), (30, &Query::between(2, 4)));
        assert!(instance.queries.iter().all(|query| query.start >= 2 && query.goals[0] >= 2));
    }

    #[test]
    fn a_faulty_draft_is_refused() {
        let cause = |cells: &[u8], size| accept(cells, size).err().unwrap().to_string();
        assert_eq!(cause(&[0; 5], [5, 1]), "it left every cell blocked");
        assert_eq!(cause(&[1, 1, 7, 1, 1], [5, 1]), "cell 2,0 holds 7, which is neither open nor blocked");
        assert_eq!(cause(&[1; 5], [1, 5]), "it made a grid of 1x5, not of 5x1");
        assert_eq!(cause(&[1; 4], [5, 1]), "a grid of 5x1 cannot have 4 cells");
    }
}
