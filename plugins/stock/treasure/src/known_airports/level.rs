//! Maps on which every step costs the same. The quickest walk is then a straight one, and no tile need be read.

use pathlab_sdk::{Answer, Cost, Place, Probe, Treasure};

use super::stops::Stops;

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

pub fn solve(map: &Treasure, start: Place, goal: Place, probe: &mut impl Probe) -> Answer {
    let (stops, width, step) = (Stops::new(map, start, goal), map.width(), 2 * map.cheapest_step());
    let points: Vec<Point> = stops.places.iter().map(|&place| Point::of(place, width)).collect();
    let (cost, legs) =
        stops.quickest(map, |from, to| step * Cost::from(points[from].steps_to(points[to])), probe);
    let path = stops.path(&legs, |path, leg| add_walk(path, points[leg.from], points[leg.to], width));
    Answer::Found { path, cost: (cost / 2) as f64 }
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
