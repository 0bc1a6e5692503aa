//! The usual mistakes: the trials must expose each, and shrinking must leave a small deck.

use pathlab_core::Query;

use super::*;
use crate::{
    shared::testing::{best, smallest_failure},
    ship::SHIP,
};

/// Whether a move comes before the water, given the two times and the section that is entered.
type Rule = fn(u64, u64, &Deck, Place) -> bool;

/// The fewest moves, by a search with a rule of its own.
fn moves_by_rule(deck: &Deck, start: Place, in_time: Rule) -> Option<Cost> {
    let floods: Vec<_> = reference::flood_times(deck).collect();
    let (mut seen, mut front) = (vec![start], vec![start]);
    for moves in (0..=deck.last_move()).take(deck.sections.len() * usize::from(deck.boats > 0)) {
        if front.contains(&LIFEBOATS) {
            return Some(Cost::Whole(moves));
        }
        for next in std::mem::take(&mut front).into_iter().flat_map(|place| deck.sides(place)).flatten() {
            let is_dry = floods[next as usize].is_none_or(|floods| in_time(moves + 1, floods, deck, next));
            if deck.is_open(next) && is_dry && !seen.contains(&next) {
                seen.push(next);
                front.push(next);
            }
        }
    }
    None
}

#[test]
fn trials_expose_a_flood_that_is_off_by_one_and_shrink_to_a_few_sections() {
    let hunt = |in_time| {
        let fails =
            |deck: &Deck, query: &Query| moves_by_rule(deck, query.start, in_time) != best(deck, query);
        smallest_failure((&SHIP, 0), [150, 5], fails)
    };
    assert_eq!(hunt(|time, floods, _, place| time < floods + u64::from(place == LIFEBOATS)), None);
    let mistakes: [Rule; 5] = [
        |time, floods, _, _| time <= floods,
        |time, floods, _, _| time < floods,
        |time, floods, _, place| time + u64::from(place != LIFEBOATS) < floods,
        |time, floods, deck, _| time < floods + u64::from(deck.period),
        |time, floods, deck, _| time + u64::from(deck.period) <= floods,
    ];
    for mistake in mistakes {
        assert!(hunt(mistake).unwrap() <= 25);
    }
}
