//! The figures that describe a map. They leave out the answer, which can take long to find.

use pathlab_core::{Analyze, Measure, Query};

use super::{
    model::{TreasureMap, is_treasure},
    reference,
};
use crate::shared::{measures, percent};

impl Analyze for TreasureMap {
    fn measures(&self, _: Option<&Query>) -> Vec<Measure> {
        let count = |is_kind: fn(i32) -> bool| self.tiles.iter().filter(|&&tile| is_kind(tile)).count();
        measures([
            ("land_percent", Some(percent(count(|tile| tile >= 0), self.tiles.len()))),
            ("islands", reference::islands(self).into_iter().max().map(f64::from)),
            ("treasures", Some(count(is_treasure) as f64)),
            ("airports", Some(self.airports.len() as f64)),
            ("greatest_depth", Some(self.greatest_depth().into())),
        ])
    }
}
