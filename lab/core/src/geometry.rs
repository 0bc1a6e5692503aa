//! Sizes and points, as users write them.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

impl Size {
    /// Refuses an empty size, and one past the limit.
    pub fn new(width: u64, height: u64, depth: u64) -> Result<Self> {
        ensure!(width > 0 && height > 0 && depth > 0, "every side of a size must be at least 1");
        let cells = width.saturating_mul(height).saturating_mul(depth);
        let levels = if depth == 1 { String::new() } else { format!("x{depth}") };
        ensure!(
            cells <= limits::CELLS,
            "{width}x{height}{levels} is past the limit of {} cells",
            limits::CELLS
        );
        Ok(Self { width: width as u32, height: height as u32, depth: depth as u32 })
    }

    /// A size of one level that is known to be within the limit.
    pub const fn flat(width: u32, height: u32) -> Self {
        Self { width, height, depth: 1 }
    }

    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize * self.depth as usize
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides: Result<Vec<u64>, _> =
            text.split(['x', 'X', '×']).map(|side| side.trim().parse()).collect();
        match sides.as_deref() {
            Ok(&[width, height]) => Self::new(width, height, 1),
            Ok(&[width, height, depth]) => Self::new(width, height, depth),
            _ => bail!("{text:?} is not a size; write WxH or WxHxD, such as 20x20"),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)?;
        if self.depth > 1 { write!(out, "x{}", self.depth) } else { Ok(()) }
    }
}

/// A point in the problem's own coordinates. `z` is there only in problems with levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
    pub z: Option<i64>,
}

impl Point {
    pub fn flat(x: impl Into<i64>, y: impl Into<i64>) -> Self {
        Self { x: x.into(), y: y.into(), z: None }
    }

    pub fn coordinates(self) -> Vec<i64> {
        [self.x, self.y].into_iter().chain(self.z).collect()
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.trim_matches(['(', ')', '[', ']']).split([',', ' ']).filter(|part| !part.is_empty());
        let point = match parts.map(str::parse).collect::<Result<Vec<i64>, _>>().as_deref() {
            Ok(&[x, y]) => Some(Self { x, y, z: None }),
            Ok(&[x, y, z]) => Some(Self { x, y, z: Some(z) }),
            _ => None,
        };
        point.with_context(|| format!("{text:?} is not a point; write x,y or x,y,z"))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)?;
        self.z.map_or(Ok(()), |z| write!(out, ",{z}"))
    }
}
