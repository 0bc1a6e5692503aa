//! Lays a weave's crossings before the carving starts.
//!
//! A crossing takes its own cell and the four beside it, and shares none with another. So the crossings close no
//! loop, and each passage ties just two cells together: its head, to the north or west, and its tail.

use super::layout::{Layout, VOID};
use crate::{
    Param, Probe, Rng,
    maze::cell::{EAST, NORTH, SOUTH, UNDER_EAST_WEST, UNDER_NORTH_SOUTH, WEST},
};

pub(super) const PARAM: &str = "crossings";

/// The parameter `crossings`, which sets how densely a weave's crossings are laid. A generator that hands its draft
/// on to a [`Carver`](super::Carver) must declare it.
pub fn crossings_param() -> Param {
    Param::number(
        PARAM,
        "In a weave, the chance of a crossing at each cell that has space for one",
        0.25,
        0.0..=1.0,
    )
}

/// The parts that a slot can play.
pub(super) const PLAIN: u8 = 0;
pub(super) const NORTH_END: u8 = 1;
pub(super) const WEST_END: u8 = 2;
pub(super) const SOUTH_END: u8 = 3;
pub(super) const EAST_END: u8 = 4;

#[derive(Default)]
pub(super) struct Crossings {
    /// The part that each slot plays.
    pub parts: Vec<u8>,
    /// The slot of each crossing, and its `UNDER` bit.
    pub laid: Vec<(u32, u8)>,
}

impl Crossings {
    /// Takes the crossings' own cells out of `slots`. Unless the chance is 0, there is one if there is space for one.
    pub fn lay(layout: &Layout, slots: &mut [u8], chance: f64, rng: &mut Rng) -> Self {
        let mut crossings = Self { parts: vec![PLAIN; slots.len()], laid: Vec::new() };
        let (row, width) = (layout.row, layout.size[0] as usize);
        // One draw decides four cells.
        let (mut drawn, mut bits, odds) = (vec![0; width], 0, (chance * 65536.0).ceil() as u64);
        for start in layout.rows() {
            let mut count = 0;
            for x in 0..width {
                bits = if x % 4 == 0 { rng.bits() } else { bits >> 16 };
                drawn[count] = (start + x) as u32;
                count += usize::from(bits & 0xffff < odds);
            }
            for &slot in &drawn[..count] {
                if crossings.fits(slots, slot as usize, row) {
                    crossings.add(slots, slot as usize, row, rng);
                }
            }
        }
        if crossings.laid.is_empty() && chance > 0.0 {
            let all = layout.rows().flat_map(|start| start..start + width);
            let spaces: Vec<_> = all.filter(|&slot| crossings.fits(slots, slot, row)).collect();
            if let Some(&slot) = spaces.get(rng.below(spaces.len())) {
                crossings.add(slots, slot, row, rng);
            }
        }
        crossings
    }

    #[inline(always)]
    fn fits(&self, slots: &[u8], slot: usize, row: usize) -> bool {
        let plus = [slot - row, slot - 1, slot, slot + 1, slot + row];
        // Cells in two opposite corners give all four ends another way out, so the rooms stay connected.
        let corners = |step: usize| slots[slot - step] | slots[slot + step] == 0;
        plus.iter().fold(0, |used, &slot| used | slots[slot] | self.parts[slot]) == 0
            && corners(row - 1) | corners(row + 1)
    }

    #[inline(always)]
    fn add(&mut self, slots: &mut [u8], slot: usize, row: usize, rng: &mut Rng) {
        slots[slot] = VOID;
        self.parts[slot - row] = NORTH_END;
        self.parts[slot - 1] = WEST_END;
        self.parts[slot + row] = SOUTH_END;
        self.parts[slot + 1] = EAST_END;
        self.laid.push((slot as u32, [UNDER_NORTH_SOUTH, UNDER_EAST_WEST][rng.below(2)]));
    }

    pub fn tell(&self, layout: &Layout, probe: &mut impl Probe) {
        let [width, height, _] = layout.size;
        for &(slot, under) in &self.laid {
            let middle = layout.place(slot as usize);
            for (step, bit) in [(width, UNDER_NORTH_SOUTH), (1, UNDER_EAST_WEST)] {
                let passage = if under == bit { middle + width * height } else { middle };
                probe.carve(middle - step, passage);
                probe.carve(passage, middle + step);
            }
        }
    }

    /// Puts the crossings back, with their passages open.
    pub fn open(&self, slots: &mut [u8], row: usize) {
        for &(slot, under) in &self.laid {
            let slot = slot as usize;
            slots[slot] = NORTH | EAST | SOUTH | WEST | under;
            slots[slot - row] |= SOUTH;
            slots[slot + 1] |= WEST;
            slots[slot + row] |= NORTH;
            slots[slot - 1] |= EAST;
        }
    }
}
