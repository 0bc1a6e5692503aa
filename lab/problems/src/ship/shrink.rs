//! Simpler decks: with fewer rows or columns, fewer flooded sections and bulkheads, a nearer start, or smaller numbers.

use pathlab_core::{Place, Query, Shrink};

use super::model::{Deck, LIFEBOATS, OPEN};
use crate::shared::shrinking::{Cut, Steps, boxed, simplified};

impl Shrink for Deck {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let (&Deck { size, boats, period, .. }, start) = (self, query.start);
        let clearer = simplified(&self.sections, |_| OPEN)
            .map(move |sections| (Deck { size, sections, boats, period }, start));
        let nearer = self.sides(start).into_iter().flatten().filter(move |&next| next < start);
        boxed(
            (smaller(self, start).chain(clearer))
                .chain(nearer.map(|next| (self.clone(), next)))
                .chain(with_lower_numbers(self).map(move |deck| (deck, start)))
                .filter(|(deck, start)| deck.is_open(*start))
                .map(|(deck, start)| (deck, Query::between(start, LIFEBOATS))),
        )
    }
}

/// A narrow escape stays narrow on a smaller deck only if the boats or the period shrink with it.
fn smaller(deck: &Deck, start: Place) -> impl Iterator<Item = (Deck, Place)> {
    let &Deck { size, boats, period, .. } = deck;
    let numbers = [
        Some((boats, period)),
        (boats > 0).then(|| (boats - 1, period)),
        (period > 1).then(|| (boats, period - 1)),
        (period > 2).then_some((boats, 1)),
    ];
    numbers.into_iter().flatten().flat_map(move |(boats, period)| {
        Cut::all(size).map(move |cut| {
            (Deck { size: cut.size(), sections: cut.apply(&deck.sections), boats, period }, cut.carry(start))
        })
    })
}

fn with_lower_numbers(deck: &Deck) -> impl Iterator<Item = Deck> {
    let &Deck { boats, period, .. } = deck;
    [(boats / 2, period), (boats, period / 2), (boats.saturating_sub(1), period), (boats, period - 1)]
        .into_iter()
        .filter(move |&lower| lower != (boats, period) && lower.1 > 0)
        .map(|(boats, period)| Deck { boats, period, ..deck.clone() })
}
