//! Reads sixteen sections at a time, as bit masks.

use pathlab_sdk::ship::section;

/// Bit n stands for the nth section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Masks {
    pub flooded: u32,
    pub bulkheads: u32,
}

impl Masks {
    pub const SECTIONS: usize = 16;

    /// The sections from `first` on. Those past the end count as open.
    #[inline(always)]
    pub fn at(sections: &[u8], first: usize) -> Self {
        match (sections[first..].first_chunk(), sections.last_chunk()) {
            (Some(block), _) => Self::of_block(block),
            (None, Some(block)) => {
                let (last, early) = (Self::of_block(block), first + Self::SECTIONS - sections.len());
                Self { flooded: last.flooded >> early, bulkheads: last.bulkheads >> early }
            }
            (None, None) => Self::one_by_one(&sections[first..]),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    fn of_block(block: &[u8; Self::SECTIONS]) -> Self {
        use std::arch::x86_64::{_mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8, _mm_set1_epi8};
        // SAFETY: every x86-64 processor has SSE2, and the load reads just the block, with no need of alignment.
        let mask = |kind: u8| unsafe {
            _mm_movemask_epi8(_mm_cmpeq_epi8(
                _mm_loadu_si128(block.as_ptr().cast()),
                _mm_set1_epi8(kind as i8),
            ))
        };
        Self { flooded: mask(section::FLOODED) as u32, bulkheads: mask(section::BULKHEAD) as u32 }
    }

    #[cfg(not(target_arch = "x86_64"))]
    #[inline]
    fn of_block(block: &[u8; Self::SECTIONS]) -> Self {
        Self::one_by_one(block)
    }

    #[inline(never)]
    fn one_by_one(sections: &[u8]) -> Self {
        let mask = |kind: u8| sections.iter().rfold(0, |mask, &own| mask << 1 | u32::from(own == kind));
        Self { flooded: mask(section::FLOODED), bulkheads: mask(section::BULKHEAD) }
    }
}

/// The numbers of the bits that are set.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
