//! A* with airports as landmarks: no route between two tiles is quicker than the difference of their times from an
//! airport. Goldberg and Harrelson, 2005.
//!
//! Here costs are in half minutes, from the middle of a tile to the middle of the next. That changes every route between
//! two ends by the same amount, and makes costs the same in both directions, so one table serves both.

use pathlab_sdk::{
    Cost, Place, Probe, Silent, Treasure,
    treasure::{AIRPORT, step_cost},
};

use crate::time::{buckets::Buckets, columns::Columns, follow_parents, wave::Wave};

pub const COUNT: usize = 8;
/// With fewer airports, the bounds are too weak to beat a search that has none.
const FEWEST: usize = 4;

pub struct Landmarks {
    nodes: Vec<Node>,
    reached: Vec<Place>,
    /// Each place with its cost from the start.
    queue: Buckets<(Place, u32)>,
}

/// All that the search needs of a tile, in half a cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Node {
    /// Its cost from each landmark. Costs that are cut off at the top still give true bounds.
    costs: [u16; COUNT],
    step: u32,
    is_airport: bool,
    spent: u32,
    parent: Place,
}

impl Landmarks {
    pub fn build(map: &Treasure, wave: &mut Wave) -> Option<Self> {
        let airports = map.known_airports();
        if airports.len() < FEWEST || wave.entry_times().is_none() {
            return None;
        }
        let mut tables: Vec<Vec<u16>> = Vec::new();
        while tables.len() < COUNT.min(airports.len()) {
            // The airport that is furthest from the landmarks so far. The first is the northernmost.
            let remoteness = |&&place: &&Place| tables.iter().map(|costs| costs[place as usize]).min();
            wave.begin(map, &[*airports.iter().rev().max_by_key(remoteness)?], &mut Silent);
            while wave.advance(map, &mut Silent).is_some() {}
            let cost = |(&time, &tile): (&u32, &i32)| {
                u16::try_from(2 * Cost::from(time) + step_cost(tile)).unwrap_or(u16::MAX)
            };
            let costs: Vec<u16> = wave.entry_times()?.iter().zip(map.tiles()).map(cost).collect();
            if costs.iter().filter(|&&cost| cost == u16::MAX).count() > costs.len() / 2 {
                return None;
            }
            tables.push(costs);
        }
        let node = |(place, &tile): (usize, &i32)| Node {
            costs: std::array::from_fn(|index| tables.get(index).map_or(0, |costs| costs[place])),
            step: step_cost(tile) as u32,
            is_airport: tile == AIRPORT,
            spent: u32::MAX,
            parent: 0,
        };
        let nodes = map.tiles().iter().enumerate().map(node).collect();
        Some(Self { nodes, reached: Vec::new(), queue: Buckets::new(4 * map.dearest_step()) })
    }

    pub fn route(
        &mut self,
        map: &Treasure,
        columns: &Columns,
        start: Place,
        goal: Place,
        probe: &mut impl Probe,
    ) -> Vec<Place> {
        self.reached.drain(..).for_each(|place| self.nodes[place as usize].spent = u32::MAX);
        self.queue.clear();
        let target = self.nodes[goal as usize].costs;
        self.relax(start, start, 0, &target);
        let mut due = Vec::new();
        'search: while self.queue.take(&mut due).is_some() {
            for &(place, spent) in &due {
                let node = self.nodes[place as usize];
                if node.spent < spent {
                    continue; // A quicker way here has been found since.
                }
                probe.visit(place);
                if place == goal {
                    break 'search;
                }
                for next in map.beside(place) {
                    let step = node.step + self.nodes[next as usize].step;
                    self.relax(next, place, Cost::from(spent) + Cost::from(step), &target);
                }
                if node.is_airport {
                    for (column, minutes) in columns.flights(columns.holding(place)) {
                        for &next in columns.airports(column) {
                            self.relax(next, place, Cost::from(spent) + 2 * minutes, &target);
                        }
                    }
                }
            }
        }
        follow_parents(start, goal, |place| self.nodes[place as usize].parent)
    }

    #[inline(always)]
    fn relax(&mut self, place: Place, parent: Place, spent: Cost, target: &[u16; COUNT]) {
        let node = &mut self.nodes[place as usize];
        if spent < node.spent.into() {
            (node.spent, node.parent) = (spent as u32, parent);
            let rest =
                node.costs.iter().zip(target).fold(0, |most, (own, goal)| own.abs_diff(*goal).max(most));
            self.reached.push(place);
            self.queue.push(spent + Cost::from(rest), (place, spent as u32));
        }
    }
}
