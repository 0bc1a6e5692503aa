//! A maze as the rest of the lab sees it.

use anyhow::{Result, ensure};
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Mutate, Place, Point, Query, Shrink, Size, Violation, capabilities,
    capability::GraphView,
};
use pathlab_draw::Draw;
use pathlab_sdk::Rng;

use super::{check, lattice::Topology, model::Maze, reference};

impl Board for Maze {
    fn variant(&self) -> usize {
        self.topology() as usize
    }

    fn size(&self) -> Size {
        self.lattice().size
    }

    fn fields(&self) -> Fields<'_> {
        let Size { width, height, depth } = self.size();
        let numbers =
            [("topology", self.topology() as u32), ("width", width), ("height", height), ("depth", depth)];
        Fields::new([Array::of("cells", self.cells())], numbers)
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.is_place(place).then(|| self.point_of(place))
    }

    fn place(&self, point: Point) -> Result<Place> {
        let size = self.size();
        let levels = if self.topology() == Topology::Weave { 2 } else { size.depth };
        let at = [point.x, point.y, point.z.unwrap_or(0)];
        let inside =
            at.iter().zip([size.width, size.height, levels]).all(|(at, end)| (0..end.into()).contains(at));
        ensure!(inside, "{point} is off the maze, which is {size} with points counted from 0");
        let place = self.lattice().index(at.map(|at| at as u32)) as Place;
        ensure!(
            self.is_place(place) || !self.is_beneath(place),
            "{point} is beneath a cell that is not a crossing"
        );
        ensure!(self.is_place(place), "{point} is inside a wall");
        Ok(place)
    }

    fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        Some(Query::between(self.random_cell(rng)?, self.random_cell(rng)?))
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        reference::solve(self, query)
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, query, path)
    }

    capabilities![Analyze, Draw, GraphView, Mutate, Shrink];
}
