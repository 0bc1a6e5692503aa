//! Points on a map of hexagons, as the problem states them: y counts from the bottom in odd columns.

use pathlab_core::{Place, Point, Size};

/// Turns a row into a y, or a y into a row.
fn flip(x: i64, at: i64, height: i64) -> i64 {
    if x % 2 == 0 { at } else { height - 1 - at }
}

pub fn point(size: Size, place: Place) -> Point {
    let (x, row) = (i64::from(place % size.width), i64::from(place / size.width));
    Point::flat(x, flip(x, row, size.height.into()))
}

pub fn place(size: Size, Point { x, y, .. }: Point) -> Option<Place> {
    let [width, height] = sides(size);
    is_within([width, height], [x, y]).then(|| (x + width * flip(x, y, height)) as Place)
}

fn sides(size: Size) -> [i64; 2] {
    [size.width.into(), size.height.into()]
}

pub fn is_within([width, height]: [i64; 2], [x, y]: [i64; 2]) -> bool {
    (0..width).contains(&x) && (0..height).contains(&y)
}

/// The neighbours, sorted, of a point that is on a map of these sides.
pub fn neighbours(sides: [i64; 2], [x, y]: [i64; 2]) -> impl Iterator<Item = [i64; 2]> {
    let across = sides[1] - y;
    [[x - 1, across - 1], [x - 1, across], [x, y - 1], [x, y + 1], [x + 1, across - 1], [x + 1, across]]
        .into_iter()
        .filter(move |&next| is_within(sides, next))
}

/// The places that touch a place.
pub fn beside(size: Size, at: Place) -> impl Iterator<Item = Place> {
    let Point { x, y, .. } = point(size, at);
    neighbours(sides(size), [x, y]).filter_map(move |[x, y]| place(size, Point::flat(x, y)))
}
