//! A grid as the rest of the lab sees it.

use anyhow::Result;
use pathlab_core::{
    Array, Board, Cost, Flat, Measure, Overlay, Place, Point, Query, Size, Violation, picture::Picture,
};
use pathlab_sdk::Rng;

use super::{check, draw, measures, model::Grid, reference, regions, simpler, sketch};
use crate::shared::{plane, shrinking};

impl Board for Grid {
    fn variant(&self) -> usize {
        0
    }

    fn size(&self) -> Size {
        Grid::size(self)
    }

    fn flat(&self) -> Flat<'_> {
        Flat { arrays: vec![Array::of(self.cells())], numbers: vec![self.width as u32, self.height as u32] }
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.has(place).then(|| self.point_of(place))
    }

    /// A blocked cell is a place too: a query that names one has no path.
    fn place(&self, point: Point) -> Result<Place> {
        plane::place(self.size(), point, "map")
    }

    /// As in the published sets, the two ends are connected.
    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        let region = &regions::of(self).largest;
        let mut pick = || region.get(rng.below(region.len())).copied();
        Some(Query::between(pick()?, pick()?))
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        measures::measure(self, query)
    }

    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        draw::picture(self, overlay)
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        draw::centre(self, place)
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, query, path)
    }

    fn simpler<'a>(&'a self, query: &'a Query) -> shrinking::Steps<'a> {
        shrinking::boxed(simpler::steps(self, query))
    }
}
