//! What has happened in each part of a maze, kept coarsely so that a minimap costs the same at any size.

use super::{Maze, Place};

/// The most blocks along a side.
const BLOCKS: u32 = 64;

#[derive(Clone, Debug)]
pub struct Overview {
    /// Cells along the side of a block.
    block: u32,
    columns: u32,
    rows: u32,
    marks: Vec<u8>,
}

impl Overview {
    pub const WALKED: u8 = 1;
    pub const ROUTE: u8 = 2;
    pub const SEARCHED: u8 = 4;
    pub const EXIT: u8 = 8;

    pub fn new(maze: &Maze) -> Self {
        let size = maze.size;
        let block = size.width.max(size.height).div_ceil(BLOCKS);
        let (columns, rows) = (size.width.div_ceil(block), size.height.div_ceil(block));
        Self { block, columns, rows, marks: vec![0; (columns * rows * size.depth) as usize] }
    }

    pub fn mark(&mut self, maze: &Maze, place: Place, mark: u8) {
        let [x, y, z] = maze.position(place);
        self.marks[(x / self.block + self.columns * (y / self.block + self.rows * z)) as usize] |= mark;
    }

    pub fn erase(&mut self, mark: u8) {
        self.marks.iter_mut().for_each(|marks| *marks &= !mark);
    }

    /// Cells along the side of a block.
    pub fn block(&self) -> u32 {
        self.block
    }

    /// The marked blocks of a level: the column and row of each one's first cell, and its marks.
    pub fn blocks(&self, level: u32) -> impl Iterator<Item = ([u32; 2], u8)> {
        let count = (self.columns * self.rows) as usize;
        let marks = (0..).zip(&self.marks[level as usize * count..][..count]);
        marks.filter(|(_, marks)| **marks != 0).map(|(index, &marks)| {
            ([index % self.columns * self.block, index / self.columns * self.block], marks)
        })
    }
}
