//! A changing grid as the rest of the lab sees it.

use anyhow::Result;
use pathlab_core::{
    Analyze, Board, Change, Changing, Cost, Fields, Measure, Place, Point, Query, Shrink, Size, Violation,
    capabilities,
    capability::{Graph, GraphView},
};
use pathlab_draw::Draw;
use pathlab_sdk::Rng;

use super::model::ChangingGrid;
use crate::shared::measures;

impl Board for ChangingGrid {
    fn size(&self) -> Size {
        self.first.size()
    }

    fn fields(&self) -> Fields<'_> {
        self.first.fields()
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.first.point(place)
    }

    fn place(&self, point: Point) -> Result<Place> {
        self.first.place(point)
    }

    /// The two ends are connected on the first map. By the query's own version they may not be.
    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        let version = rng.below(self.last_version as usize + 1) as u32;
        let mut query = Query { version, ..self.first.random_query(rng)? };
        if let Some(period) = version.checked_div(self.goals.versions) {
            query.goals = self.first.random_query(&mut Rng::new(self.goals.seed ^ u64::from(period)))?.goals;
        }
        Some(query)
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        self.at(query.version).reference(query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        self.at(query.version).check(query, path).map_err(|mut violation| {
            if query.version > 0 && self.first.check(query, path).is_ok() {
                violation.cause += "; the path was legal before the map changed";
            }
            violation
        })
    }

    capabilities![Analyze, Changing, Draw, GraphView, Shrink];
}

/// It is the graph of the first map.
impl GraphView for ChangingGrid {
    fn graph(&self, queries: &[Query]) -> Option<Graph> {
        self.first.graph(queries)
    }
}

impl Changing for ChangingGrid {
    fn change(&self, from: u32, to: u32) -> Change {
        let (places, map) = (self.differences(from, to), self.at(to));
        Change { bytes: places.iter().map(|&place| map.cells()[place as usize]).collect(), places }
    }
}

impl Analyze for ChangingGrid {
    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let changes = measures([
            ("changes", Some(f64::from(self.last_version))),
            ("cells_per_change", Some(self.flips.len() as f64 / f64::from(self.last_version.max(1)))),
        ]);
        [self.at(query.map_or(0, |query| query.version)).measures(query), changes].concat()
    }
}
