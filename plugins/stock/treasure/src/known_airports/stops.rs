//! A route is walks and flights between its two ends and the airports. So once the walks' costs are known, Dijkstra's
//! algorithm needs only those places. Time is O(airports²).

use pathlab_sdk::{Cost, Place, Probe, Treasure, treasure::flight_cost};

/// Twice the minutes from the middle of one tile to the middle of another. That changes every route between two ends by
/// the same amount, and makes a walk cost the same in both directions.
pub type HalfMinutes = Cost;

/// The airports in their order, then the start, and then the goal.
pub struct Stops {
    pub places: Vec<Place>,
    airports: usize,
}

/// A part of a route, between two indices of [`Stops::places`].
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: usize,
    pub to: usize,
    by_air: bool,
}

impl Stops {
    pub fn new(map: &Treasure, start: Place, goal: Place) -> Self {
        Self { places: [map.known_airports(), &[start, goal]].concat(), airports: map.known_airports().len() }
    }

    /// The quickest route's cost and legs. `walk` prices the way on foot between two stops.
    pub fn quickest(
        &self,
        map: &Treasure,
        walk: impl Fn(usize, usize) -> HalfMinutes,
        probe: &mut impl Probe,
    ) -> (HalfMinutes, Vec<Leg>) {
        let (start, goal) = (self.airports, self.airports + 1);
        let columns: Vec<u32> = self.places.iter().map(|place| place % map.width()).collect();
        let on_foot = |to| (walk(start, to), Leg { from: start, to, by_air: false });
        let mut best: Vec<(HalfMinutes, Leg)> = (0..=goal).map(on_foot).collect();
        let mut open: Vec<usize> = (0..self.airports).chain([goal]).collect();
        while let Some(nearest) = (0..open.len()).min_by_key(|&index| best[open[index]].0) {
            let from = open.swap_remove(nearest);
            if from == goal {
                break;
            }
            probe.visit(self.places[from]);
            for &to in &open {
                let flight =
                    if to == goal { Cost::MAX } else { 2 * flight_cost(columns[from].abs_diff(columns[to])) };
                let walk = walk(from, to);
                let cost = best[from].0 + walk.min(flight);
                if cost < best[to].0 {
                    best[to] = (cost, Leg { from, to, by_air: flight < walk });
                }
            }
        }
        let earlier = |leg: &Leg| (leg.from != start).then(|| best[leg.from].1);
        let mut legs: Vec<Leg> = std::iter::successors(Some(best[goal].1), earlier).collect();
        legs.reverse();
        (best[goal].0, legs)
    }

    /// The tiles along some legs. `add_walk` adds all but the last tile of a leg on foot.
    pub fn path(&self, legs: &[Leg], mut add_walk: impl FnMut(&mut Vec<Place>, Leg)) -> Vec<Place> {
        let mut path = Vec::new();
        for &leg in legs {
            if leg.by_air { path.push(self.places[leg.from]) } else { add_walk(&mut path, leg) }
        }
        path.push(self.places[self.airports + 1]);
        path
    }
}
