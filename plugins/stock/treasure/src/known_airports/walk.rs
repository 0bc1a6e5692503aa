//! A* on foot from both ends, with the airports as landmarks: no walk is quicker than the difference of its ends' costs
//! from an airport. Each search is steered by its bound to the far end less its bound to its own, so that the two agree
//! and can stop as Dijkstra's would. Goldberg and Harrelson, 2005. All costs are in [`HalfMinutes`].

use std::cmp::Reverse;

use pathlab_sdk::{Cost, Place, Probe, Treasure, treasure::step_cost};

use super::stops::HalfMinutes;
use crate::time::buckets::Buckets;

/// The cost of walking from an airport to each place.
pub type Field = Vec<u16>;

/// How many fields steer one search.
const GUIDES: usize = 8;
const UNREACHED: u16 = u16::MAX;

pub struct Walker {
    tiles: Vec<Tile>,
    reached: Vec<Place>,
    /// Each place with the end that it was reached from, and the cost of that.
    queue: Buckets<(Place, u16, u16)>,
}

#[derive(Clone, Copy)]
struct Tile {
    /// From the start, and from the goal.
    spent: [u16; 2],
    /// From its middle to its edge.
    half_step: u16,
}

impl Walker {
    pub fn new(map: &Treasure) -> Self {
        let tile = |&tile: &i32| Tile { spent: [UNREACHED; 2], half_step: step_cost(tile) as u16 };
        let tiles = map.tiles().iter().map(tile).collect();
        Self { tiles, reached: Vec::new(), queue: Buckets::new(8 * map.dearest_step()) }
    }

    /// The quickest walk between two ends, if it costs less than `bound`, which must fit in 16 bits.
    pub fn walk_within(
        &mut self,
        map: &Treasure,
        fields: &[Field],
        ends: [Place; 2],
        bound: HalfMinutes,
        probe: &mut impl Probe,
    ) -> Option<Vec<Place>> {
        let Self { tiles, reached, queue } = self;
        reached.drain(..).for_each(|place| tiles[place as usize].spent = [UNREACHED; 2]);
        queue.clear();
        let guides = Guides::choose(fields, ends);
        for (end, place) in (0..).zip(ends) {
            tiles[place as usize].spent[usize::from(end)] = 0;
            reached.push(place);
            queue.push(guides.bounds(ends[0])[1], (place, end, 0));
        }
        let (mut best, mut meeting) = if ends[0] == ends[1] { (0, Some(ends[0])) } else { (bound, None) };
        let mut due = Vec::new();
        while queue.take(&mut due).is_some_and(|key| key < best) {
            for &(place, end, spent) in &due {
                let (own, other, here) = (usize::from(end & 1), usize::from(!end & 1), tiles[place as usize]);
                if here.spent[own] < spent {
                    continue; // A quicker way here has been found since.
                }
                probe.visit(place);
                for next in map.beside(place) {
                    let tile = &mut tiles[next as usize];
                    let cost = Cost::from(spent) + Cost::from(here.half_step) + Cost::from(tile.half_step);
                    if cost >= tile.spent[own].into() {
                        continue;
                    }
                    tile.spent[own] = cost as u16;
                    reached.push(next);
                    if cost + Cost::from(tile.spent[other]) < best {
                        (best, meeting) = (cost + Cost::from(tile.spent[other]), Some(next));
                    }
                    let bounds = guides.bounds(next);
                    if cost + bounds[other] < best {
                        queue.push(2 * cost + bounds[other] - bounds[own], (next, end, cost as u16));
                    }
                }
            }
        }
        let meeting = meeting?;
        let [mut path, rest] =
            [0, 1].map(|end| descend(map, meeting, |place| tiles[place as usize].spent[end]));
        path.reverse();
        path.extend(&rest[1..]);
        Some(path)
    }
}

/// The fields that bound the whole walk best, and their costs at its two ends.
struct Guides<'a> {
    fields: [&'a [u16]; GUIDES],
    at_ends: [[u16; GUIDES]; 2],
}

impl<'a> Guides<'a> {
    fn choose(fields: &'a [Field], ends: [Place; 2]) -> Self {
        let mut ranked: Vec<&Field> = fields.iter().collect();
        ranked.sort_by_key(|field| Reverse(field[ends[0] as usize].abs_diff(field[ends[1] as usize])));
        let fields: [&[u16]; GUIDES] = std::array::from_fn(|rank| &ranked[rank % ranked.len()][..]);
        Self { fields, at_ends: ends.map(|end| fields.map(|field| field[end as usize])) }
    }

    /// The least that a walk from here to each end can cost.
    #[inline(always)]
    fn bounds(&self, place: Place) -> [HalfMinutes; 2] {
        let mut bounds = [0; 2];
        for (guide, field) in self.fields.iter().enumerate() {
            for (bound, at_end) in bounds.iter_mut().zip(&self.at_ends) {
                *bound = field[place as usize].abs_diff(at_end[guide]).max(*bound);
            }
        }
        [bounds[0].into(), bounds[1].into()]
    }
}

/// The quickest walk from a place to the one whose cost is 0.
pub fn descend(map: &Treasure, from: Place, cost: impl Fn(Place) -> u16) -> Vec<Place> {
    let half_step = |place: Place| step_cost(map.tiles()[place as usize]);
    let downhill = |&place: &Place| {
        let by_way_of = |next: Place| Cost::from(cost(next)) + half_step(next) + half_step(place);
        map.beside(place).find(|&next| by_way_of(next) == cost(place).into())
    };
    std::iter::successors(Some(from), downhill).collect()
}
