//! Generated grids: the draft that a generator gets, and the checks on what it gives back.

use anyhow::{Context, Result};
use pathlab_core::{Fields, GenerateRequest, Instance, Query};

use super::model::Grid;
use crate::shared::generate::{kept_size, plane_draft};

pub fn draft(request: &GenerateRequest) -> Result<Fields<'static>> {
    plane_draft::<u8>(request, "grid", "cells", &[])
}

pub fn accept(request: &GenerateRequest, draft: Fields) -> Result<Instance> {
    let grid = Grid::from_fields(draft)?;
    kept_size(request, grid.width as u32, grid.height as u32)?;
    let query = query_across(&grid)?;
    Ok(Instance::new(grid, vec![query]))
}

/// The first query of a generated grid, which crosses its largest region.
pub fn query_across(grid: &Grid) -> Result<Query> {
    let region = &grid.regions().largest;
    let (&first, &last) = region.first().zip(region.last()).context("it left every cell blocked")?;
    Ok(Query::between(first, last))
}
