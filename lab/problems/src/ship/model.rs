//! One deck, with its boats and the pace of its water.

use anyhow::{Result, bail, ensure};
pub(super) use pathlab_abi::{
    PATHLAB_SHIP_BULKHEAD as BULKHEAD, PATHLAB_SHIP_FLOODED as FLOODED, PATHLAB_SHIP_OPEN as OPEN,
};
use pathlab_core::{
    Array, Board, Cost, Flat, Instance, Measure, Overlay, Place, Point, Query, Size, Violation,
    picture::Picture,
};

use super::{check, draw, reference, simpler, sketch};

pub(super) const LIFEBOATS: Place = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deck {
    pub size: Size,
    pub sections: Vec<u8>,
    pub boats: u32,
    pub period: u32,
}

impl Deck {
    pub fn new(size: Size, sections: Vec<u8>, boats: u32, period: u32) -> Result<Self> {
        ensure!(sections.len() == size.cells(), "a deck of {size} cannot have {} sections", sections.len());
        ensure!(period >= 1, "the flood period is 0, but must be at least 1");
        let highest = sections.iter().fold(OPEN, |highest, &kind| highest.max(kind));
        ensure!(highest <= BULKHEAD, "a section has the value {highest}, which stands for nothing");
        Ok(Self { size, sections, boats, period })
    }

    pub fn escape_from(self, start: Place) -> Instance {
        Instance::new(self, vec![Query::between(start, LIFEBOATS)])
    }

    pub fn is_open(&self, place: Place) -> bool {
        self.sections.get(place as usize) == Some(&OPEN)
    }

    /// The places to the north, south, east and west, in that order, where the deck has them.
    #[inline]
    pub fn sides(&self, place: Place) -> [Option<Place>; 4] {
        let Size { width, height, .. } = self.size;
        let (x, y) = (place % width, place / width);
        [
            (y > 0).then(|| place - width),
            (y + 1 < height).then_some(place + width),
            (x + 1 < width).then_some(place + 1),
            (x > 0).then(|| place - 1),
        ]
    }

    /// The last move at which a boat is left.
    pub fn last_move(&self) -> u64 {
        2 * u64::from(self.boats)
    }

    /// For each section, the move just after which it floods, if it ever does.
    pub fn flood_times(&self) -> impl Iterator<Item = Option<u64>> {
        let time = |steps| (steps != reference::NEVER).then(|| u64::from(steps) * u64::from(self.period));
        reference::steps_from_water(self).into_iter().map(time)
    }

    /// The letter of a section in a file.
    pub fn letter(&self, place: Place, start: Place) -> char {
        match self.sections[place as usize] {
            FLOODED => 'F',
            BULKHEAD => '#',
            _ if place == start => 'Y',
            _ => 'O',
        }
    }
}

impl Board for Deck {
    fn variant(&self) -> usize {
        0
    }

    fn size(&self) -> Size {
        self.size
    }

    fn flat(&self) -> Flat<'_> {
        let numbers = vec![self.size.width, self.size.height, self.boats, self.period];
        Flat { arrays: vec![Array::of(&self.sections)], numbers }
    }

    fn point(&self, place: Place) -> Option<Point> {
        let width = self.size.width;
        ((place as usize) < self.sections.len()).then(|| Point::flat(place % width, place / width))
    }

    fn place(&self, point: Point) -> Result<Place> {
        let Size { width, height, .. } = self.size;
        let on_deck = (0..width.into()).contains(&point.x) && (0..height.into()).contains(&point.y);
        ensure!(on_deck && point.z.unwrap_or(0) == 0, "{point} is off the deck, which is {}", self.size);
        Ok(point.x as u32 + width * point.y as u32)
    }

    fn query(&self, from: Point, to: Point) -> Result<Query> {
        ensure!(self.place(to)? == LIFEBOATS, "an escape ends at the lifeboats, at 0,0, and not at {to}");
        let start = self.place(from)?;
        match self.sections[start as usize] {
            FLOODED => bail!("{from} is flooded"),
            BULKHEAD => bail!("{from} is a bulkhead"),
            _ => Ok(Query::between(start, LIFEBOATS)),
        }
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        let path = reference::escape(self, query.start)?;
        let moves = path.len() as u64 - 1;
        Some((path, Cost::Whole(moves)))
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::escape(self, query, path).map(Cost::Whole)
    }

    fn random_query(&self, _: &mut pathlab_sdk::Rng) -> Option<Query> {
        None
    }

    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        draw::deck(self, overlay)
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        self.point(place).map(|point| draw::centre(self.size, point))
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::deck(self, query, path)
    }

    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let percent = |kind| {
            100.0 * self.sections.iter().filter(|&&own| own == kind).count() as f64
                / self.sections.len() as f64
        };
        let moves = query.and_then(|query| reference::escape(self, query.start)).map(|path| path.len() - 1);
        let figures = [
            ("boats", self.boats.into()),
            ("flood_period", self.period.into()),
            ("flooded_percent", percent(FLOODED)),
            ("bulkheads_percent", percent(BULKHEAD)),
        ];
        let escape = moves.map(|moves| ("escape_moves", moves as f64));
        figures.into_iter().chain(escape).map(|(key, value)| Measure { key, value }).collect()
    }

    fn simpler<'a>(&'a self, query: &'a Query) -> Box<dyn Iterator<Item = (Box<dyn Board>, Query)> + 'a> {
        let boxed = |(deck, start)| (Box::new(deck) as Box<dyn Board>, Query::between(start, LIFEBOATS));
        Box::new(simpler::decks(self, query.start).map(boxed))
    }
}
