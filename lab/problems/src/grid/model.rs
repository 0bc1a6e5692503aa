//! One grid.

use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use pathlab_core::{
    Array, Board, Cost, Flat, Measure, Overlay, Place, Point, Query, Size, Violation, picture::Picture,
};
use pathlab_sdk::{Rng, grid::cell};

use super::{check, draw, reference, regions::Regions, simpler, sketch};

/// An x and a y, which may lie off the grid.
pub type Spot = [i32; 2];

pub struct Grid {
    pub width: i32,
    pub height: i32,
    cells: Vec<u8>,
    regions: OnceLock<Regions>,
    exits: OnceLock<Vec<u8>>,
}

impl Grid {
    /// `cells` holds a valid byte for each place of `size`.
    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        let (width, height) = (size.width as i32, size.height as i32);
        Self { width, height, cells, regions: OnceLock::new(), exits: OnceLock::new() }
    }

    /// Asks of each spot, in reading order, whether it is open.
    pub fn from_fn(width: i32, height: i32, mut is_open: impl FnMut(Spot) -> bool) -> Self {
        let spots = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
        let cells = spots.map(|spot| if is_open(spot) { cell::OPEN } else { cell::BLOCKED });
        Self::new(Size::flat(width as u32, height as u32), cells.collect())
    }

    /// Rows of one length, with `.` for an open cell.
    pub fn from_rows(rows: &[&str]) -> Self {
        let is_open = |[x, y]: Spot| rows[y as usize].as_bytes()[x as usize] == b'.';
        Self::from_fn(rows[0].len() as i32, rows.len() as i32, is_open)
    }

    pub fn from_flat(flat: Flat) -> Result<Self> {
        let ([cells], [width, height]) = flat.into_fields()?;
        let (size, cells) = (Size::new(width.into(), height.into(), 1)?, cells.into_vec::<u8>());
        ensure!(cells.len() == size.cells(), "a grid of {size} cannot have {} cells", cells.len());
        let grid = Self::new(size, cells);
        if let Some(place) = grid.cells.iter().position(|byte| ![cell::OPEN, cell::BLOCKED].contains(byte)) {
            let ([x, y], byte) = (grid.spot(place as Place), grid.cells[place]);
            bail!("cell {x},{y} holds {byte}, which is neither open nor blocked");
        }
        Ok(grid)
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
    pub fn is_open(&self, [x, y]: Spot) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.cells[self.place_at([x, y]) as usize] == cell::OPEN
    }

    #[inline]
    pub fn place_at(&self, [x, y]: Spot) -> Place {
        (x + self.width * y) as Place
    }

    pub fn spot(&self, place: Place) -> Spot {
        [place as i32 % self.width, place as i32 / self.width]
    }

    /// A query's start and goal.
    pub fn ends(&self, query: &Query) -> [Spot; 2] {
        [self.spot(query.start), self.spot(query.goals[0])]
    }

    pub fn between(&self, start: Spot, goal: Spot) -> Query {
        Query::between(self.place_at(start), self.place_at(goal))
    }

    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::of(self))
    }

    pub fn exits(&self) -> &[u8] {
        self.exits.get_or_init(|| reference::exits(self))
    }
}

/// The cells after `from` on the way to `to`, if that way is one straight or diagonal run.
pub fn run_between([x0, y0]: Spot, [x1, y1]: Spot) -> Option<impl Iterator<Item = Spot>> {
    let (across, down) = (x1 - x0, y1 - y0);
    let steps = 1..=across.abs().max(down.abs());
    (across == 0 || down == 0 || across.abs() == down.abs())
        .then(|| steps.map(move |step| [x0 + step * across.signum(), y0 + step * down.signum()]))
}

impl Board for Grid {
    fn variant(&self) -> usize {
        0
    }

    fn size(&self) -> Size {
        Size::flat(self.width as u32, self.height as u32)
    }

    fn flat(&self) -> Flat<'_> {
        Flat { arrays: vec![Array::of(&self.cells)], numbers: vec![self.width as u32, self.height as u32] }
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.has(place).then(|| self.spot(place)).map(|[x, y]| Point::flat(x, y))
    }

    /// A blocked cell is a place too: a query that names one has no path.
    fn place(&self, point: Point) -> Result<Place> {
        ensure!(point.z.unwrap_or(0) == 0, "{point} has a level, but a grid's points are x,y");
        let is_on = (0..self.width.into()).contains(&point.x) && (0..self.height.into()).contains(&point.y);
        ensure!(is_on, "{point} is off the map, which is {}", self.size());
        Ok(self.place_at([point.x as i32, point.y as i32]))
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    /// As in the published sets, the two ends are connected.
    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        let region = &self.regions().largest;
        let mut pick = || region.get(rng.below(region.len())).copied();
        Some(Query::between(pick()?, pick()?))
    }

    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        draw::draw(self, overlay)
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        draw::centre(self, place)
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::sketch(self, query, path)
    }

    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let (regions, cells) = (self.regions(), self.cells.len() as f64);
        let open = self.cells.iter().filter(|&&byte| byte == cell::OPEN).count() as f64;
        let length = query.and_then(|query| self.reference(query)?.1.length());
        [
            ("cells", Some(cells)),
            ("open_percent", Some(100.0 * open / cells)),
            ("regions", Some(regions.count as f64)),
            ("largest_region_percent", (open > 0.0).then(|| 100.0 * regions.largest.len() as f64 / open)),
            ("path_length", length),
        ]
        .into_iter()
        .filter_map(|(key, value)| Some(Measure { key, value: value? }))
        .collect()
    }

    fn simpler<'a>(&'a self, query: &'a Query) -> Box<dyn Iterator<Item = (Box<dyn Board>, Query)> + 'a> {
        Box::new(simpler::simpler(self, query).map(|(grid, query)| (Box::new(grid) as Box<dyn Board>, query)))
    }
}
