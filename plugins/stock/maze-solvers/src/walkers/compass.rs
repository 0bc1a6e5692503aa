//! Turning and looking about inside a cell.

use pathlab_sdk::{
    Place,
    maze::{Passages, Side, Topology},
};

/// The hand that stays on the wall.
#[derive(Clone, Copy)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The first exit that the hand meets when it slides on from a side. Panics if the place has no exit.
    #[inline]
    pub fn next_exit(self, maze: &impl Passages, place: Place, from: Side) -> Side {
        let exits = maze.exits(place).bits();
        assert_ne!(exits, 0, "a sealed place has no way on");
        // The exits that are left before the numbers of the sides wrap round come first.
        let before_wrapping = |sides: u8| if exits & sides == 0 { exits } else { exits & sides };
        match self {
            Self::Left => Side::of(before_wrapping(!1 << from.index())),
            Self::Right => numbered(before_wrapping((1 << from.index()) - 1).ilog2() as usize),
        }
    }
}

#[inline]
pub fn numbered(index: usize) -> Side {
    Side::of(1 << index)
}

#[inline]
pub fn side_count(maze: &impl Passages) -> usize {
    if matches!(maze.topology(), Topology::Square | Topology::Weave) { 4 } else { 6 }
}

pub fn sides(maze: &impl Passages) -> impl Iterator<Item = Side> {
    (0..side_count(maze)).map(numbered)
}

/// The cell across a side, whether or not a wall stands there, unless that is off the edge.
pub fn beyond(maze: &impl Passages, place: Place, side: Side) -> Option<Place> {
    let (point, [width, height, depth]) = (maze.point(place), maze.size());
    let offset = maze.offset(point[0], side);
    let [x, y, z] = [0, 1, 2].map(|axis| point[axis].wrapping_add_signed(offset[axis]));
    (x < width && y < height && z < depth).then(|| x + width * (y + height * z))
}

/// The side that leads most nearly straight to `goal`, among those that come a move nearer to it on a flat maze with
/// no walls, with the cell beyond. Straight is along the line from `origin`.
pub fn towards(maze: &impl Passages, origin: Place, place: Place, goal: Place) -> Option<(Side, Place)> {
    let middle = |place| {
        let [x, y, _] = maze.point(place).map(i64::from);
        [x, 2 * y + if maze.topology() == Topology::Hex { x % 2 } else { 0 }]
    };
    let ([x0, y0], [x1, y1]) = (middle(origin), middle(goal));
    sides(maze)
        .filter_map(|side| Some((side, beyond(maze, place, side)?)))
        .filter(|&(_, next)| maze.estimate(next, goal) < maze.estimate(place, goal))
        .min_by_key(|&(_, next)| {
            let [x, y] = middle(next);
            ((x - x0) * (y1 - y0)).abs_diff((y - y0) * (x1 - x0))
        })
}
