//! Cutting rows and columns out of a board, and blanking parts of it, to shrink a failing instance.

use std::ops::Range;

use pathlab_core::{Place, Size};

/// The removal of some columns and some rows.
pub(crate) struct Cut {
    from: Size,
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Cut {
    /// Every cut that leaves something, the largest first.
    pub fn all(from: Size) -> impl Iterator<Item = Self> {
        halvings(from.width.max(from.height)).flat_map(move |length| {
            let spans = move |side: u32| {
                // Short spans start everywhere, since hexagons keep their neighbours only if columns go in pairs.
                let stride = if length <= 2 { 1 } else { length as usize };
                (0..side)
                    .step_by(stride)
                    .map(move |first| first..side.min(first + length))
                    .filter(move |span| span.len() < side as usize)
            };
            let columns = spans(from.width).map(move |columns| Self { from, columns, rows: 0..0 });
            columns.chain(spans(from.height).map(move |rows| Self { from, columns: 0..0, rows }))
        })
    }

    pub fn size(&self) -> Size {
        Size::flat(self.from.width - self.columns.len() as u32, self.from.height - self.rows.len() as u32)
    }

    fn keeps(&self, place: Place) -> bool {
        !self.columns.contains(&(place % self.from.width)) && !self.rows.contains(&(place / self.from.width))
    }

    /// Where a place goes. One that is cut out goes to the nearest that is left.
    pub fn carry(&self, place: Place) -> Place {
        let shift = |at: u32, span: &Range<u32>, side: u32| {
            (at - (at.clamp(span.start, span.end) - span.start)).min(side - 1)
        };
        let (size, width) = (self.size(), self.from.width);
        shift(place % width, &self.columns, size.width)
            + size.width * shift(place / width, &self.rows, size.height)
    }

    pub fn apply<T: Copy>(&self, cells: &[T]) -> Vec<T> {
        (0..).zip(cells).filter(|&(place, _)| self.keeps(place)).map(|(_, &cell)| cell).collect()
    }
}

/// Copies of the cells in which a stretch is changed by `simplify`, the longest stretches first.
pub(crate) fn simplified<T: Copy + PartialEq>(
    cells: &[T],
    simplify: fn(T) -> T,
) -> impl Iterator<Item = Vec<T>> {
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

/// The powers of two, from the least that covers `most` down to 1.
fn halvings(most: u32) -> impl Iterator<Item = u32> {
    (0..=most.next_power_of_two().ilog2()).rev().map(|power| 1 << power)
}
