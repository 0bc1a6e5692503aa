//! One grid.

use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use pathlab_core::{Fields, Place, Point, Query, Size};
use pathlab_sdk::grid::cell;

use crate::shared::regions::Regions;

/// An x and a y, which may lie off the grid.
pub type Xy = [i32; 2];

#[derive(Clone)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    cells: Vec<u8>,
    /// They are kept, since each random query needs them.
    regions: OnceLock<Regions>,
    /// Kept by the reference solver, since all of a grid's queries share them.
    pub exits: OnceLock<Vec<u8>>,
}

impl Grid {
    /// `cells` holds a valid byte for each place of `size`.
    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        let (width, height) = (size.width as i32, size.height as i32);
        Self { width, height, cells, regions: OnceLock::new(), exits: OnceLock::new() }
    }

    /// Straight moves are enough to find them, since no diagonal cuts a corner.
    pub fn regions(&self) -> &Regions {
        let sides = |place| {
            let [x, y] = self.xy(place);
            let sides = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].into_iter();
            sides.filter(|&next| self.is_open(next)).map(|next| self.place_at(next))
        };
        self.regions
            .get_or_init(|| Regions::find(self.cells.iter().map(|&byte| byte != cell::OPEN).collect(), sides))
    }

    /// Asks of each cell, in reading order, whether it is open.
    pub fn from_fn(width: i32, height: i32, mut is_open: impl FnMut(Xy) -> bool) -> Self {
        let positions = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
        let cells = positions.map(|at| if is_open(at) { cell::OPEN } else { cell::BLOCKED });
        Self::new(Size::flat(width as u32, height as u32), cells.collect())
    }

    /// Rows of one length, with `.` for an open cell.
    pub fn from_rows(rows: &[&str]) -> Self {
        let is_open = |[x, y]: Xy| rows[y as usize].as_bytes()[x as usize] == b'.';
        Self::from_fn(rows[0].len() as i32, rows.len() as i32, is_open)
    }

    pub fn from_fields(fields: Fields) -> Result<Self> {
        let ([cells], [width, height]) = fields.into_parts()?;
        let (size, cells) = (Size::new(width.into(), height.into(), 1)?, cells.into_vec::<u8>());
        ensure!(cells.len() == size.cells(), "a grid of {size} cannot have {} cells", cells.len());
        let grid = Self::new(size, cells);
        if let Some(place) = grid.cells.iter().position(|byte| ![cell::OPEN, cell::BLOCKED].contains(byte)) {
            let ([x, y], byte) = (grid.xy(place as Place), grid.cells[place]);
            bail!("cell {x},{y} holds {byte}, which is neither open nor blocked");
        }
        Ok(grid)
    }

    pub fn size(&self) -> Size {
        Size::flat(self.width as u32, self.height as u32)
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.width as usize)
    }

    pub fn has(&self, place: Place) -> bool {
        (place as usize) < self.cells.len()
    }

    /// False off the grid.
    #[inline]
    pub fn is_open(&self, [x, y]: Xy) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.cells[self.place_at([x, y]) as usize] == cell::OPEN
    }

    #[inline]
    pub fn place_at(&self, [x, y]: Xy) -> Place {
        (x + self.width * y) as Place
    }

    pub fn xy(&self, place: Place) -> Xy {
        [place as i32 % self.width, place as i32 / self.width]
    }

    pub fn point_of(&self, place: Place) -> Point {
        let [x, y] = self.xy(place);
        Point::flat(x, y)
    }

    /// A query's start and goal.
    pub fn ends(&self, query: &Query) -> [Xy; 2] {
        [self.xy(query.start), self.xy(query.goals[0])]
    }

    pub fn between(&self, start: Xy, goal: Xy) -> Query {
        Query::between(self.place_at(start), self.place_at(goal))
    }
}
