//! A grid as the rest of the lab sees it.

use anyhow::Result;
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Mutate, Place, Point, Query, Shrink, Size, Violation, capabilities,
    capability::GraphView,
};
use pathlab_draw::Draw;
use pathlab_sdk::Rng;

use super::{check, model::Grid, reference};
use crate::shared::plane;

impl Board for Grid {
    fn size(&self) -> Size {
        Grid::size(self)
    }

    fn fields(&self) -> Fields<'_> {
        Fields::new(
            [Array::of("cells", self.cells())],
            [("width", self.width as u32), ("height", self.height as u32)],
        )
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.has(place).then(|| self.point_of(place))
    }

    /// A blocked cell is a place too: a query that names one has no path.
    fn place(&self, point: Point) -> Result<Place> {
        plane::place(self.size(), point, "map")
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
