//! A* with airports as landmarks: no route between two tiles is quicker than the difference of their times from an
//! airport. Goldberg and Harrelson, 2005.
//!
//! Here costs are in half minutes, from the middle of a tile to the middle of the next. That changes every route between
//! two ends by the same amount, and makes costs the same in both directions, so one table serves both.

use pathlab_sdk::{
    Cost, Place, Probe, Treasure,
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

/// The tiles that a wave has just entered.
struct Entered(Vec<Place>);

impl Probe for Entered {
    fn visit(&mut self, place: Place) {
        self.0.push(place);
    }
}

fn costs_from(landmark: Place, map: &Treasure, wave: &mut Wave) -> Vec<u16> {
    let (mut costs, mut entered, mut now) = (vec![u16::MAX; map.tiles().len()], Entered(Vec::new()), Some(0));
    wave.begin(map, &[landmark], &mut entered);
    while let Some(Ok(to_edge)) = now.map(|now| u16::try_from(2 * now)) {
        entered.0.drain(..).for_each(|place| costs[place as usize] = to_edge);
        now = wave.advance(map, &mut entered);
    }
    for (cost, &tile) in costs.iter_mut().zip(map.tiles()) {
        *cost = (Cost::from(*cost) + step_cost(tile)).min(u16::MAX.into()) as u16;
    }
    costs
}

impl Landmarks {
    pub fn build(map: &Treasure, wave: &mut Wave) -> Option<Self> {
        let airports = map.known_airports();
        let fits_32_bits = map.dearest_step() * Cost::from(map.width() + map.height()) < 1 << 30;
        if airports.len() < FEWEST || !fits_32_bits {
            return None;
        }
        let mut tables: Vec<Vec<u16>> = Vec::new();
        while tables.len() < COUNT.min(airports.len()) {
            // The airport that is furthest from the landmarks so far. The first is the northernmost.
            let remoteness = |&&place: &&Place| tables.iter().map(|costs| costs[place as usize]).min();
            let costs = costs_from(*airports.iter().rev().max_by_key(remoteness)?, map, wave);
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
