//! An open list that takes O(1) for each push and pop: a ring of stacks, each for a narrow range of keys.
//!
//! Keys within a bucket come out in no order, so a search must allow for a node that improves after its expansion.
//! That is rare, and much cheaper than sorting.

use pathlab_sdk::Cost;

/// A bucket spans 2^26, about an eighth of a straight move.
const NARROWEST: u32 = 26;
const MOST_BUCKETS: Cost = 1 << 15;
const NONE: u32 = u32::MAX;

/// Holds the numbers 0, 1, 2 and so on, which must be pushed in that order.
pub struct Buckets {
    shift: u32,
    /// The top of each stack. Their count is a power of two.
    tops: Vec<u32>,
    /// A bit for each stack that is not empty.
    filled: Vec<u64>,
    /// What lies beneath each item.
    beneath: Vec<u32>,
    /// The bucket being emptied, and the last that was filled, both counted without wrapping.
    current: Cost,
    last: Cost,
}

impl Buckets {
    /// No key may be pushed that is below the last one popped, or more than `rise` above it.
    pub fn new(rise: Cost) -> Self {
        let shift = NARROWEST.max((rise / MOST_BUCKETS).next_power_of_two().ilog2());
        // With a word to spare, no word of `filled` holds both ends of the ring.
        let count = ((rise >> shift) as usize + 2 + 64).next_power_of_two();
        let (tops, filled) = (vec![NONE; count], vec![0; count / 64]);
        Self { shift, tops, filled, beneath: Vec::new(), current: 0, last: 0 }
    }

    /// Empties the list, for keys from `least` up.
    #[inline]
    pub fn restart(&mut self, least: Cost) {
        let mask = self.filled.len() - 1;
        for word in self.current / 64..self.last / 64 + 1 {
            self.filled[word as usize & mask] = 0;
        }
        self.beneath.clear();
        (self.current, self.last) = (least >> self.shift, least >> self.shift);
    }

    #[inline]
    pub fn push(&mut self, key: Cost) {
        let bucket = key >> self.shift;
        let slot = bucket as usize & (self.tops.len() - 1);
        let (word, bit) = (&mut self.filled[slot / 64], 1 << (slot % 64));
        let top = std::mem::replace(&mut self.tops[slot], self.beneath.len() as u32);
        self.beneath.push(std::hint::select_unpredictable(*word & bit == 0, NONE, top));
        *word |= bit;
        self.last = self.last.max(bucket);
    }

    /// The newest item of the lowest bucket, unless all keys there are at least `bound`.
    #[inline]
    pub fn pop_below(&mut self, bound: Cost) -> Option<u32> {
        let mask = self.filled.len() - 1;
        let mut word = self.current / 64;
        while self.filled[word as usize & mask] == 0 {
            word += 1;
            if word > self.last / 64 {
                return None;
            }
        }
        let filled = &mut self.filled[word as usize & mask];
        self.current = word * 64 + Cost::from(filled.trailing_zeros());
        if self.current << self.shift >= bound {
            return None;
        }
        let slot = self.current as usize & (self.tops.len() - 1);
        let item = self.tops[slot];
        self.tops[slot] = self.beneath[item as usize];
        *filled &= *filled - u64::from(self.tops[slot] == NONE);
        Some(item)
    }
}
