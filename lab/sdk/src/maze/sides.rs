//! The sides of a cell or a room, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::Rng;

/// One side of a cell or a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub(super) u8);

impl Side {
    /// The side that a bit of [`cell`](crate::maze::cell) stands for.
    #[inline]
    pub const fn of(bit: u8) -> Self {
        Self(bit.trailing_zeros() as u8 % 8)
    }

    /// A number below 8.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 8)
    }
}

/// A set of the sides of one cell or room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(pub(super) u8);

/// Every number of sides up to six divides this.
const DRAWS: usize = 60;

/// For each set, its members over and over, so that a pick is one look-up and takes no branch.
static PICKS: [[u8; 64]; 256] = {
    let mut picks = [[0; 64]; 256];
    let mut set = 1;
    while set < 256 {
        let (mut draw, mut left) = (0, 0_usize);
        while draw < DRAWS {
            left = if left == 0 { set } else { left };
            picks[set][draw] = left.trailing_zeros() as u8;
            left &= left - 1;
            draw += 1;
        }
        set += 1;
    }
    picks
};

impl Sides {
    /// The sides that some bits of [`cell`](crate::maze::cell) stand for.
    #[inline]
    pub const fn of(bits: u8) -> Self {
        Self(bits & 0b11_1111)
    }

    /// The bits of [`cell`](crate::maze::cell) that stand for them.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// All of them but this one.
    #[inline]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side.index()))
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether a side is among them.
    #[inline]
    pub fn contains(self, side: Side) -> bool {
        self.0 >> side.index() & 1 != 0
    }

    /// One of them, each as likely as any other, or `None` if there are none.
    #[inline]
    pub fn pick(self, rng: &mut Rng) -> Option<Side> {
        (self.0 != 0).then(|| Side(PICKS[usize::from(self.0)][rng.below(DRAWS)]))
    }

    /// Each of them in turn.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || {
            let side = (self.0 != 0).then(|| Side::of(self.0));
            self.0 &= self.0.wrapping_sub(1);
            side
        })
    }

    /// Those that pass a test.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(Side) -> bool) -> Self {
        Self(self.iter().fold(0, |kept, side| kept | u8::from(keep(side)) << side.0))
    }
}

impl BitAnd for Sides {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Sides {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Sides {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
