//! The wave's inner loop. It looks only at the three neighbours ahead of a tile. The other three are the tile that it
//! was entered from and two of that one's neighbours, so they are not fresh, and a route that goes on to one of them is
//! quicker without this tile.

use std::{array::from_fn, hint::select_unpredictable};

use super::{
    LANDING,
    marks::{BY_AIR, FRESH, Layout, Spot, WAVES, WAY_IN},
};

/// For each of the steps of [`Layout::beside`], itself and the two next to it.
const AHEAD: [[u8; 3]; 6] = [[0, 1, 3], [0, 1, 2], [1, 2, 5], [0, 3, 4], [3, 4, 5], [2, 4, 5]];
const BOTH_WAVES: u8 = WAVES[0] | WAVES[1];

/// A step's number, and what it adds to a spot. The sum wraps.
type Step = (u8, Spot);

pub struct Stepper {
    /// For even and odd columns.
    all: [[Step; 6]; 2],
    /// The same for each way in.
    ahead: [[[Step; 3]; 6]; 2],
}

impl Stepper {
    pub fn new(layout: Layout) -> Self {
        let all: [[Step; 6]; 2] = [0, 1].map(|odd| {
            let spot = layout.spot(0) + odd;
            from_fn(|way| (way as u8, layout.beside(spot)[way].wrapping_sub(spot)))
        });
        Self { all, ahead: all.map(|steps| AHEAD.map(|ways| ways.map(|way| steps[usize::from(way)]))) }
    }

    /// Marks the fresh neighbours of the tiles that are due, and lists them in `entering`. Landings, and tiles that
    /// touch the other wave, are moved to the front of `due`. Returns the lengths of both lists.
    pub fn step(&self, marks: &mut [u8], due: &mut [u32], entering: &mut [(Spot, u8)]) -> (usize, usize) {
        let (mut count, mut unusual) = (0, 0);
        for index in 0..due.len() {
            let event = due[index];
            if event < LANDING {
                let (mark, odd, free) = (marks[event as usize], event as usize % 2, &mut entering[count..]);
                let (added, touches) = match mark & WAY_IN {
                    BY_AIR.. => leave(event, mark, &self.all[odd], marks, free),
                    way => leave(event, mark, &self.ahead[odd][usize::from(way)], marks, free),
                };
                count += added;
                if !touches {
                    continue;
                }
            }
            due[unusual] = event;
            unusual += 1;
        }
        (count, unusual)
    }
}

/// Gives how many tiles are entered, and whether one of the steps leads to the other wave.
#[inline(always)]
fn leave<const N: usize>(
    spot: Spot,
    mark: u8,
    steps: &[Step; N],
    marks: &mut [u8],
    entering: &mut [(Spot, u8)],
) -> (usize, bool) {
    let (wave, entering) = (mark & BOTH_WAVES, &mut entering[..N]);
    let (mut count, mut seen) = (0, wave);
    // No branch, since which neighbours are fresh cannot be foreseen.
    for &(way, offset) in steps {
        let next = spot.wrapping_add(offset);
        let byte = marks[next as usize];
        let mark = select_unpredictable(byte >= FRESH, wave | way, byte);
        marks[next as usize] = mark;
        entering[count] = (next, byte);
        count += usize::from(byte / FRESH);
        seen |= mark;
    }
    (count, seen & BOTH_WAVES == BOTH_WAVES)
}
