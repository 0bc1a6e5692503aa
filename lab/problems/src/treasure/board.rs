//! A map as the rest of the lab sees it.

use anyhow::{Context, Result, ensure};
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Mutate, Place, Point, Query, Shrink, Size, Violation, capabilities,
    capability::{Classic, GraphView},
};
use pathlab_draw::Draw;
use pathlab_sdk::Rng;

use super::{
    check, hexagons,
    model::{Task, TreasureMap},
    reference,
};

impl Board for TreasureMap {
    fn variant(&self) -> usize {
        self.task as usize
    }

    fn size(&self) -> Size {
        self.size
    }

    fn fields(&self) -> Fields<'_> {
        let known = if self.task == Task::TimeKnown { &self.airports[..] } else { &[] };
        let (Size { width, height, .. }, [cheapest, dearest]) = (self.size, self.steps);
        Fields::new(
            [Array::of("tiles", &self.tiles), Array::of("airports", known)],
            [
                ("task", self.task as u32),
                ("width", width),
                ("height", height),
                ("cheapest_step", cheapest),
                ("dearest_step", dearest),
            ],
        )
    }

    fn point(&self, place: Place) -> Option<Point> {
        ((place as usize) < self.tiles.len()).then(|| self.point_of(place))
    }

    fn place(&self, point: Point) -> Result<Place> {
        let place = hexagons::place(self.size, point).filter(|_| point.z.unwrap_or(0) == 0);
        place.with_context(|| format!("{point} is off the map, which is {}", self.size))
    }

    fn query(&self, from: Point, to: Point) -> Result<Query> {
        ensure!(self.task != Task::Value, "this file asks for a map's value, which has no start and end");
        Ok(Query::between(self.place(from)?, self.place(to)?))
    }

    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        let mut place = || rng.below(self.tiles.len()) as Place;
        (self.task != Task::Value).then(|| Query::between(place(), place()))
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    capabilities![Analyze, Classic, Draw, GraphView, Mutate, Shrink];
}
