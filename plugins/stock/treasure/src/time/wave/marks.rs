//! A byte for each tile, with a border round the map so that a step needs no test for the edge.

use pathlab_sdk::{Place, Treasure};

/// A mark is 0 until a wave enters the tile. It then holds that wave's flag and the way in: one of the six steps, or
/// one of these.
pub const BY_AIR: u8 = 6;
pub const SOURCE: u8 = 7;
pub const WAY_IN: u8 = 7;
pub const WAVES: [u8; 2] = [0x10, 0x20];
const BORDER: u8 = 8;

/// A tile's place in the upper half, and the index of its mark in the lower, so that one addition moves both.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u64);

impl Spot {
    #[inline]
    pub fn new(place: Place, mark: usize) -> Self {
        Self(u64::from(place) << 32 | mark as u64)
    }

    #[inline]
    pub fn place(self) -> Place {
        (self.0 >> 32) as Place
    }

    #[inline]
    pub fn mark(self) -> usize {
        self.0 as u32 as usize
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    width: usize,
    height: usize,
    /// It is even, so that an index is odd where the column is.
    stride: usize,
    /// The six steps from an even column and from an odd one. Step `5 - n` undoes step `n`.
    steps: [[i64; 6]; 2],
}

impl Layout {
    pub fn of(map: &Treasure) -> Self {
        let (width, height) = (map.width() as usize, map.height() as usize);
        let stride = (width + 2) & !1;
        let step = |[x, row]: [i64; 2]| ((x + row * width as i64) << 32) + x + row * stride as i64;
        let steps =
            [-1, 0].map(|up| [[0, -1], [-1, up], [-1, up + 1], [1, up], [1, up + 1], [0, 1]].map(step));
        Self { width, height, stride, steps }
    }

    /// No tile's mark has an index below 2.
    pub fn spot(&self, place: Place) -> Spot {
        let (x, row) = (place as usize % self.width, place as usize / self.width);
        Spot::new(place, 2 + x + self.stride * (row + 1))
    }

    #[inline]
    pub fn beside(&self, spot: Spot) -> [Spot; 6] {
        self.steps[spot.mark() % 2].map(|step| Spot(spot.0.wrapping_add_signed(step)))
    }

    /// Leaves every tile unmarked.
    pub fn clear(&self, marks: &mut Vec<u8>) {
        marks.clear();
        marks.resize(2 + self.stride * (self.height + 2), BORDER);
        for row in marks[2 + self.stride..].chunks_mut(self.stride).take(self.height) {
            row[..self.width].fill(0);
        }
    }
}
