//! Decks of up to 32×32, which fit in a processor's vector registers: a row is a word, and a vector is four rows.

use pathlab_sdk::{Place, Probe, Ship};

use super::{quad::Quad, retrace};
use crate::masks::{Masks, ones};

/// A set of sections. Row y is lane `y / N` of vector `y % N`, so the rows above and below a vector's rows are simply
/// the vectors before and after it, and only the first and the last need their lanes moved.
#[derive(Clone, Copy)]
struct Rows<const N: usize>([Quad; N]);

/// The same rows in order, after an empty one.
type Plain = [u32; 34];

impl<const N: usize> Rows<N> {
    #[inline(always)]
    fn of(plain: &Plain) -> Self {
        let mut quads = [Quad::new([0; 4]); N];
        for (at, quad) in (1..).zip(&mut quads) {
            *quad = Quad::new([plain[at], plain[at + N], plain[at + 2 * N], plain[at + 3 * N]]);
        }
        Self(quads)
    }

    #[inline(always)]
    fn plain(self) -> Plain {
        let mut plain = [0; 34];
        for (at, quad) in (1..).zip(self.0) {
            [plain[at], plain[at + N], plain[at + 2 * N], plain[at + 3 * N]] = quad.rows();
        }
        plain
    }

    #[inline(always)]
    fn with(mut self, combine: impl Fn(Quad, Quad) -> Quad, other: Self) -> Self {
        for at in 0..N {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }

    /// The sections of `within` that are beside these.
    #[inline(always)]
    fn spread(self, mut within: Self) -> Self {
        for at in 0..N {
            let north = if at == 0 { self.0[N - 1].shifted()[0] } else { self.0[at - 1] };
            let south = if at == N - 1 { self.0[0].shifted()[1] } else { self.0[at + 1] };
            within.0[at] = within.0[at].and(self.0[at].sideways().or(north.or(south)));
        }
        within
    }

    #[inline(always)]
    fn has_lifeboats(self) -> bool {
        self.0[0].rows()[0] & 1 != 0
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(self.0[0], |all, &quad| all.or(quad)).rows() == [0; 4]
    }

    #[inline(always)]
    fn show<P: Probe>(self, width: u32, probe: &mut P, event: fn(&mut P, Place)) {
        if P::LISTENING {
            for (y, &row) in (0..).zip(&self.plain()[1..]) {
                ones(row.into()).for_each(|x| event(probe, x + width * y));
            }
        }
    }
}

#[inline(never)]
pub fn escape<const N: usize>(
    ship: &Ship,
    start: Place,
    last_move: u32,
    probe: &mut impl Probe,
) -> Option<Vec<Place>> {
    let (width, mut first) = (ship.width(), [0; 34]);
    first[1 + (start / width) as usize] = 1 << (start % width);
    let (mut dry, mut water) = read::<N>(ship);
    let mut front = Rows::of(&first);
    let mut untrodden = dry.with(Quad::without, front);
    // The sections of the present phase, and those of the other.
    let (mut recent, mut earlier) = (front, Rows::of(&[0; 34]));
    let (mut moves, mut next_flood) = (0, ship.period());
    while !front.has_lifeboats() {
        front.show(width, probe, Probe::visit);
        if moves == last_move {
            return None;
        }
        moves += 1;
        front = front.spread(untrodden);
        untrodden = untrodden.with(Quad::without, front);
        if moves == next_flood && !front.has_lifeboats() {
            next_flood += ship.period();
            water = water.spread(dry);
            water.show(width, probe, Probe::discard);
            dry = dry.with(Quad::without, water);
            untrodden = untrodden.with(Quad::without, water);
            front = front.with(Quad::without, water);
            if !dry.has_lifeboats() {
                return None;
            }
        }
        if moves % 2 == 0 {
            if front.is_empty() {
                return None;
            }
            (recent, earlier) = (earlier, recent);
        }
        recent = recent.with(Quad::or, front);
    }
    let (trodden, last_phase) = ([recent.plain(), earlier.plain()], super::phase(moves));
    Some(retrace(ship, moves, |phase, [x, y]| {
        u64::from(trodden[phase ^ last_phase][y as usize + 1]).wrapping_shr(x) & 1 != 0
    }))
}

/// The open sections, and the flooded ones.
#[inline(always)]
fn read<const N: usize>(ship: &Ship) -> (Rows<N>, Rows<N>) {
    let (sections, width) = (ship.sections(), ship.width() as usize);
    let (mut open, mut flooded, deck) = ([0; 34], [0; 34], u32::MAX >> (32 - width));
    // The two halves of a row overlap, or are the same.
    let shift = width.saturating_sub(Masks::SECTIONS);
    for y in 0..(ship.height() as usize).min(4 * N) {
        let (west, east) = (Masks::at(sections, y * width), Masks::at(sections, y * width + shift));
        flooded[y + 1] = deck & (west.flooded | east.flooded << shift);
        open[y + 1] = deck & !(flooded[y + 1] | west.bulkheads | east.bulkheads << shift);
    }
    (Rows::of(&open), Rows::of(&flooded))
}
