//! The figures that describe a ship.

use pathlab_core::{Analyze, Measure, Query};

use super::{
    model::{BULKHEAD, Deck, FLOODED},
    reference,
};
use crate::shared::{measures, percent};

impl Analyze for Deck {
    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let share =
            |kind| percent(self.sections.iter().filter(|&&own| own == kind).count(), self.sections.len());
        measures([
            ("boats", Some(self.boats.into())),
            ("period", Some(self.period.into())),
            ("flooded_percent", Some(share(FLOODED))),
            ("bulkheads_percent", Some(share(BULKHEAD))),
            ("solution_length", query.and_then(|query| reference::solve(self, query)?.1.length())),
        ])
    }
}
