//! Decks of up to 32×32, which fit in a processor's vector registers: a row is a word, and a vector is four rows.

use std::array::from_fn;

use pathlab_sdk::{Place, Probe, Ship};

use super::{phase, retrace};
use crate::masks::{Masks, ones};

/// A set of sections. Row y is lane `y / N` of vector `y % N`, so the rows above and below a vector's rows are simply
/// the vectors before and after it, and only the first and the last need their lanes moved.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Rows<const N: usize>([[u32; 4]; N]);

impl<const N: usize> Rows<N> {
    const EMPTY: Self = Self([[0; 4]; N]);

    #[inline(always)]
    fn row(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % N][y / N]
    }

    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|at| from_fn(|lane| combine(self.0[at][lane], other.0[at][lane]))))
    }

    /// The sections beside these.
    #[inline(always)]
    fn spread(self) -> Self {
        let (first, last) = (self.0[0], self.0[N - 1]);
        Self(from_fn(|at| {
            let north = if at == 0 { [0, last[0], last[1], last[2]] } else { self.0[at - 1] };
            let south = if at == N - 1 { [first[1], first[2], first[3], 0] } else { self.0[at + 1] };
            from_fn(|lane| self.0[at][lane] << 1 | self.0[at][lane] >> 1 | north[lane] | south[lane])
        }))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold([0; 4], |all, rows| from_fn(|lane| all[lane] | rows[lane])) == [0; 4]
    }

    fn places(mut self, width: u32) -> impl Iterator<Item = Place> {
        (0..4 * N).flat_map(move |y| ones((*self.row(y)).into()).map(move |x| x + width * y as u32))
    }
}

pub fn escape<const N: usize>(
    ship: &Ship,
    start: Place,
    last_move: u32,
    probe: &mut impl Probe,
) -> Option<Vec<Place>> {
    let width = ship.width();
    let (mut dry, mut water) = read::<N>(ship);
    let mut front = Rows::EMPTY;
    *front.row((start / width) as usize) = 1 << (start % width);
    let mut trodden = [front, Rows::EMPTY];
    let mut untrodden = dry.with(front, |dry, front| dry ^ front);
    let (mut moves, mut next_flood) = (0, ship.period());
    while front.0[0][0] & 1 == 0 {
        show(front, width, probe, Probe::visit);
        if moves == last_move {
            return None;
        }
        moves += 1;
        front = front.spread().with(untrodden, |near, untrodden| near & untrodden);
        untrodden = untrodden.with(front, |untrodden, front| untrodden ^ front);
        if moves == next_flood && front.0[0][0] & 1 == 0 {
            next_flood += ship.period();
            water = water.spread().with(dry, |near, dry| near & dry);
            show(water, width, probe, Probe::discard);
            [dry, untrodden, front] =
                [dry, untrodden, front].map(|set| set.with(water, |set, wet| set & !wet));
            if dry.0[0][0] & 1 == 0 {
                return None;
            }
        }
        if moves % 4 == 0 && front.is_empty() {
            return None;
        }
        trodden[phase(moves)] = trodden[phase(moves)].with(front, |trodden, front| trodden | front);
    }
    Some(retrace(ship, moves, |phase, [x, y]| {
        let row = trodden[phase].0[y as usize % N].get(y as usize / N);
        row.and_then(|row| row.checked_shr(x)).is_some_and(|row| row & 1 != 0)
    }))
}

/// The open sections, and the flooded ones.
#[inline(always)]
fn read<const N: usize>(ship: &Ship) -> (Rows<N>, Rows<N>) {
    let (sections, width) = (ship.sections(), ship.width() as usize);
    let (mut open, mut flooded, deck) = (Rows::EMPTY, Rows::EMPTY, u32::MAX >> (32 - width));
    for y in 0..(ship.height() as usize).min(4 * N) {
        // The two halves of a row overlap, or are the same.
        let shift = width.saturating_sub(Masks::SECTIONS);
        let [west, east] = [0, shift].map(|x| Masks::at(sections, y * width + x));
        let wet = (west.flooded | east.flooded << shift) & deck;
        *flooded.row(y) = wet;
        *open.row(y) = deck & !(wet | west.bulkheads | east.bulkheads << shift);
    }
    (open, flooded)
}

#[inline(always)]
fn show<const N: usize, P: Probe>(set: Rows<N>, width: u32, probe: &mut P, event: fn(&mut P, Place)) {
    if P::LISTENING {
        set.places(width).for_each(|place| event(probe, place));
    }
}
