//! The figures that describe a map. They leave out the answer, which can take long to find.

use pathlab_core::Measure;

use super::{
    model::{Chart, is_treasure},
    reference,
};
use crate::shared::{measures, percent};

pub fn measure(chart: &Chart) -> Vec<Measure> {
    let count = |is_kind: fn(i32) -> bool| chart.tiles.iter().filter(|&&tile| is_kind(tile)).count();
    measures([
        ("land_percent", Some(percent(count(|tile| tile >= 0), chart.tiles.len()))),
        ("islands", reference::islands(chart).into_iter().max().map(f64::from)),
        ("treasures", Some(count(is_treasure) as f64)),
        ("airports", Some(chart.airports.len() as f64)),
        ("greatest_depth", Some(chart.greatest_depth().into())),
    ])
}
