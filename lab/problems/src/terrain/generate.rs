//! Generated terrain: the draft that a generator gets, and the checks on what it gives back.

use anyhow::{Context, Result};
use pathlab_core::{Fields, GenerateRequest, Instance, Query};

use super::{model::Terrain, rules::Rules};
use crate::shared::generate::{kept_size, plane_draft};

pub fn draft(request: &GenerateRequest) -> Result<Fields<'static>> {
    plane_draft::<f64>(request, "terrain", "costs", &[])
}

/// The first query crosses the largest region.
pub fn accept(request: &GenerateRequest, draft: Fields) -> Result<Instance> {
    let ([costs], [width, height]) = draft.into_parts()?;
    let size = kept_size(request, width, height)?;
    let terrain = Terrain::checked(size, Rules::of_variant(request.variant), costs.into_vec())?;
    let region = &terrain.regions().largest;
    let (&first, &last) = region.first().zip(region.last()).context("it left every cell blocked")?;
    Ok(Instance::new(terrain, vec![Query::between(first, last)]))
}
