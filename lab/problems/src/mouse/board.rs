//! A mouse's maze as the rest of the lab sees it. A place is a position on the lattice of half cells, and a path
//! lists the positions at which a run stops.

use anyhow::{Result, bail};
use pathlab_core::{
    Analyze, Array, Board, Cost, Fields, Instance, Interactive, Measure, Mutate, Place, Point, Query, Shrink,
    Simulation, Size, Violation, capabilities,
};
use pathlab_draw::Draw;

use super::{
    check,
    model::{Maze, exact_cost, is_edge},
    reference,
    simulator::Simulator,
};
use crate::shared::{measures, percent};

impl Maze {
    /// A maze whose centre cannot be reached has no query, so a run leaves it out.
    pub fn into_instance(self) -> Instance {
        let query = self.is_solvable().then(|| self.query());
        let no_query_cause =
            query.is_none().then(|| "its centre cannot be reached from the start".to_owned());
        Instance { no_query_cause, ..Instance::new(self, query.into_iter().collect()) }
    }
}

impl Board for Maze {
    fn size(&self) -> Size {
        self.size
    }

    fn fields(&self) -> Fields<'_> {
        Fields { arrays: vec![Array::of("cells", self.cells())], ..self.shown_fields() }
    }

    fn point(&self, place: Place) -> Option<Point> {
        self.position_of(place).map(|[x, y]| Point { x: x.into(), y: y.into(), z: None })
    }

    fn place(&self, _: Point) -> Result<Place> {
        bail!(
            "a mouse always runs from the bottom left cell to the centre, so it takes no other start or goal"
        )
    }

    fn reference(&self, _: &Query) -> Option<(Vec<Place>, Cost)> {
        let (stops, cost) = self.best_run()?;
        Some((stops.iter().map(|&stop| self.place_of(stop)).collect(), exact_cost(*cost)))
    }

    fn check(&self, _: &Query, path: &[Place]) -> Result<Cost, Violation> {
        check::check(self, path).map(exact_cost)
    }

    capabilities![Analyze, Draw, Interactive, Mutate, Shrink];
}

impl Interactive for Maze {
    fn shown_fields(&self) -> Fields<'static> {
        Fields::new([], [("width", self.size.width), ("height", self.size.height)])
    }

    fn simulate(&self, is_recorded: bool) -> Box<dyn Simulation + '_> {
        Box::new(Simulator::new(self, is_recorded))
    }

    fn reference_requests(&self) -> Vec<String> {
        reference::commands(self)
    }
}

impl Analyze for Maze {
    fn measures(&self, _: Option<&Query>) -> Vec<Measure> {
        let cells = self.size.cells();
        let dead_ends = self.cells().iter().filter(|walls| walls.count_ones() == 3).count();
        let walls =
            self.positions().filter(|&position| is_edge(position) && self.is_blocked(position)).count();
        measures([
            ("cells", Some(cells as f64)),
            ("walls", Some(walls as f64)),
            ("dead_ends_percent", Some(percent(dead_ends, cells))),
            ("reachable_percent", Some(percent(self.flood().0, cells))),
            ("best_possible_run", self.best_run().map(|(_, cost)| *cost)),
        ])
    }
}
