//! The working copy of a draft. It has a margin of absent cells, so that no step needs to ask where the edge is.
//! A position in it is called a slot.

use crate::{
    Place,
    maze::{MazeDraft, Topology, cell::ABSENT},
};

/// Set in a slot that has been reached, and in every absent one.
pub(super) const TAKEN: u8 = 64;
/// The byte of a slot that holds no room.
pub(super) const VOID: u8 = ABSENT | TAKEN;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: [u32; 3],
    /// Slots from one row to the next. It is even, so that a slot's parity is its column's.
    pub row: usize,
    /// Slots from one level to the next, or 0 if there is only one.
    pub level: usize,
    /// The slot of the first cell.
    pub origin: usize,
    pub slots: usize,
}

impl Layout {
    pub fn of(draft: &MazeDraft) -> Self {
        let size = [draft.width(), draft.height(), draft.depth()];
        let [width, height, depth] = size.map(|length| length as usize);
        let row = (width + 1).next_multiple_of(2);
        let level = if draft.topology() == Topology::ThreeD && depth > 1 { row * (height + 1) } else { 0 };
        let origin = level.max(row + 2);
        let slots = origin + level * (depth - 1) + row * height + origin;
        assert!(u32::try_from(slots).is_ok(), "the maze is too large to carve");
        Self { size, row, level, origin, slots }
    }

    #[inline]
    pub fn slot(&self, [x, y, z]: [u32; 3]) -> usize {
        self.origin + x as usize + y as usize * self.row + z as usize * self.level
    }

    pub fn point(&self, slot: usize) -> [u32; 3] {
        let offset = slot - self.origin;
        let (z, flat) = offset.checked_div(self.level).map_or((0, offset), |z| (z, offset % self.level));
        [flat % self.row, flat / self.row, z].map(|coordinate| coordinate as u32)
    }

    pub fn place(&self, slot: usize) -> Place {
        let ([x, y, z], [width, height, _]) = (self.point(slot), self.size);
        x + width * (y + height * z)
    }

    /// The slot at which each row of cells starts.
    pub fn rows(self) -> impl Iterator<Item = usize> {
        (0..self.size[2]).flat_map(move |z| (0..self.size[1]).map(move |y| self.slot([0, y, z])))
    }

    /// The working copy, and how many cells are present in it.
    pub fn copy_in(&self, cells: &[u8]) -> (Vec<u8>, usize) {
        let mut slots = vec![VOID; self.slots];
        for (start, row) in self.rows().zip(cells.chunks_exact(self.size[0] as usize)) {
            for (slot, &cell) in slots[start..].iter_mut().zip(row) {
                *slot = if cell == ABSENT { VOID } else { 0 };
            }
        }
        // Sums that fit in a byte let the compiler count many cells at once.
        let present = |chunk: &[u8]| chunk.iter().map(|&cell| u8::from(cell != ABSENT)).sum::<u8>();
        (slots, cells.chunks(128).map(|chunk| usize::from(present(chunk))).sum())
    }

    pub fn copy_out(&self, slots: &[u8], cells: &mut [u8]) {
        for (start, row) in self.rows().zip(cells.chunks_exact_mut(self.size[0] as usize)) {
            for (cell, &slot) in row.iter_mut().zip(&slots[start..]) {
                *cell = slot & !TAKEN;
            }
        }
    }
}
