//! Three layers of preparing, each of which leaves less to search.
//!
//! 1. A best path bends only at the corners of obstacles, so the grid becomes a graph of those cells, the subgoals
//!    (Uras, Koenig and Hernández, 2013).
//! 2. A contraction hierarchy takes out the least important subgoals one by one, and keeps distances with shortcuts
//!    (Geisberger, Sanders, Schultes and Delling, 2008).
//! 3. Contraction stops when `core` subgoals are left, and a table holds the best path between every two of them.
//!
//! A query climbs from each end to the core, which takes a few steps, and joins the two sides by the table.

mod climb;
mod contraction;
mod core_table;
mod corners;
mod graph;
mod routes;
mod witness;

use std::ops::ControlFlow;

use pathlab_sdk::{Answer, Cost, Grid, Info, Param, Place, Probe, Query, Setup, Solver, Unsupported};

use crate::octile::{self, Point};
use climb::Climb;
use core_table::CoreTable;
use corners::Corners;
use graph::{Graph, Node, UNREACHED};
use routes::Routes;

pub struct SubgoalCh {
    corners: Corners,
    /// A node of the core has its edges within the core; any other has those that lead up the hierarchy.
    graph: Graph,
    routes: Routes,
    core: CoreTable,
    climbs: [Climb; 2],
    path: Vec<Place>,
}

impl Solver<Grid> for SubgoalCh {
    fn info() -> Info {
        let about = "Subgoals in the table, which takes 10 bytes for each pair";
        Info::new(
            "subgoal-ch",
            "A subgoal graph, a contraction hierarchy, and a table for the hierarchy's top",
        )
        .optimal()
        .param(Param::integer("core", about, 2000, 0..=10_000))
    }

    fn prepare(grid: &Grid, setup: &Setup) -> Result<Self, Unsupported> {
        Self::new(grid, setup.integer("core") as usize)
    }

    fn solve(&mut self, grid: &Grid, query: &Query, probe: &mut impl Probe) -> Answer {
        let ends @ [start, goal] = match octile::ends(grid, query) {
            ControlFlow::Continue(ends) => ends,
            ControlFlow::Break(answer) => return answer,
        };
        if self.corners.is_clear(start, goal) {
            let path = [Some(start), start.bend(goal), Some(goal)].into_iter().flatten();
            return octile::found(
                path.map(|point| point.place(grid.width())).collect(),
                start.distance(goal),
            );
        }
        for (climb, end) in self.climbs.iter_mut().zip(ends) {
            climb.run(end, &self.corners, &self.graph, |node| probe.visit(self.corners.place(node)));
        }
        match self.best_meeting() {
            (UNREACHED.., _) => Answer::NoPath,
            (cost, tops) => octile::found(self.path(ends, tops, grid.width()), cost),
        }
    }
}

impl SubgoalCh {
    pub fn new(grid: &Grid, core: usize) -> Result<Self, Unsupported> {
        let (mut corners, mut routes) = (Corners::new(grid)?, Routes::default());
        let mut edges = corners.edges(&mut routes);
        let core = core.min(edges.len());
        let order = contraction::contract(&mut edges, &mut routes, core);
        corners.renumber(&order);
        let graph = Graph::new(edges, &order);
        for edge in (0..core).flat_map(|node| graph.edges(node as Node)) {
            routes.flatten(edge.route);
        }
        let climbs = [(); 2].map(|()| Climb::new(order.len(), core));
        Ok(Self { core: CoreTable::new(&graph, core), corners, graph, routes, climbs, path: Vec::new() })
    }

    /// The least cost, and the nodes at which the two climbs then end: one node below the core, or two within it.
    fn best_meeting(&self) -> (Cost, [Node; 2]) {
        let [up, down] = &self.climbs;
        let mut best = (UNREACHED, [0; 2]);
        for &node in up.below_core() {
            let cost = up.cost(node) + down.cost(node);
            if cost < best.0 {
                best = (cost, [node; 2]);
            }
        }
        for &(exit, rest) in down.entries() {
            let row = self.core.costs_to(exit);
            let through = |&(entry, spent): &(Node, Cost)| spent + row[entry as usize] + rest;
            let cost = up.entries().iter().map(through).min().unwrap_or(UNREACHED);
            if cost < best.0 {
                best = (cost, [Node::MAX, exit]);
            }
        }
        // Finding the entry afterwards keeps the inner loop free of branches.
        if let (cost, [Node::MAX, exit]) = best {
            let (row, rest) = (self.core.costs_to(exit), down.cost(exit));
            let entry =
                up.entries().iter().find(|&&(entry, spent)| spent + row[entry as usize] + rest == cost);
            best.1[0] = entry.expect("an entry gave this cost").0;
        }
        best
    }

    fn path(&mut self, [start, goal]: [Point; 2], [entry, exit]: [Node; 2], width: u32) -> Vec<Place> {
        let Self { corners, graph, routes, core, climbs, path } = self;
        let descend = |climb: &Climb, top: Node, end: Point, path: &mut Vec<Place>| {
            let first = corners.point(climb.descend(top, |route| routes.append(route.reversed(), path)));
            if first != end {
                path.extend(end.bend(first).into_iter().chain([end]).map(|point| point.place(width)));
            }
        };
        path.clear();
        path.push(corners.place(entry));
        descend(&climbs[0], entry, start, path);
        path.reverse();
        let mut node = entry;
        while node != exit {
            let edge = graph.edges(node)[core.first_edge(node, exit)];
            routes.append(edge.route, path);
            node = edge.to;
        }
        descend(&climbs[1], exit, goal, path);
        path.clone()
    }
}
