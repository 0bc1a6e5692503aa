//! Generated grids: the draft that a generator gets, and the checks on what it gives back.

use anyhow::{Context, Result};
use pathlab_core::{Flat, Instance, Order, Query};

use super::{model::Grid, regions};
use crate::shared::order::{flat_draft, kept_size};

pub fn draft(order: &Order) -> Result<Flat<'static>> {
    flat_draft::<u8>(order, "grid", 0)
}

/// The first query crosses the largest region.
pub fn accept(order: &Order, draft: Flat) -> Result<Instance> {
    let grid = Grid::from_flat(draft)?;
    kept_size(order, grid.width as u32, grid.height as u32)?;
    let region = &regions::of(&grid).largest;
    let (&first, &last) = region.first().zip(region.last()).context("it left every cell blocked")?;
    Ok(Instance::new(grid, vec![Query::between(first, last)]))
}
