//! The checker: plays an escape move by move, and lets the water spread as it goes.

use pathlab_core::{Place, Query, Violation, text};

use super::model::{BULKHEAD, Deck, FLOODED, LIFEBOATS, OPEN};
use crate::classic::route::{check_ends, name};

/// The number of moves, if the escape is legal.
pub(super) fn escape(deck: &Deck, query: &Query, path: &[Place]) -> Result<u64, Violation> {
    check_ends(deck, query, path)?;
    if deck.boats == 0 {
        return Err(Violation::new("there are no boats, so there is no escape"));
    }
    let mut water = Water::of(deck);
    let mut trodden = vec![false; deck.sections.len()];
    trodden[query.start as usize] = true;
    for (time, pair) in (1..).zip(path.windows(2)) {
        let (from, to) = (pair[0], pair[1]);
        let broken =
            |rule: &str| Err(Violation::at(time, format!("move {time} to {} {rule}", name(deck, to))));
        if !deck.sides(from).contains(&Some(to)) {
            return broken(&format!("is not one step north, south, east or west from {}", name(deck, from)));
        }
        if std::mem::replace(&mut trodden[to as usize], true) {
            return broken("enters a section for the second time");
        }
        match water.sections[to as usize] {
            BULKHEAD => return broken("enters a bulkhead"),
            FLOODED => return broken("enters a section that is already flooded"),
            _ => {}
        }
        if time as u64 > deck.last_move() {
            let boats = text::count(deck.boats as usize, "boat");
            return broken(&format!("is too late: with {boats}, the last move is {}", deck.last_move()));
        }
        if time % deck.period as usize == 0 {
            water.spread(deck);
            if water.sections[to as usize] == FLOODED && to != LIFEBOATS {
                return broken("enters a section that floods just after that move");
            }
        }
    }
    Ok(path.len() as u64 - 1)
}

struct Water {
    sections: Vec<u8>,
    /// The sections that flooded last.
    edge: Vec<Place>,
}

impl Water {
    fn of(deck: &Deck) -> Self {
        let flooded = (0..).zip(&deck.sections).filter(|&(_, &kind)| kind == FLOODED);
        Self { sections: deck.sections.clone(), edge: flooded.map(|(place, _)| place).collect() }
    }

    fn spread(&mut self, deck: &Deck) {
        for place in std::mem::take(&mut self.edge) {
            for next in deck.sides(place).into_iter().flatten() {
                if self.sections[next as usize] == OPEN {
                    self.sections[next as usize] = FLOODED;
                    self.edge.push(next);
                }
            }
        }
    }
}
