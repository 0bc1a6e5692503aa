//! The steps from which each problem makes its simpler instances.

use std::ops::Range;

use pathlab_core::{Board, Place, Query, Size};

/// The removal of some neighbouring columns, rows or levels.
pub struct Cut {
    sides: [u32; 3],
    axis: usize,
    gone: Range<u32>,
}

impl Cut {
    /// Every cut that leaves something, the largest first.
    pub fn all(Size { width, height, depth }: Size) -> impl Iterator<Item = Self> {
        let sides = [width, height, depth];
        halvings(width.max(height).max(depth)).flat_map(move |length| {
            // Short spans start everywhere, since hexagons keep their neighbours only if columns go in pairs.
            let stride = if length <= 2 { 1 } else { length as usize };
            (0..3).flat_map(move |axis| {
                let spans =
                    (0..sides[axis]).step_by(stride).map(move |first| first..sides[axis].min(first + length));
                spans.filter(move |gone| gone.len() < sides[axis] as usize).map(move |gone| Self {
                    sides,
                    axis,
                    gone,
                })
            })
        })
    }

    /// The size of what is left.
    pub fn size(&self) -> Size {
        let mut sides = self.sides;
        sides[self.axis] -= self.gone.len() as u32;
        Size { width: sides[0], height: sides[1], depth: sides[2] }
    }

    /// Whether every column that is left stays even or odd.
    pub fn keeps_parity(&self) -> bool {
        self.axis != 0 || self.gone.len().is_multiple_of(2) || self.gone.end == self.sides[0]
    }

    pub fn keeps(&self, cell: Place) -> bool {
        !self.gone.contains(&self.position(cell)[self.axis])
    }

    pub fn apply<T: Copy>(&self, cells: &[T]) -> Vec<T> {
        (0..).zip(cells).filter(|&(cell, _)| self.keeps(cell)).map(|(_, &cell)| cell).collect()
    }

    /// Where a cell goes. One that is cut out goes to the nearest that is left.
    pub fn carry(&self, cell: Place) -> Place {
        let (mut at, Size { width, height, depth }) = (self.position(cell), self.size());
        let passed = at[self.axis].clamp(self.gone.start, self.gone.end) - self.gone.start;
        at[self.axis] = (at[self.axis] - passed).min([width, height, depth][self.axis] - 1);
        at[0] + width * (at[1] + height * at[2])
    }

    fn position(&self, cell: Place) -> [u32; 3] {
        let [width, height, _] = self.sides;
        [cell % width, cell / width % height, cell / width / height]
    }
}

/// Copies of the cells in which a stretch is changed by `simplify`, the longest stretches first.
pub fn simplified<T: Copy + PartialEq>(cells: &[T], simplify: fn(T) -> T) -> impl Iterator<Item = Vec<T>> {
    halvings(cells.len() as u32).flat_map(move |length| {
        let stretches = (0..).step_by(length as usize).zip(cells.chunks(length as usize));
        let changing =
            stretches.filter(move |(_, stretch)| stretch.iter().any(|&cell| simplify(cell) != cell));
        changing.map(move |(first, stretch)| {
            let mut copy = cells.to_vec();
            copy[first..first + stretch.len()].iter_mut().for_each(|cell| *cell = simplify(*cell));
            copy
        })
    })
}

/// Queries whose start or goal has moved along a best path, the furthest first.
pub fn nearer_ends(query: &Query, best: Option<Vec<Place>>) -> Vec<Query> {
    let Some(path) = best else { return Vec::new() };
    let last = path.len() - 1;
    let distances = std::iter::successors(Some(last), |moves| Some(moves / 2)).take_while(|&moves| moves > 0);
    let moved = |moves: usize| {
        [Query::new(path[moves], query.goals.clone()), Query::between(query.start, path[last - moves])]
    };
    distances.flat_map(moved).collect()
}

/// Steps in the form that [`Board::simpler`] gives.
pub type Steps<'a> = Box<dyn Iterator<Item = (Box<dyn Board>, Query)> + 'a>;

pub fn boxed<'a, B: Board>(steps: impl Iterator<Item = (B, Query)> + 'a) -> Steps<'a> {
    Box::new(steps.map(|(board, query)| (Box::new(board) as Box<dyn Board>, query)))
}

/// The powers of two, from the least that covers `most` down to 1.
pub fn halvings(most: u32) -> impl Iterator<Item = u32> {
    (0..=most.next_power_of_two().ilog2()).rev().map(|power| 1 << power)
}
