//! Treasure maps: the value of their islands, and the quickest route by land, sea and air.

mod check;
mod draw;
mod file;
mod hexagons;
mod model;
mod reference;
mod simpler;
mod sketch;
#[cfg(test)]
mod tests;
mod trials;
mod worth;

use std::ffi::CStr;

use anyhow::{Result, bail, ensure};
use pathlab_core::{
    Array, Axis, Board, Claims, Flat, Format, Instance, Order, Overlay, Problem, Size, Written, text,
};

pub use check::Move;
pub use file::adjacent;
pub use model::{Chart, Task};

pub struct TreasureProblem;

pub static TREASURE: TreasureProblem = TreasureProblem;

impl Problem for TreasureProblem {
    fn name(&self) -> &'static str {
        "treasure"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::TREASURE_ID
    }

    fn variants(&self) -> Option<(Axis, &'static [&'static str])> {
        Some((Axis::Task, &["value", "time", "time-known"]))
    }

    fn default_variant(&self, _: Size) -> usize {
        Task::Time as usize
    }

    fn default_generator(&self) -> &'static str {
        "archipelago"
    }

    fn default_solver(&self, instance: &Instance) -> &'static str {
        match Task::numbered(instance.board.variant()) {
            Ok(Task::Value) => "union-find",
            Ok(Task::TimeKnown) => "known-airports",
            _ => "two-way",
        }
    }

    fn formats(&self) -> &'static [Format] {
        file::FORMATS
    }

    fn params(&self) -> &'static [(&'static str, &'static str)] {
        &[("ends", "Where the first route starts and ends: corners (the default) or random")]
    }

    fn draft(&self, order: &Order) -> Result<Flat<'static>> {
        let size = order.size;
        ensure!(size.depth == 1, "a treasure map is flat, so its size is WxH, not {size}");
        has_random_ends(order)?;
        Ok(Flat { arrays: vec![Array::zeroed::<i32>(size.cells())], numbers: vec![size.width, size.height] })
    }

    fn accept(&self, order: &Order, draft: Flat, _: Claims) -> Result<Instance> {
        let ([tiles], [width, height]) = draft.into_fields()?;
        ensure!((width, height) == (order.size.width, order.size.height), "it changed the map's size");
        let chart = Chart::new(Task::numbered(order.variant)?, order.size, tiles.into_vec())?;
        // Another stream than the generator's, and than that of any further queries.
        let mut rng = pathlab_sdk::Rng::new(order.seed ^ 0x5555_5555_5555_5555);
        let query = match chart.random_query(&mut rng) {
            Some(query) if has_random_ends(order)? => query,
            _ => chart.task.query(0, chart.tiles.len() as u32 - 1),
        };
        Ok(Instance::new(chart, vec![query]))
    }

    fn board(&self, flat: Flat) -> Result<Box<dyn Board>> {
        let ([tiles, _], [task, width, height, _, _]) = flat.into_fields()?;
        let size = Size::new(width.into(), height.into(), 1)?;
        Ok(Box::new(Chart::new(Task::numbered(task as usize)?, size, tiles.into_vec())?))
    }

    fn trial(&self, variant: usize, index: u64) -> Instance {
        trials::trial(Task::numbered(variant).unwrap_or(Task::Time), index)
    }

    fn own_ending(&self) -> &'static str {
        "txt"
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        if !matches!(ending, "txt" | "in") {
            return Ok(None);
        }
        let [instance] = instances else { bail!("a treasure file holds one map, not {}", instances.len()) };
        let losses = [
            (
                instance.queries.len() > 1,
                "a treasure file holds one start and end, so only the first is written",
            ),
            (!overlay.path.is_empty(), "a treasure file holds no answer; a picture shows it"),
        ];
        let warnings = losses.iter().filter(|(lost, _)| *lost).map(|(_, loss)| loss.to_string()).collect();
        Ok(Some(Written { bytes: file::write(instance)?, warnings }))
    }
}

fn has_random_ends(order: &Order) -> Result<bool> {
    match order.params.get("ends").map(String::as_str) {
        None | Some("corners") => Ok(false),
        Some("random") => Ok(true),
        Some(other) => bail!(text::unknown("value of ends", other, ["corners", "random"])),
    }
}
