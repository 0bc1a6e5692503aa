//! The figures that describe a ship.

use pathlab_core::{Measure, Query};

use super::{
    model::{BULKHEAD, Deck, FLOODED},
    reference,
};
use crate::shared::{measures, percent};

pub fn measure(deck: &Deck, query: Option<&Query>) -> Vec<Measure> {
    let share = |kind| percent(deck.sections.iter().filter(|&&own| own == kind).count(), deck.sections.len());
    measures([
        ("boats", Some(deck.boats.into())),
        ("period", Some(deck.period.into())),
        ("flooded_percent", Some(share(FLOODED))),
        ("bulkheads_percent", Some(share(BULKHEAD))),
        ("solution_length", query.and_then(|query| reference::solve(deck, query)?.1.length())),
    ])
}
