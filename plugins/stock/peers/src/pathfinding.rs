//! The crate `pathfinding`, which searches an implicit graph and keeps its places in a hash map.

use pathfinding::prelude::{astar, bfs, dijkstra};
use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Place, Probe, Query, Setup};

const BFS: u8 = 0;
const DIJKSTRA: u8 = 1;
const ASTAR: u8 = 2;

pub type Bfs = Peer<BFS>;
pub type Dijkstra = Peer<DIJKSTRA>;
pub type AStar = Peer<ASTAR>;

pub struct Peer<const SEARCH: u8>;

impl<const SEARCH: u8> GraphSolver for Peer<SEARCH> {
    fn info(_: GraphKind) -> Info {
        match SEARCH {
            BFS => Info::new("pathfinding-bfs", "Breadth-first search from the crate pathfinding"),
            DIJKSTRA => Info::new("pathfinding-dijkstra", "Dijkstra's algorithm from the crate pathfinding"),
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
        let path = match SEARCH {
            BFS => bfs(&query.start, |place| successors(place).map(|(next, _)| next), is_goal),
            DIJKSTRA => dijkstra(&query.start, successors, is_goal).map(|(path, _)| path),
            _ => astar(&query.start, successors, estimate, is_goal).map(|(path, _)| path),
        };
        path.map_or(Answer::NoPath, |path| Answer::along(graph, path))
    }
}
