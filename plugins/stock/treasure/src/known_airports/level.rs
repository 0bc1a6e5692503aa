//! Maps on which every step costs the same. A route is then straight walks and flights between the start, the airports
//! and the goal, so Dijkstra's algorithm needs only those places.

use pathlab_sdk::{Answer, Cost, Place, Probe, Treasure, treasure::flight_cost};

/// With very many airports, their pairs are more work than the tiles.
pub fn suits(map: &Treasure) -> bool {
    let airports = map.known_airports().len();
    map.cheapest_step() == map.dearest_step() && airports * airports <= 8 * map.tiles().len()
}

/// A column, and a height in half tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Point {
    x: u32,
    half_row: u32,
}

impl Point {
    fn of(place: Place, width: u32) -> Self {
        Self { x: place % width, half_row: 2 * (place / width) + place % width % 2 }
    }

    fn place(self, width: u32) -> Place {
        self.x + width * (self.half_row / 2)
    }

    fn steps_to(self, other: Self) -> u32 {
        let columns = self.x.abs_diff(other.x);
        columns + self.half_row.abs_diff(other.half_row).saturating_sub(columns) / 2
    }
}

#[derive(Clone, Copy)]
struct Stop {
    point: Point,
    minutes: Cost,
    /// The index of the stop before it.
    parent: usize,
    by_air: bool,
}

pub fn solve(map: &Treasure, start: Place, goal: Place, probe: &mut impl Probe) -> Answer {
    let (width, pace) = (map.width(), map.cheapest_step());
    let [start, goal] = [start, goal].map(|place| Point::of(place, width));
    let walk = |from: Point, to: Point| pace * Cost::from(from.steps_to(to));
    let on_foot = |point| Stop { point, minutes: walk(start, point), parent: 0, by_air: false };
    let airports = map.known_airports().iter().map(|&place| Point::of(place, width));
    let mut stops: Vec<Stop> = [start].into_iter().chain(airports).map(on_foot).collect();
    let mut end = on_foot(goal);

    // Stops are swapped to the front as they are settled.
    for settled in 1..stops.len() {
        let nearest = (settled..stops.len()).min_by_key(|&index| stops[index].minutes).unwrap_or(settled);
        stops.swap(settled, nearest);
        let from = stops[settled];
        if from.minutes >= end.minutes {
            break;
        }
        probe.visit(from.point.place(width));
        let relax = |stop: &mut Stop, flight: Cost| {
            let walk = walk(from.point, stop.point);
            let minutes = from.minutes + walk.min(flight);
            if minutes < stop.minutes {
                *stop = Stop { minutes, parent: settled, by_air: flight < walk, ..*stop };
            }
        };
        relax(&mut end, Cost::MAX);
        for stop in &mut stops[settled + 1..] {
            relax(stop, flight_cost(from.point.x.abs_diff(stop.point.x)));
        }
    }

    let legs = std::iter::successors(Some(end), |stop| (stop.parent > 0).then(|| stops[stop.parent]));
    let mut path = Vec::with_capacity((end.minutes / pace) as usize + 1);
    for Stop { point, parent, by_air, .. } in legs {
        match by_air {
            true => path.push(point.place(width)),
            false => add_walk(&mut path, point, stops[parent].point, width),
        }
    }
    path.push(start.place(width));
    path.reverse();
    Answer::Found { path, cost: end.minutes as f64 }
}

/// Adds a shortest walk, all but its last tile: slantwise until it is level with its end, and then straight on.
fn add_walk(path: &mut Vec<Place>, from: Point, to: Point, width: u32) {
    let (across, down) = (to.x.cmp(&from.x) as i32, to.half_row.cmp(&from.half_row) as i32);
    let after = |columns: u32, half_rows: u32| Point {
        x: from.x.wrapping_add_signed(across * columns as i32),
        half_row: from.half_row.wrapping_add_signed(down * half_rows as i32),
    };
    let slant = from.x.abs_diff(to.x).min(from.half_row.abs_diff(to.half_row));
    path.extend((0..slant).map(|steps| after(steps, steps).place(width)));
    let turn = after(slant, slant);
    let stride = if turn.x == to.x { down * width as i32 } else { across };
    let straight = 0..turn.steps_to(to) as i32;
    path.extend(straight.map(|steps| turn.place(width).wrapping_add_signed(steps * stride)));
}
