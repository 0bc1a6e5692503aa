//! Simpler decks: with fewer rows or columns, fewer leaks and bulkheads, a nearer start, or smaller numbers.

use pathlab_core::Place;

use super::model::{Deck, OPEN};
use crate::classic::window::{Cut, simplified};

pub(super) fn decks(deck: &Deck, start: Place) -> impl Iterator<Item = (Deck, Place)> {
    let &Deck { size, boats, period, .. } = deck;
    // A close call stays close on a smaller deck only if the boats or the period shrink with it.
    let tighter =
        [(boats, period), (boats.saturating_sub(1), period), (boats, (period - 1).max(1)), (boats, 1)];
    let cut = move |(boats, period)| {
        Cut::all(size).map(move |cut| {
            (Deck { size: cut.size(), sections: cut.apply(&deck.sections), boats, period }, cut.carry(start))
        })
    };
    let is_new = move |(index, numbers): &(usize, (u32, u32))| !tighter[..*index].contains(numbers);
    let smaller = tighter.into_iter().enumerate().filter(is_new).flat_map(move |(_, numbers)| cut(numbers));
    let clearer = simplified(&deck.sections, |_| OPEN)
        .map(move |sections| (Deck { size, sections, boats, period }, start));
    let nearer = deck.sides(start).into_iter().flatten().filter(move |&next| next < start);
    let lower =
        [(boats / 2, period), (boats, period / 2), (boats.saturating_sub(1), period), (boats, period - 1)];
    let lower = lower.into_iter().filter(move |&numbers| numbers != (boats, period) && numbers.1 > 0);
    (smaller.chain(clearer).chain(nearer.map(|next| (deck.clone(), next))))
        .chain(lower.map(move |(boats, period)| (Deck { boats, period, ..deck.clone() }, start)))
        .filter(|(deck, start)| deck.is_open(*start))
}
