//! The byte that the search keeps for each cell, and tables of what a move does to it.
//!
//! A mark begins as a copy of the cell. Once a search has reached the cell, it is [`REACHED`] and the [`Entry`] that
//! did so. A crossing is two places, so its mark becomes [`CROSSED`] and three bits for each of its passages.

use pathlab_sdk::maze::{Topology, cell};

/// How a search comes into a place: the index of the side, or [`SOURCE`]; and [`FROM_GOAL`] or not.
pub type Entry = u8;
pub const FROM_GOAL: Entry = 8;
/// In place of a side, where a search began.
pub const SOURCE: Entry = 7;

/// In the mark of a hex cell that is not reached.
pub const ODD_COLUMN: u8 = 64;
const REACHED: u8 = 128;
const CROSSED: u8 = 64;

/// A side's index modulo 2. Only at a crossing does it matter.
pub type Axis = u8;

/// What happens when a move enters a cell.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Effect {
    pub mark: u8,
    /// The sides to go on by, with [`ODD_COLUMN`], and their number. A place that was reached before has none.
    pub ahead: u8,
    pub count: u8,
    /// The other search has been here.
    pub meets: bool,
}

/// For each mark and each entry.
pub type Effects = [[Effect; 16]; 256];

/// Only a weave has crossings. Elsewhere their bits mean sides.
#[derive(Clone, Copy)]
pub enum Marks {
    Plain,
    Woven,
}

impl Marks {
    #[inline]
    pub fn of(topology: Topology) -> Self {
        if topology == Topology::Weave { Self::Woven } else { Self::Plain }
    }

    #[inline]
    pub fn effects(self) -> &'static Effects {
        static TABLES: [Effects; 2] = [Marks::Plain.tabulate(), Marks::Woven.tabulate()];
        &TABLES[self as usize]
    }

    #[inline]
    pub const fn is_crossing(self, mark: u8) -> bool {
        matches!(self, Self::Woven) && mark > 15 && mark < REACHED
    }

    /// How a place was reached, if it was.
    #[inline]
    pub const fn entry(self, mark: u8, axis: Axis) -> Option<Entry> {
        if mark >= REACHED {
            return Some(mark & 15);
        }
        if !self.is_crossing(mark) || mark < CROSSED {
            return None;
        }
        let passage = mark >> (3 * axis);
        let search = if passage & 4 == 0 { 0 } else { FROM_GOAL };
        match passage & 3 {
            0 => None,
            1 => Some(search | axis),
            2 => Some(search | (axis + 2)),
            _ => Some(search | SOURCE),
        }
    }

    /// The mark after a fresh place is reached.
    pub const fn reach(self, mark: u8, axis: Axis, entry: Entry) -> u8 {
        if !self.is_crossing(mark) {
            return REACHED | entry;
        }
        let end = if entry & 7 == SOURCE { 3 } else { 1 + (entry & 2) / 2 };
        let passage = end | (entry & FROM_GOAL) >> 1;
        (if mark < CROSSED { CROSSED } else { mark }) | passage << (3 * axis)
    }

    const fn effect(self, mark: u8, entry: Entry) -> Effect {
        let axis = entry % 2;
        if let Some(earlier) = self.entry(mark, axis) {
            return Effect { mark, ahead: 0, count: 0, meets: (earlier ^ entry) & FROM_GOAL != 0 };
        }
        let exits = if self.is_crossing(mark) { (cell::NORTH | cell::SOUTH) << axis } else { mark };
        let ahead = exits & !(1 << (entry & 7));
        let count = (ahead & !ODD_COLUMN).count_ones() as u8;
        Effect { mark: self.reach(mark, axis, entry), ahead, count, meets: false }
    }

    const fn tabulate(self) -> Effects {
        let mut table = [[self.effect(0, 0); 16]; 256];
        let mut index = 0;
        while index < 256 * 16 {
            table[index / 16][index % 16] = self.effect((index / 16) as u8, (index % 16) as Entry);
            index += 1;
        }
        table
    }
}
