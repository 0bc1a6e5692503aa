//! A deck as the rest of the lab sees it.

use anyhow::{Result, bail, ensure};
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Mutate, Place, Point, Query, Shrink, Size, Violation, capabilities,
    capability::{Classic, GraphView},
};
use pathlab_draw::Draw;

use super::{
    check,
    model::{BULKHEAD, Deck, FLOODED, LIFEBOATS},
    reference,
};
use crate::shared::plane;

impl Board for Deck {
    fn size(&self) -> Size {
        self.size
    }

    fn fields(&self) -> Fields<'_> {
        let Size { width, height, .. } = self.size;
        let numbers = [("width", width), ("height", height), ("boats", self.boats), ("period", self.period)];
        Fields::new([Array::of("sections", &self.sections)], numbers)
    }

    fn point(&self, place: Place) -> Option<Point> {
        ((place as usize) < self.sections.len()).then(|| self.point_of(place))
    }

    fn place(&self, point: Point) -> Result<Place> {
        plane::place(self.size, point, "deck")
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
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    capabilities![Analyze, Classic, Draw, GraphView, Mutate, Shrink];
}
