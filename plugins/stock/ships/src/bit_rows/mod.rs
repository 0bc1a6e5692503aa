//! Breadth-first search on bit masks: a few shifts move every section of a row at once, for the person and for the
//! water. No parents are kept. Two neighbours are reached one move apart, so one bit of each move's number tells the
//! way back from the way on. Time is O(moves · rows) on a small deck and O(sections) on a large one.

mod large;
#[cfg(target_arch = "x86_64")]
mod small;

use pathlab_sdk::{Answer, Info, Place, Probe, Query, Setup, Ship, Solver, Unsupported, ship::LIFEBOATS};

pub struct BitRows;

impl Solver<Ship> for BitRows {
    fn info() -> Info {
        Info::new("bit-rows", "Breadth-first search that moves whole rows at once, as bit masks").optimal()
    }

    fn prepare(_: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(escape(ship, query.start, probe))
    }
}

pub fn escape(ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
    let last_move = crate::last_move(ship, start)?;
    #[cfg(target_arch = "x86_64")]
    if ship.width().max(ship.height()) as usize <= small::SIDE && is_x86_feature_detected!("avx2") {
        // SAFETY: this processor has AVX2.
        return unsafe { small::escape(ship, start, last_move, probe) };
    }
    large::escape(ship, start, last_move, probe)
}

/// Which of the two sets of visited sections holds those that this move reaches.
#[inline]
fn phase(moves: u32) -> usize {
    (moves >> 1 & 1) as usize
}

/// The path that reaches the lifeboats at this move. `is_trodden` takes a [`phase`] and a point, which may lie one
/// step off the deck, where it wraps round.
#[inline(always)]
fn retrace(ship: &Ship, moves: u32, is_trodden: impl Fn(usize, [u32; 2]) -> bool) -> Vec<Place> {
    let (mut x, mut y) = (0u32, 0u32);
    let mut path = Vec::with_capacity(moves as usize + 1);
    path.push(LIFEBOATS);
    path.extend((0..moves).rev().map(|time| {
        let phase = phase(time);
        if is_trodden(phase, [x + 1, y]) {
            x += 1;
        } else if is_trodden(phase, [x, y + 1]) {
            y += 1;
        } else if is_trodden(phase, [x.wrapping_sub(1), y]) {
            x -= 1;
        } else {
            y -= 1;
        }
        x + ship.width() * y
    }));
    path.reverse();
    path
}

#[cfg(test)]
mod tests {
    use pathlab_sdk::{Rng, Silent, ship::section};

    use super::*;

    /// The lab's trials never reach the search for large decks with a small one, on a processor that has AVX2.
    #[test]
    fn both_searches_escape_small_decks_as_quickly_as_lockstep() {
        let (mut rng, mut escapes) = (Rng::new(1), 0);
        for _ in 0..3000 {
            let [width, height] = [(); 2].map(|()| 1 + rng.below(32));
            let kind = |_| match rng.below(200) {
                0 => section::FLOODED,
                1..40 => section::BULKHEAD,
                _ => section::OPEN,
            };
            let (mut sections, start) =
                (Vec::from_iter((0..width * height).map(kind)), rng.below(width * height));
            sections[start] = section::OPEN;
            let (start, period) = (start as Place, 1 + rng.below(30) as u32);
            let ship = Ship::borrow([width as u32, height as u32], &sections, 40, period);
            let moves = |path: Option<Vec<Place>>| {
                let path = path?;
                assert!(
                    path[0] == start
                        && path.windows(2).all(|pair| ship.beside(pair[1]).any(|at| at == pair[0]))
                );
                Some(path.len())
            };
            let best = moves(crate::lockstep::escape(&ship, start, &mut Silent));
            assert_eq!(moves(escape(&ship, start, &mut Silent)), best);
            assert_eq!(moves(large::escape(&ship, start, 80, &mut Silent)), best);
            escapes += usize::from(best.is_some());
        }
        assert!((500..2500).contains(&escapes));
    }
}
