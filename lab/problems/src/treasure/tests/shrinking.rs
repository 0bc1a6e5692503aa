//! The usual mistakes: the trials must expose each, and shrinking must leave a small map.

use pathlab_core::Query;

use super::*;
use crate::{
    shared::testing::{best, smallest_failure},
    treasure::{
        TREASURE,
        hexagons::beside,
        model::{flight_minutes, step_minutes},
    },
};

/// The least minutes, by relaxing every move until nothing changes, but for the steps in one direction.
fn relax(map: &TreasureMap, query: &Query, ignored: Option<[i64; 2]>) -> Option<Cost> {
    const FAR: u64 = u64::MAX / 2;
    let width = map.size.width;
    let position = |place: Place| [place % width, place / width * 2 + place % width % 2].map(i64::from);
    let (mut minutes, mut before) = (vec![FAR; map.tiles.len()], Vec::new());
    minutes[query.start as usize] = 0;
    while before != minutes {
        before = minutes.clone();
        for (from, &tile) in (0..).zip(&map.tiles) {
            let direction = |to| [0, 1].map(|axis| position(to)[axis] - position(from)[axis]);
            let steps = beside(map.size, from).filter(|&to| Some(direction(to)) != ignored);
            let flights = map.airports.iter().filter(|_| tile == AIRPORT);
            let flights = flights.map(|&to| (to, flight_minutes(from % width, to % width)));
            for (to, cost) in steps.map(|to| (to, step_minutes(tile))).chain(flights) {
                minutes[to as usize] = minutes[to as usize].min(minutes[from as usize] + cost);
            }
        }
    }
    Some(minutes[query.goals[0] as usize]).filter(|&minutes| minutes < FAR).map(Cost::Whole)
}

fn hunt(ignored: Option<[i64; 2]>) -> Option<usize> {
    let fails = |map: &TreasureMap, query: &Query| relax(map, query, ignored) != best(map, query);
    smallest_failure((&TREASURE, Task::Time as usize), [150, 5], fails)
}

#[test]
fn the_reference_agrees_with_relaxing_every_move() {
    assert_eq!(hunt(None), None);
}

#[test]
fn trials_expose_a_search_that_ignores_a_direction_and_shrink_to_a_few_tiles() {
    for direction in [[0, -2], [0, 2], [-1, -1], [-1, 1], [1, -1], [1, 1]] {
        assert!(hunt(Some(direction)).unwrap() <= 25);
    }
}
