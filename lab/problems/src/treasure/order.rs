//! Generated maps: the draft that a generator gets, and the checks on what it gives back.

use anyhow::Result;
use pathlab_core::{Board, Flat, Instance, Order, Place};
use pathlab_sdk::Rng;

use super::model::{Chart, Task};
use crate::shared::order::{choice, flat_draft, kept_size};

pub const PARAMS: &[(&str, &str)] =
    &[("ends", "Where the first route starts and ends: corners (the default) or random")];

pub fn draft(order: &Order) -> Result<Flat<'static>> {
    has_random_ends(order)?;
    flat_draft::<i32>(order, "treasure map", 0)
}

pub fn accept(order: &Order, draft: Flat) -> Result<Instance> {
    let ([tiles], [width, height]) = draft.into_fields()?;
    let chart =
        Chart::new(Task::numbered(order.variant)?, kept_size(order, width, height)?, tiles.into_vec())?;
    // Another stream than the generator's, and than that of any further queries.
    let mut rng = Rng::new(order.seed ^ 0x5555_5555_5555_5555);
    let query = match chart.random_query(&mut rng) {
        Some(query) if has_random_ends(order)? => query,
        _ => chart.task.query(0, chart.tiles.len() as Place - 1),
    };
    Ok(Instance::new(chart, vec![query]))
}

fn has_random_ends(order: &Order) -> Result<bool> {
    Ok(choice(order, "ends", &["corners", "random"])? == "random")
}
