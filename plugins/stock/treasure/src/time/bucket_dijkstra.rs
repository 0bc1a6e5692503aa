//! Dijkstra's algorithm with a bucket for each minute in place of a heap. It tries every flight, as the problem states
//! them. Time is O(tiles + airports² + minutes) while costs are small. Dial, 1969.

use pathlab_sdk::{
    Answer, Cost, Info, Place, Probe, Query, Setup, Solver, Treasure, Unsupported,
    treasure::{AIRPORT, flight_cost, step_cost},
};

use super::buckets::Buckets;

pub struct BucketDijkstra {
    airports: Vec<Place>,
}

impl Solver<Treasure> for BucketDijkstra {
    fn info() -> Info {
        super::exact("bucket-dijkstra", "Dijkstra's algorithm with a bucket for each minute")
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self { airports: map.find_airports() })
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        let (tiles, width) = (map.tiles(), map.width());
        let (mut minutes, mut parents) = (vec![Cost::MAX; tiles.len()], vec![0; tiles.len()]);
        let (mut queue, mut due) = (Buckets::new(map.dearest_step()), Vec::new());
        minutes[query.start as usize] = 0;
        queue.push(0, query.start);
        while let Some(now) = queue.take(&mut due) {
            for &place in &due {
                if minutes[place as usize] < now {
                    continue; // A quicker way here has been found since.
                }
                probe.visit(place);
                if query.is_goal(place) {
                    let before = |&at: &Place| (at != query.start).then(|| parents[at as usize]);
                    let mut path: Vec<Place> = std::iter::successors(Some(place), before).collect();
                    path.reverse();
                    return super::answer(map, path);
                }
                let mut relax = |next: Place, cost: Cost| {
                    if now + cost < minutes[next as usize] {
                        (minutes[next as usize], parents[next as usize]) = (now + cost, place);
                        queue.push(now + cost, next);
                    }
                };
                let tile = tiles[place as usize];
                map.beside(place).for_each(|next| relax(next, step_cost(tile)));
                if tile == AIRPORT {
                    for &next in &self.airports {
                        relax(next, flight_cost((place % width).abs_diff(next % width)));
                    }
                }
            }
        }
        Answer::NoPath
    }
}
