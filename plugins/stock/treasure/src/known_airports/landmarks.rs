//! Prepares the cost of walking from each airport, and from a few points on the rim of the map, to every tile. The
//! airports' [fields](super::fields) give the quickest route by way of any airport with no search among the tiles. All
//! that is left is to look for a [quicker walk](super::walk), and every field is a landmark that guides it. Preparing
//! takes O(airports · tiles) time and memory. Goldberg and Harrelson, 2005.

use pathlab_sdk::{Answer, Info, Place, Probe, Query, Setup, Solver, Treasure, Unsupported, treasure::Task};

use super::{
    fields::Fields,
    stops::{HalfMinutes, Leg, Stops},
    walk::{Walker, descend},
};
use crate::time;

/// The landmarks on the rim, in halves of the width and the height. One helps most from behind an end of the walk.
const RIM: [[u32; 2]; 8] = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]];

pub struct Landmarks {
    /// The airports come first.
    fields: Fields,
    walker: Walker,
}

impl Solver<Treasure> for Landmarks {
    fn info() -> Info {
        let about =
            "Prepares the walks from every airport and from the map's edge, to guide A* from both ends";
        Info::new("landmarks", about).optimal().only(&[Task::TimeKnown])
    }

    fn prepare(map: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Self::new(map)
    }

    fn solve(&mut self, map: &Treasure, query: &Query, probe: &mut impl Probe) -> Answer {
        time::answer(map, self.route(map, query.start, query.goals[0], probe))
    }
}

impl Landmarks {
    /// How many searches of the whole map preparing takes.
    pub fn count(map: &Treasure) -> usize {
        map.known_airports().len() + RIM.len()
    }

    pub fn new(map: &Treasure) -> Result<Self, Unsupported> {
        let rim = RIM.map(|[x, y]| x * (map.width() - 1) / 2 + y * (map.height() - 1) / 2 * map.width());
        let fields = Fields::new(map, &[map.known_airports(), &rim].concat())?;
        Ok(Self { walker: Walker::new(map, fields.layout), fields })
    }

    fn route(&mut self, map: &Treasure, start: Place, goal: Place, probe: &mut impl Probe) -> Vec<Place> {
        let (Self { fields, walker }, stops) = (self, Stops::new(map, start, goal));
        // Airports come first among the stops too. The walk from the start straight to the goal is not known yet.
        let walk = |from: usize, to: usize| match from.min(to) < map.known_airports().len() {
            true => fields.cost(from.min(to), stops.places[from.max(to)]).into(),
            false => HalfMinutes::MAX,
        };
        let (cost, legs) = stops.quickest(map, walk, probe);
        let add_walk = |path: &mut Vec<Place>, Leg { from, to, .. }| {
            let mut walk = descend(map, stops.places[from.max(to)], |place| fields.cost(from.min(to), place));
            if from < to {
                walk.reverse();
            }
            path.extend(&walk[..walk.len() - 1]);
        };
        let quicker = walker.walk_within(map, fields, [start, goal], cost, probe);
        quicker.unwrap_or_else(|| stops.path(&legs, add_walk))
    }
}

#[cfg(test)]
mod tests {
    use pathlab_sdk::{Rng, Silent, treasure::AIRPORT};

    use super::*;
    use crate::time::{BucketDijkstra, TwoWay};

    #[test]
    fn routes_are_legal_and_as_quick_as_those_of_dijkstra_and_two_way() {
        let (mut rng, mut flown, mut walked) = (Rng::new(1), 0, 0);
        for _ in 0..300 {
            let size = [1 + rng.below(40), 1 + rng.below(20)];
            let kinds = &[0, -1, -40, 7, -90, -300][..1 + rng.below(6)];
            let mut tiles: Vec<i32> = (0..size[0] * size[1]).map(|_| kinds[rng.below(kinds.len())]).collect();
            (0..rng.below(13)).for_each(|_| tiles[rng.below(size[0] * size[1])] = AIRPORT);
            let airports: Vec<Place> =
                (0..tiles.len() as Place).filter(|&at| tiles[at as usize] == AIRPORT).collect();
            let map = Treasure::borrow(Task::TimeKnown, size.map(|side| side as u32), &tiles, &airports);
            let mut fields = Landmarks::new(&map).unwrap();
            let mut plain =
                Setup::lend(BucketDijkstra::info(), 1, &[], |setup| BucketDijkstra::prepare(&map, setup))
                    .unwrap();
            let mut two_way = TwoWay::new(&map);
            for _ in 0..20 {
                let [start, goal] = [(); 2].map(|()| rng.below(tiles.len()) as Place);
                let path = fields.route(&map, start, goal, &mut Silent);
                assert_eq!([path[0], path[path.len() - 1]], [start, goal]);
                let flights =
                    Vec::from_iter(path.windows(2).filter(|pair| map.distance(pair[0], pair[1]) != 1));
                assert!(flights.concat().iter().all(|end| airports.contains(end)), "{path:?}");
                *(if flights.is_empty() { &mut walked } else { &mut flown }) += 1;
                let goals = [goal];
                let query = Query::new(start, &goals);
                for other in
                    [plain.solve(&map, &query, &mut Silent), two_way.solve(&map, &query, &mut Silent)]
                {
                    assert!(matches!(other, Answer::Found { cost, .. } if cost == map.minutes(&path) as f64));
                }
            }
        }
        assert!(flown > 500 && walked > 500);
    }

    #[test]
    fn a_cost_too_high_for_the_fields_is_refused() {
        for (depth, fits) in [(3000, true), (5000, false), (9000, false)] {
            let tiles = [AIRPORT, -depth, 0];
            let map = Treasure::borrow(Task::TimeKnown, [3, 1], &tiles, &[0]);
            assert_eq!(Landmarks::new(&map).is_ok(), fits);
        }
    }
}
