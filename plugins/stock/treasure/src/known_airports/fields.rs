//! The cost of walking from each airport to every tile. These fields give the quickest route by way of any airport
//! with no search among the tiles. All that is left is to look for a [quicker walk](super::walk), which they guide.

use pathlab_sdk::{
    Cost, Place, Probe, Silent, Treasure,
    treasure::{AIRPORT, step_cost},
};

use super::{
    stops::{HalfMinutes, Leg, Stops},
    walk::{Field, Walker, descend},
};
use crate::time::wave::Wave;

/// The fields take two bytes for each tile and airport, and no more than this in all.
const MOST_BYTES: usize = 512 << 20;
/// The sum of two costs must also fit in 16 bits.
const HIGHEST: HalfMinutes = i16::MAX as HalfMinutes;

pub struct Fields {
    /// One for each airport.
    fields: Vec<Field>,
    walker: Walker,
}

impl Fields {
    /// `None` if there is no airport, or the fields would be too large, or a cost too high for them.
    pub fn build(map: &Treasure) -> Option<Self> {
        let airports = map.known_airports();
        if !(1..=MOST_BYTES).contains(&(2 * airports.len() * map.tiles().len())) {
            return None;
        }
        let mut wave = Wave::on_foot(map);
        let fields = airports.iter().map(|&airport| field(airport, map, &mut wave)).collect::<Option<_>>()?;
        Some(Self { fields, walker: Walker::new(map) })
    }

    pub fn route(&mut self, map: &Treasure, start: Place, goal: Place, probe: &mut impl Probe) -> Vec<Place> {
        let (Self { fields, walker }, stops) = (self, Stops::new(map, start, goal));
        // Airports come first among the stops. The walk from the start straight to the goal is not known yet.
        let walk = |from: usize, to: usize| match fields.get(from.min(to)) {
            Some(field) => field[stops.places[from.max(to)] as usize].into(),
            None => HalfMinutes::MAX,
        };
        let (cost, legs) = stops.quickest(map, walk, probe);
        let add_walk = |path: &mut Vec<Place>, Leg { from, to, .. }| {
            let field = &fields[from.min(to)];
            let mut walk = descend(map, stops.places[from.max(to)], |place| field[place as usize]);
            if from < to {
                walk.reverse();
            }
            path.extend(&walk[..walk.len() - 1]);
        };
        let quicker = walker.walk_within(map, fields, [start, goal], cost, probe);
        quicker.unwrap_or_else(|| stops.path(&legs, add_walk))
    }
}

/// The tiles that a wave has just entered.
struct Entered(Vec<Place>);

impl Probe for Entered {
    fn visit(&mut self, place: Place) {
        self.0.push(place);
    }
}

fn field(airport: Place, map: &Treasure, wave: &mut Wave) -> Option<Field> {
    let (mut field, mut entered) = (vec![0; map.tiles().len()], Entered(Vec::new()));
    wave.begin(map, &[airport], &mut Silent);
    // First the minutes to each tile's edge.
    while let Some(now) = wave.advance(map, &mut entered) {
        let now = u16::try_from(now).ok()?;
        entered.0.drain(..).for_each(|place| field[place as usize] = now);
    }
    for (entry, &tile) in field.iter_mut().zip(map.tiles()) {
        let cost = 2 * Cost::from(*entry) + step_cost(tile) - step_cost(AIRPORT);
        *entry = (cost <= HIGHEST).then_some(cost as u16)?;
    }
    Some(field)
}

#[cfg(test)]
mod tests {
    use pathlab_sdk::{Answer, Query, Rng, Setup, Solver, treasure::Task};

    use super::*;
    use crate::time::{BucketDijkstra, TwoWay};

    #[test]
    fn routes_are_legal_and_as_quick_as_those_of_dijkstra_and_two_way() {
        let (mut rng, mut flown, mut walked) = (Rng::new(1), 0, 0);
        for _ in 0..300 {
            let size = [1 + rng.below(40), 1 + rng.below(20)];
            let kinds = &[0, -1, -40, 7, -90, -300][..1 + rng.below(6)];
            let mut tiles: Vec<i32> = (0..size[0] * size[1]).map(|_| kinds[rng.below(kinds.len())]).collect();
            (0..=rng.below(12)).for_each(|_| tiles[rng.below(size[0] * size[1])] = AIRPORT);
            let airports: Vec<Place> =
                (0..tiles.len() as Place).filter(|&at| tiles[at as usize] == AIRPORT).collect();
            let map = Treasure::borrow(Task::TimeKnown, size.map(|side| side as u32), &tiles, &airports);
            let mut fields = Fields::build(&map).unwrap();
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
            assert_eq!(Fields::build(&map).is_some(), fits);
        }
    }
}
