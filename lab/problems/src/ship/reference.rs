//! The reference solver: one breadth-first search for the water, and one for the person.

use pathlab_core::{Cost, Place, Query};

use super::model::{Deck, FLOODED, LIFEBOATS, OPEN};
use crate::shared::route::follow_parents;

const NEVER: u32 = u32::MAX;

pub fn solve(deck: &Deck, query: &Query) -> Option<(Vec<Place>, Cost)> {
    let path = escape(deck, query.start)?;
    let moves = path.len() as u64 - 1;
    Some((path, Cost::Whole(moves)))
}

/// For each section, the move just after which it floods, if it ever does.
pub fn flood_times(deck: &Deck) -> impl Iterator<Item = Option<u64>> {
    let time = |steps| (steps != NEVER).then(|| u64::from(steps) * u64::from(deck.period));
    steps_from_water(deck).into_iter().map(time)
}

/// For each section, the steps from the nearest flooded one, or `NEVER`.
fn steps_from_water(deck: &Deck) -> Vec<u32> {
    let mut steps = vec![NEVER; deck.sections.len()];
    let mut queue = Vec::with_capacity(steps.len());
    for (place, _) in (0..).zip(&deck.sections).filter(|&(_, &kind)| kind == FLOODED) {
        steps[place as usize] = 0;
        queue.push(place);
    }
    let mut done = 0;
    while let Some(&place) = queue.get(done) {
        done += 1;
        for side in deck.sides(place) {
            let Some(next) = side else { continue };
            if steps[next as usize] == NEVER && deck.sections[next as usize] == OPEN {
                steps[next as usize] = steps[place as usize] + 1;
                queue.push(next);
            }
        }
    }
    steps
}

/// The shortest escape that turns north, south, east or west first, in that order.
pub fn escape(deck: &Deck, start: Place) -> Option<Vec<Place>> {
    if deck.boats == 0 {
        return None;
    }
    let steps = steps_from_water(deck);
    let mut parents = vec![NEVER; steps.len()];
    parents[start as usize] = start;
    let mut queue = Vec::with_capacity(steps.len());
    queue.push((start, 0u32));
    let mut done = 0;
    while let Some(&(place, moves)) = queue.get(done) {
        done += 1;
        if place == LIFEBOATS {
            return Some(follow_parents(&parents, start, LIFEBOATS));
        }
        let time = u64::from(moves) + 1;
        if time > deck.last_move() {
            continue;
        }
        for side in deck.sides(place) {
            let Some(next) = side else { continue };
            if parents[next as usize] != NEVER || deck.sections[next as usize] != OPEN {
                continue;
            }
            let floods = u64::from(steps[next as usize]) * u64::from(deck.period);
            if time < floods || (next == LIFEBOATS && time == floods) {
                parents[next as usize] = place;
                queue.push((next, moves + 1));
            }
        }
    }
    None
}
