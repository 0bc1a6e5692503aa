//! The crate `pathfinding`, which searches an implicit graph and keeps its places in a hash map.

use pathfinding::prelude::{astar, bfs, dijkstra};
use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Place, Probe, Query, Setup};

pub type Bfs = Peer<0>;
pub type Dijkstra = Peer<1>;
pub type AStar = Peer<2>;

pub struct Peer<const WHICH: usize>;

impl<const WHICH: usize> GraphSolver for Peer<WHICH> {
    fn info(_: GraphKind) -> Info {
        match WHICH {
            0 => Info::new("pathfinding-bfs", "Breadth-first search from the crate pathfinding"),
            1 => Info::new("pathfinding-dijkstra", "Dijkstra's algorithm from the crate pathfinding"),
            _ => Info::new("pathfinding-astar", "A* from the crate pathfinding"),
        }
        .optimal()
    }

    fn prepare(_: &impl Graph, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        let mut successors = |&place: &Place| {
            probe.visit(place);
            graph.neighbours(place)
        };
        let estimate = |&place: &Place| graph.estimate_to_nearest(place, query.goals);
        let is_goal = |&place: &Place| query.is_goal(place);
        let path = match WHICH {
            0 => bfs(&query.start, |place| successors(place).map(|(next, _)| next), is_goal),
            1 => dijkstra(&query.start, successors, is_goal).map(|(path, _)| path),
            _ => astar(&query.start, successors, estimate, is_goal).map(|(path, _)| path),
        };
        path.map_or(Answer::NoPath, |path| Answer::along(graph, path))
    }
}
