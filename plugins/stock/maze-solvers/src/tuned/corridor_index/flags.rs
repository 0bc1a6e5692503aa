//! Finds the places that pass a test 64 at a time, so that those which fail cost no mispredicted branch.

use pathlab_sdk::Place;

pub const BLOCK: usize = 64;

/// Those of the [`BLOCK`] places from `first` on that pass. It borrows nothing, so the items may change meanwhile.
#[inline]
pub fn flagged_in_block<T: Copy>(items: &[T], first: usize, test: impl Fn(T) -> bool) -> Flags {
    let mut bytes = [0; BLOCK];
    for (byte, &item) in bytes.iter_mut().zip(&items[first..]) {
        *byte = u8::from(test(item));
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let bits = bytes.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight));
    Flags { first: first as Place, bits }
}

pub fn flagged<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> impl Iterator<Item = Place> {
    (0..items.len()).step_by(BLOCK).flat_map(move |first| flagged_in_block(items, first, &test))
}

pub struct Flags {
    first: Place,
    bits: u64,
}

impl Iterator for Flags {
    type Item = Place;

    #[inline]
    fn next(&mut self) -> Option<Place> {
        let place = (self.bits != 0).then(|| self.first + self.bits.trailing_zeros());
        self.bits &= self.bits.wrapping_sub(1);
        place
    }
}
