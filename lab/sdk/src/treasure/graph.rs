//! A treasure map as a graph that lists every step and every flight, as the problem states them.

use pathlab_abi as abi;

use super::{AIRPORT, Treasure, flight_cost, step_cost};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable};

/// Where a map's airports are. [`Searchable::tables`] finds them.
pub struct TreasureTables {
    /// Each one's place and column.
    airports: Vec<(Place, u32)>,
}

impl Searchable for Treasure {
    const KIND: GraphKind = GraphKind { unit_costs: false, deadlines: false };
    const GRAPH_VARIANTS: u32 = 1 << abi::PATHLAB_TREASURE_TIME | 1 << abi::PATHLAB_TREASURE_TIME_KNOWN;
    type Tables = TreasureTables;

    fn tables(&self) -> TreasureTables {
        let airports = self.find_airports().into_iter().map(|place| (place, place % self.width()));
        TreasureTables { airports: airports.collect() }
    }

    #[inline]
    fn with_graph<T: GraphTask>(&self, tables: &TreasureTables, task: T) -> T::Output {
        task.run(&View { map: self, airports: &tables.airports })
    }
}

struct View<'a> {
    map: &'a Treasure,
    airports: &'a [(Place, u32)],
}

impl View<'_> {
    #[inline]
    fn flights(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let airports = if self.map.tiles()[place as usize] == AIRPORT { self.airports } else { &[] };
        let x = place % self.map.width();
        let others = airports.iter().filter(move |&&(other, _)| other != place);
        others.map(move |&(other, column)| (other, flight_cost(x.abs_diff(column))))
    }
}

impl Graph for View<'_> {
    const KIND: GraphKind = <Treasure as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.map.tiles().len()
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let cost = step_cost(self.map.tiles()[place as usize]);
        self.map.beside(place).map(move |next| (next, cost)).chain(self.flights(place))
    }

    #[inline]
    fn predecessors(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let tiles = self.map.tiles();
        self.map.beside(place).map(|last| (last, step_cost(tiles[last as usize]))).chain(self.flights(place))
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let on_foot = self.map.cheapest_step() * Cost::from(self.map.distance(from, to));
        if self.airports.len() < 2 {
            return on_foot;
        }
        // Nothing crosses columns faster than a flight over ten of them, which takes 15 minutes.
        let columns = (from % self.map.width()).abs_diff(to % self.map.width());
        on_foot.min((3 * Cost::from(columns)).div_ceil(2).max(15))
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        self.map.minutes(path) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rng, treasure::Task};

    struct KeepsItsPromises;

    impl GraphTask for KeepsItsPromises {
        type Output = ();

        fn run(self, graph: &impl Graph) {
            let places = 0..graph.places() as Place;
            for from in places.clone() {
                assert_eq!(graph.estimate(from, from), 0);
                for (to, cost) in graph.neighbours(from) {
                    assert!(graph.predecessors(to).any(|back| back == (from, cost)));
                    assert!(
                        places.clone().all(|end| graph.estimate(from, end) <= cost + graph.estimate(to, end))
                    );
                }
            }
        }
    }

    #[test]
    fn predecessors_mirror_neighbours_and_the_estimate_is_consistent() {
        let mut rng = Rng::new(1);
        for _ in 0..60 {
            let size = [1 + rng.below(30), 1 + rng.below(4)];
            let kinds = &[0, 0, -1, -90, 7, AIRPORT][..1 + rng.below(6)];
            let tiles: Vec<i32> = (0..size[0] * size[1]).map(|_| kinds[rng.below(kinds.len())]).collect();
            let map = Treasure::borrow(Task::Time, size.map(|side| side as u32), &tiles, &[]);
            map.with_graph(&map.tables(), KeepsItsPromises);
        }
    }
}
