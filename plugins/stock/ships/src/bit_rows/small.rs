//! Decks of up to 32×32, which fit in the vector registers of AVX2: a row is a word, and a vector is eight rows.

use std::arch::x86_64::*;

use pathlab_sdk::{Place, Probe, Ship, ship::section};

use super::{phase, retrace};
use crate::masks::ones;

/// The longest side of a small deck.
pub const SIDE: usize = 32;

/// A set of sections, in `8 * N` rows. Row y is lane `y / N` of vector `y % N`, so the rows above and below a vector's
/// rows are simply the vectors before and after it, and only the first and the last need their lanes moved.
#[derive(Clone, Copy)]
struct Rows<const N: usize>([__m256i; N]);

impl<const N: usize> Rows<N> {
    #[inline(always)]
    fn of(row: impl Fn(usize) -> u32) -> Self {
        let mut words = [[0; 8]; N];
        for lane in 0..8 {
            for (at, vector) in words.iter_mut().enumerate() {
                vector[lane] = row(N * lane + at);
            }
        }
        // SAFETY: both are N times 256 bits, of which any pattern is valid.
        Self(unsafe { std::mem::transmute_copy(&words) })
    }

    /// Past the last row, all are empty.
    #[inline(always)]
    fn row(&self, y: usize) -> u32 {
        // SAFETY: as above, and a vector is aligned for words.
        let words: &[[u32; 8]; N] = unsafe { &*std::ptr::from_ref(&self.0).cast() };
        words[y % N].get(y / N).copied().unwrap_or(0)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn or(mut self, other: Self) -> Self {
        for at in 0..N {
            self.0[at] = _mm256_or_si256(self.0[at], other.0[at]);
        }
        self
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn without(mut self, other: Self) -> Self {
        for at in 0..N {
            self.0[at] = _mm256_andnot_si256(other.0[at], self.0[at]);
        }
        self
    }

    /// The sections of `within` that are beside these.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn spread(self, mut within: Self) -> Self {
        let none = _mm256_setzero_si256();
        let later = _mm256_permutevar8x32_epi32(self.0[N - 1], _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6));
        let earlier = _mm256_permutevar8x32_epi32(self.0[0], _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7));
        for at in 0..N {
            let own = self.0[at];
            let north = if at > 0 { self.0[at - 1] } else { _mm256_blend_epi32::<0x01>(later, none) };
            let south = if at + 1 < N { self.0[at + 1] } else { _mm256_blend_epi32::<0x80>(earlier, none) };
            let sideways = _mm256_or_si256(_mm256_slli_epi32::<1>(own), _mm256_srli_epi32::<1>(own));
            let beside = _mm256_or_si256(_mm256_or_si256(sideways, north), south);
            within.0[at] = _mm256_and_si256(within.0[at], beside);
        }
        within
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn has_lifeboats(self) -> bool {
        _mm256_cvtsi256_si32(self.0[0]) & 1 != 0
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn is_empty(self) -> bool {
        let mut all = self.0[0];
        for at in 1..N {
            all = _mm256_or_si256(all, self.0[at]);
        }
        _mm256_testz_si256(all, all) != 0
    }

    #[inline(always)]
    fn show<P: Probe>(self, width: u32, probe: &mut P, event: fn(&mut P, Place)) {
        if P::LISTENING {
            for y in 0..SIDE {
                ones(self.row(y).into()).for_each(|x| event(probe, x + width * y as u32));
            }
        }
    }
}

#[target_feature(enable = "avx2")]
pub fn escape(ship: &Ship, start: Place, last_move: u32, probe: &mut impl Probe) -> Option<Vec<Place>> {
    match ship.height() {
        ..=8 => search::<1>(ship, start, last_move, probe),
        9..=16 => search::<2>(ship, start, last_move, probe),
        17..=24 => search::<3>(ship, start, last_move, probe),
        _ => search::<4>(ship, start, last_move, probe),
    }
}

#[target_feature(enable = "avx2")]
fn search<const N: usize>(
    ship: &Ship,
    start: Place,
    last_move: u32,
    probe: &mut impl Probe,
) -> Option<Vec<Place>> {
    let (width, [x, y]) = (ship.width(), [start % ship.width(), start / ship.width()]);
    let (mut dry, mut water) = read::<N>(ship);
    let mut front = Rows::of(|row| u32::from(row as u32 == y) << x);
    let mut untrodden = dry.without(front);
    let mut trodden = [front, Rows::of(|_| 0)];
    let (mut moves, mut next_flood) = (0, ship.period());
    while !front.has_lifeboats() {
        front.show(width, probe, Probe::visit);
        if moves == last_move {
            return None;
        }
        moves += 1;
        front = front.spread(untrodden);
        untrodden = untrodden.without(front);
        if moves == next_flood && !front.has_lifeboats() {
            next_flood += ship.period();
            water = water.spread(dry);
            water.show(width, probe, Probe::discard);
            (dry, untrodden, front) = (dry.without(water), untrodden.without(water), front.without(water));
            if !dry.has_lifeboats() {
                return None;
            }
        }
        if moves % 4 == 0 && front.is_empty() {
            return None;
        }
        trodden[phase(moves)] = trodden[phase(moves)].or(front);
    }
    Some(retrace(ship, moves, |phase, [x, y]| {
        u64::from(trodden[phase].row(y as usize)).wrapping_shr(x) & 1 != 0
    }))
}

/// The open sections, and the flooded ones.
#[inline]
#[target_feature(enable = "avx2")]
fn read<const N: usize>(ship: &Ship) -> (Rows<N>, Rows<N>) {
    let (mut sections, width, mut padded) = (ship.sections(), ship.width() as usize, [0; SIDE]);
    if sections.len() < SIDE {
        padded[..sections.len()].copy_from_slice(sections);
        sections = &padded;
    }
    let last = masks(sections.last_chunk().expect("it is padded"));
    let (mut open, mut flooded) = ([0; SIDE], [0; SIDE]);
    for y in 0..(ship.height() as usize).min(8 * N) {
        [open[y], flooded[y]] = match sections[y * width..].first_chunk() {
            Some(block) => masks(block),
            // The last rows are read together with what comes before them.
            None => last.map(|mask| mask >> (y * width + SIDE - sections.len())),
        };
    }
    let deck = u32::MAX >> (SIDE - width);
    (Rows::of(|y| open[y] & deck), Rows::of(|y| flooded[y] & deck))
}

/// Which of some sections are open, and which flooded.
#[inline]
#[target_feature(enable = "avx2")]
fn masks(block: &[u8; SIDE]) -> [u32; 2] {
    // SAFETY: the load reads just the block, and needs no alignment.
    let block = unsafe { _mm256_loadu_si256(block.as_ptr().cast()) };
    let mask = |kind: u8| _mm256_movemask_epi8(_mm256_cmpeq_epi8(block, _mm256_set1_epi8(kind as i8))) as u32;
    [mask(section::OPEN), mask(section::FLOODED)]
}
