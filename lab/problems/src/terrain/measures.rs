//! The figures that describe a terrain.

use pathlab_core::{Analyze, Measure, Query};

use super::{model::Terrain, reference};
use crate::shared::{measures, percent};

impl Analyze for Terrain {
    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let (regions, cells, open) = (self.regions(), self.costs().len(), self.open_costs().count());
        measures([
            ("cells", Some(cells as f64)),
            ("open_percent", Some(percent(open, cells))),
            ("pieces", Some(regions.count as f64)),
            ("largest_piece_percent", Some(percent(regions.largest.len(), open))),
            ("least_cost", self.open_costs().reduce(f64::min)),
            ("mean_cost", (open > 0).then(|| self.open_costs().sum::<f64>() / open as f64)),
            ("greatest_cost", self.open_costs().reduce(f64::max)),
            ("solution_length", query.and_then(|query| reference::solve(self, query)?.1.length())),
        ])
    }
}
