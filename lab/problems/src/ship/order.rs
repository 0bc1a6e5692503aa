//! Generated ships: the draft that a generator gets, and the checks on what it gives back.

use anyhow::{Result, ensure};
use pathlab_core::{Flat, Instance, Order};

use super::model::Deck;
use crate::shared::order::{flat_draft, kept_size};

/// The generator also sets three numbers: the boats, the flood period and the start.
pub fn draft(order: &Order) -> Result<Flat<'static>> {
    flat_draft::<u8>(order, "ship", 3)
}

pub fn accept(order: &Order, draft: Flat) -> Result<Instance> {
    let ([sections], [width, height, boats, period, start]) = draft.into_fields()?;
    let deck = Deck::new(kept_size(order, width, height)?, sections.into_vec(), boats, period)?;
    ensure!(deck.is_open(start), "the start, place {start}, is not an open section");
    Ok(deck.escape_from(start))
}
