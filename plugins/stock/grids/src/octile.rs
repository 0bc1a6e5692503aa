//! The geometry that the tuned solvers share: points, the eight ways, and exact costs.

use std::ops::ControlFlow;

use pathlab_sdk::{Answer, Cost, Grid, Place, Query, grid::MOVES};

/// With [`DIAGONAL`], a convergent of √2: on a grid of any allowed size, sums of the two compare as true lengths do.
pub const STRAIGHT: Cost = 543_339_720;
pub const DIAGONAL: Cost = 768_398_401;

/// An index into [`MOVES`]. The first four are straight.
pub type Way = usize;

/// The ways whose bits are set.
#[inline]
pub fn ways(mut bits: u8) -> impl Iterator<Item = Way> {
    std::iter::from_fn(move || {
        let way = (bits != 0).then(|| bits.trailing_zeros() as Way);
        bits &= bits.wrapping_sub(1);
        way
    })
}

/// The two straight ways that a diagonal lies between.
#[inline]
pub const fn sides(diagonal: Way) -> [Way; 2] {
    [diagonal % 4, (diagonal + 1) % 4]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    #[inline]
    pub fn of(grid: &Grid, place: Place) -> Self {
        let [x, y] = grid.point(place);
        Self { x: x as i32, y: y as i32 }
    }

    #[inline]
    pub fn place(self, width: u32) -> Place {
        (self.x + self.y * width as i32) as Place
    }

    #[inline]
    pub fn moved(self, way: Way, steps: i32) -> Self {
        let [dx, dy] = MOVES[way % 8];
        Self { x: self.x + dx * steps, y: self.y + dy * steps }
    }

    /// How far `other` lies in a straight way. It is below 0 if that is behind.
    #[inline]
    pub fn ahead(self, way: Way, other: Self) -> i32 {
        let [dx, dy] = MOVES[way % 4];
        (other.x - self.x) * dx + (other.y - self.y) * dy
    }

    /// The cost of a best path, if nothing is blocked.
    #[inline]
    pub fn distance(self, other: Self) -> Cost {
        let (across, down) = ((self.x - other.x).unsigned_abs(), (self.y - other.y).unsigned_abs());
        Cost::from(across.max(down)) * STRAIGHT + Cost::from(across.min(down)) * (DIAGONAL - STRAIGHT)
    }

    /// Where the path to `other` that takes its diagonal moves first turns straight, if it has both kinds.
    #[inline]
    pub fn bend(self, other: Self) -> Option<Self> {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let steps = dx.abs().min(dy.abs());
        let bend = Self { x: self.x + dx.signum() * steps, y: self.y + dy.signum() * steps };
        (steps > 0 && dx.abs() != dy.abs()).then_some(bend)
    }
}

/// A query's start and goal; or its answer, if one is blocked or they are the same.
#[inline]
pub fn ends(grid: &Grid, query: &Query) -> ControlFlow<Answer, [Point; 2]> {
    let (start, goal) = (query.start, query.goals[0]);
    if !grid.is_open(start) || !grid.is_open(goal) {
        ControlFlow::Break(Answer::NoPath)
    } else if start == goal {
        ControlFlow::Break(found(vec![start], 0))
    } else {
        ControlFlow::Continue([Point::of(grid, start), Point::of(grid, goal)])
    }
}

#[inline]
pub fn found(path: Vec<Place>, cost: Cost) -> Answer {
    Answer::Found { path, cost: cost as f64 / STRAIGHT as f64 }
}
