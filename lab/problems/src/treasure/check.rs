//! The checkers: of a route, move by move, and of the labels of islands.

use std::collections::HashMap;

use pathlab_core::{Place, Query, Violation};

use super::{
    hexagons::beside,
    model::{AIRPORT, Chart, flight_minutes, step_minutes},
    reference,
};
use crate::classic::route::{check_ends, name};

/// A legal move, with its minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Walk(u64),
    Sail(u64),
    Fly(u64),
}

impl Move {
    pub fn minutes(self) -> u64 {
        let (Self::Walk(minutes) | Self::Sail(minutes) | Self::Fly(minutes)) = self;
        minutes
    }
}

pub(super) fn move_between(chart: &Chart, from: Place, to: Place) -> Option<Move> {
    let (&left, &entered) = chart.tiles.get(from as usize).zip(chart.tiles.get(to as usize))?;
    if beside(chart.size, from).any(|next| next == to) {
        return Some(if left < 0 { Move::Sail } else { Move::Walk }(step_minutes(left)));
    }
    let width = chart.size.width;
    (left == AIRPORT && entered == AIRPORT && from != to)
        .then(|| Move::Fly(flight_minutes(from % width, to % width)))
}

/// The minutes of a route, if it is legal.
pub(super) fn route(chart: &Chart, query: &Query, path: &[Place]) -> Result<u64, Violation> {
    check_ends(chart, query, path)?;
    (1..).zip(path.windows(2)).try_fold(0u64, |spent, (index, pair)| {
        match move_between(chart, pair[0], pair[1]) {
            Some(legal) => Ok(spent.saturating_add(legal.minutes())),
            None => {
                let (from, to) = (name(chart, pair[0]), name(chart, pair[1]));
                let rule = "is neither a step to a neighbour nor a flight between two airports";
                Err(Violation::at(index, format!("move {index}, from {from} to {to}, {rule}")))
            }
        }
    })
}

/// Whether two tiles of land have one label exactly when they are on one island.
pub(super) fn labels(chart: &Chart, labels: &[u32]) -> Result<(), Violation> {
    if labels.len() != chart.tiles.len() {
        return Err(Violation::new(format!(
            "it gives {} labels for {} tiles",
            labels.len(),
            chart.tiles.len()
        )));
    }
    // Islands are numbered in the order in which their first tiles come.
    let mut first_of_island: Vec<Place> = Vec::new();
    let mut first_with_label = HashMap::new();
    for (place, island) in (0..).zip(reference::islands(chart)).filter(|&(_, island)| island > 0) {
        let label = labels[place as usize];
        let (other, rule) = match first_of_island.get(island as usize - 1) {
            Some(&first) => (
                Some(first).filter(|&first| labels[first as usize] != label),
                "are on one island, but have two labels",
            ),
            None => {
                first_of_island.push(place);
                (first_with_label.insert(label, place), "are on two islands, but have one label")
            }
        };
        if let Some(other) = other {
            return Err(Violation::at(
                place as usize,
                format!("{} and {} {rule}", name(chart, other), name(chart, place)),
            ));
        }
    }
    Ok(())
}
