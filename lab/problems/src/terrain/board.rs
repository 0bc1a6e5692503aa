//! A terrain as the rest of the lab sees it.

use anyhow::Result;
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Mutate, Place, Point, Query, Shrink, Size, Violation, capabilities,
    capability::GraphView,
};
use pathlab_draw::Draw;
use pathlab_sdk::Rng;

use super::{check, model::Terrain, reference};
use crate::shared::plane;

impl Board for Terrain {
    fn size(&self) -> Size {
        self.size
    }

    fn variant(&self) -> usize {
        self.rules.variant()
    }

    fn fields(&self) -> Fields<'_> {
        Fields::new(
            [Array::of("costs", self.costs())],
            [
                ("width", self.size.width),
                ("height", self.size.height),
                ("diagonals", self.rules.diagonals),
                ("step_cost", self.rules.step_cost),
            ],
        )
    }

    fn point(&self, place: Place) -> Option<Point> {
        ((place as usize) < self.costs().len()).then(|| plane::point(self.size, place))
    }

    /// A blocked cell is a place too: a query that names one has no path.
    fn place(&self, point: Point) -> Result<Place> {
        plane::place(self.size, point, "map")
    }

    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        self.regions().random_query(rng)
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    capabilities![Analyze, Draw, GraphView, Mutate, Shrink];
}
