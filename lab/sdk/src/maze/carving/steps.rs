//! What to add to a slot to get to another. Sums wrap, so some of these numbers stand for negative ones.

use super::{
    crossings::{EAST_END, NORTH_END, PLAIN, SOUTH_END, WEST_END},
    layout::Layout,
};
use crate::maze::{Side, Topology, topology::hex_steps};

/// A weave's room has four sides or six, and both divide this.
pub(super) const WEAVE_DRAWS: usize = 12;

#[derive(Default)]
pub(super) struct Steps {
    /// Through each side, from an even and from an odd column.
    pub across: [[u32; 8]; 2],
    /// From each part of a crossing to its room's tail.
    pub to_tail: [u32; 8],
    /// From each part of a crossing to its room's head.
    pub to_head: [u32; 8],
    /// From each part of a crossing to its room's other cell.
    pub to_other: [u32; 8],
    leaps: [[(Side, u32); 8]; WEAVE_DRAWS],
}

impl Steps {
    pub fn of(topology: Topology, layout: &Layout) -> Self {
        let (row, level) = (layout.row as i32, layout.level as i32);
        let across = match topology {
            Topology::Hex => hex_steps(row),
            Topology::ThreeD => [[-row, 1, row, -1, level, -level, 0, 0]; 2],
            Topology::Square | Topology::Weave => [[-row, 1, row, -1, -row, 1, row, -1]; 2],
        };
        let mut steps = Self { across: across.map(|steps| steps.map(|step| step as u32)), ..Self::default() };
        if topology == Topology::Weave {
            steps.add_room([PLAIN, PLAIN], 0, &[0, 1, 2, 3]);
            steps.add_room([NORTH_END, SOUTH_END], 2 * row as u32, &[0, 1, 3, 5, 6, 7]);
            steps.add_room([WEST_END, EAST_END], 2, &[0, 2, 3, 4, 5, 6]);
        }
        steps
    }

    fn add_room(&mut self, parts: [u8; 2], span: u32, sides: &[u8]) {
        let [head, tail] = parts.map(usize::from);
        self.to_tail[head] = span;
        self.to_head[tail] = span.wrapping_neg();
        (self.to_other[head], self.to_other[tail]) = (span, span.wrapping_neg());
        for (leaps, &side) in self.leaps.iter_mut().zip(sides.iter().cycle()) {
            let step = self.across[0][usize::from(side)].wrapping_add(if side < 4 { 0 } else { span });
            leaps[head] = (Side(side), step);
            leaps[tail] = (Side(side), step.wrapping_sub(span));
        }
    }

    /// The side of a weave's room that a draw stands for, and the step through it from either of the room's cells.
    #[inline]
    pub fn leap(&self, part: u8, draw: usize) -> (Side, u32) {
        self.leaps[draw][usize::from(part)]
    }
}
