//! Four rows of 32 sections in one vector. Left to itself the compiler takes such arrays apart, so on x86-64 the
//! instructions are named.

#[cfg(not(target_arch = "x86_64"))]
pub use portable::Quad;
#[cfg(target_arch = "x86_64")]
pub use sse2::Quad;

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::{arch::x86_64::*, mem::transmute};

    #[derive(Clone, Copy)]
    pub struct Quad(__m128i);

    macro_rules! on_registers {
        ($work:expr) => {
            // SAFETY: every x86-64 processor has SSE2, no memory is touched, and any 128 bits are four `u32`.
            unsafe { $work }
        };
    }

    impl Quad {
        #[inline(always)]
        pub fn new(rows: [u32; 4]) -> Self {
            Self(on_registers!(transmute::<[u32; 4], __m128i>(rows)))
        }

        #[inline(always)]
        pub fn rows(self) -> [u32; 4] {
            on_registers!(transmute::<__m128i, [u32; 4]>(self.0))
        }

        #[inline(always)]
        pub fn or(self, other: Self) -> Self {
            Self(on_registers!(_mm_or_si128(self.0, other.0)))
        }

        #[inline(always)]
        pub fn and(self, other: Self) -> Self {
            Self(on_registers!(_mm_and_si128(self.0, other.0)))
        }

        #[inline(always)]
        pub fn without(self, other: Self) -> Self {
            Self(on_registers!(_mm_andnot_si128(other.0, self.0)))
        }

        /// The sections to the east and west of these.
        #[inline(always)]
        pub fn sideways(self) -> Self {
            Self(on_registers!(_mm_or_si128(_mm_slli_epi32::<1>(self.0), _mm_srli_epi32::<1>(self.0))))
        }

        /// Each row moved to the next lane, and each moved to the lane before.
        #[inline(always)]
        pub fn shifted(self) -> [Self; 2] {
            on_registers!([Self(_mm_slli_si128::<4>(self.0)), Self(_mm_srli_si128::<4>(self.0))])
        }
    }
}

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    use std::array::from_fn;

    #[derive(Clone, Copy)]
    pub struct Quad([u32; 4]);

    impl Quad {
        pub fn new(rows: [u32; 4]) -> Self {
            Self(rows)
        }

        pub fn rows(self) -> [u32; 4] {
            self.0
        }

        pub fn or(self, other: Self) -> Self {
            Self(from_fn(|lane| self.0[lane] | other.0[lane]))
        }

        pub fn and(self, other: Self) -> Self {
            Self(from_fn(|lane| self.0[lane] & other.0[lane]))
        }

        pub fn without(self, other: Self) -> Self {
            Self(from_fn(|lane| self.0[lane] & !other.0[lane]))
        }

        pub fn sideways(self) -> Self {
            Self(self.0.map(|row| row << 1 | row >> 1))
        }

        pub fn shifted(self) -> [Self; 2] {
            let [a, b, c, d] = self.0;
            [Self([0, a, b, c]), Self([b, c, d, 0])]
        }
    }
}

#[cfg(test)]
#[test]
fn the_portable_form_does_the_same() {
    macro_rules! results {
        ($quad:ty) => {{
            let [one, other] = [[1, 1 << 31, 0xf0f0, 77], [3, 9, 0xff00, u32::MAX]].map(<$quad>::new);
            let [later, earlier] = one.shifted();
            [one.or(other), one.and(other), one.without(other), one.sideways(), later, earlier]
                .map(<$quad>::rows)
        }};
    }
    assert_eq!(results!(Quad), results!(portable::Quad));
}
