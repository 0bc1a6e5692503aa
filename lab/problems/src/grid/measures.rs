//! The figures that describe a grid.

use pathlab_core::{Analyze, Measure, Query};
use pathlab_sdk::grid::cell;

use super::{model::Grid, reference};
use crate::shared::{measures, percent};

impl Analyze for Grid {
    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let (regions, cells) = (self.regions(), self.cells());
        let open = cells.iter().filter(|&&byte| byte == cell::OPEN).count();
        measures([
            ("cells", Some(cells.len() as f64)),
            ("open_percent", Some(percent(open, cells.len()))),
            ("pieces", Some(regions.count as f64)),
            ("largest_piece_percent", Some(percent(regions.largest.len(), open))),
            ("solution_length", query.and_then(|query| reference::solve(self, query)?.1.length())),
        ])
    }
}
