//! The rows of a map, which may leave tiles out.

use std::str::Lines;

use anyhow::Result;
use pathlab_core::{Place, Size, Source};

use crate::{
    shared::words::{Words, has_empty_field, integer, is_blank, quoted},
    treasure::model::DEEPEST,
};

pub struct Rows<'a> {
    pub lines: Lines<'a>,
    pub first_line: usize,
}

impl Rows<'_> {
    /// Gives each stated tile to `take`, with its word, and returns how many are left out. A treasure that is too
    /// large for a tile comes as `i32::MAX`.
    pub fn visit(self, source: &Source, size: Size, mut take: impl FnMut(Place, i32, &str)) -> Result<usize> {
        let Size { width, height, .. } = size;
        let skips_blanks = self.lines.clone().filter(|line| !is_blank(line)).count() >= height as usize;
        let rows = (self.first_line..).zip(self.lines).filter(|(_, line)| !(skips_blanks && is_blank(line)));
        let mut left_out = size.cells();
        for (row, (number, line)) in (0u32..).zip(rows).filter(|(_, (_, line))| !is_blank(line)) {
            let fault = |cause: String| source.error(number, format!("row {} {cause}", row + 1));
            if row >= height {
                let blanks = if skips_blanks { "" } else { ", and empty lines count as rows here" };
                return Err(fault(format!("is too many: the map's height is {height}{blanks}")));
            }
            if has_empty_field(line) {
                return Err(fault("has an empty field; write 0 for bare land".to_owned()));
            }
            for (x, word) in (0..).zip(Words(line)) {
                let tile = integer(word)
                    .ok_or_else(|| fault(format!("has {}, which is not a whole number", quoted(word))))?;
                if x >= width {
                    return Err(fault(format!(
                        "has {} tiles, but the map's width is {width}",
                        Words(line).count()
                    )));
                }
                if tile < (-DEEPEST).into() {
                    return Err(fault(format!("has {}, but the limit of depth is {DEEPEST}", quoted(word))));
                }
                take(x + width * row, i32::try_from(tile).unwrap_or(i32::MAX), word);
                left_out -= 1;
            }
        }
        Ok(left_out)
    }
}
