//! The array that holds every chain and corridor, each with the places at both of its ends.

use pathlab_sdk::{Place, Probe, maze::Passages};

/// The position of a place that has none: a sealed one, or all that peeling left of a perfect maze.
pub const NOWHERE: u32 = u32::MAX;

pub struct Runs {
    pub places: Vec<Place>,
    /// Where each place is in `places`. That of a junction is at the end of one of its corridors.
    pub positions: Vec<u32>,
}

/// A walk along one run, in either direction, between two positions.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Leg {
    pub from: u32,
    pub to: u32,
}

impl Leg {
    pub fn length(self) -> u32 {
        self.from.abs_diff(self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

pub fn length(legs: &[Leg]) -> u32 {
    legs.iter().map(|leg| leg.length()).sum()
}

pub fn reversed(legs: &[Leg]) -> impl Iterator<Item = Leg> {
    legs.iter().rev().map(|leg| leg.reversed())
}

impl Runs {
    pub fn new(maze: &impl Passages) -> Self {
        Self {
            places: Vec::with_capacity(maze.cells().len() / 2 * 3),
            positions: vec![NOWHERE; maze.places()],
        }
    }

    /// The position that the next place will have.
    #[inline]
    pub fn end(&self) -> u32 {
        self.places.len() as u32
    }

    /// Appends a place, and makes this its position.
    #[inline]
    pub fn settle(&mut self, place: Place) {
        self.positions[place as usize] = self.end();
        self.places.push(place);
    }

    pub fn path(&self, start: Place, legs: &[Leg]) -> Vec<Place> {
        let mut path = Vec::with_capacity(length(legs) as usize + 1);
        path.push(start);
        for leg in legs {
            let (from, to) = (leg.from as usize, leg.to as usize);
            if from < to {
                path.extend_from_slice(&self.places[from + 1..=to]);
            } else {
                path.extend(self.places[to..from].iter().rev());
            }
        }
        path
    }

    pub fn visit_ends<P: Probe>(&self, legs: &[Leg], probe: &mut P) {
        if P::LISTENING {
            legs.iter().for_each(|leg| probe.visit(self.places[leg.to as usize]));
        }
    }
}
