//! The crate `petgraph`, which searches a graph that is built beforehand. Building it counts as preparing.

use pathlab_sdk::{Answer, Cost, Graph, GraphKind, GraphSolver, Info, Place, Probe, Query, Setup};
use petgraph::{
    algo::astar,
    graph::{DiGraph, NodeIndex},
};

pub struct AStar(DiGraph<(), Cost>);

impl GraphSolver for AStar {
    fn info(_: GraphKind) -> Info {
        Info::new("petgraph-astar", "A* from the crate petgraph, on a graph that it builds first").optimal()
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        let mut built = DiGraph::with_capacity(graph.places(), 2 * graph.places());
        for _ in 0..graph.places() {
            built.add_node(());
        }
        for place in 0..graph.places() as Place {
            for (next, cost) in graph.neighbours(place) {
                built.add_edge(place.into(), next.into(), cost);
            }
        }
        Self(built)
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        let place = |node: NodeIndex| node.index() as Place;
        let is_goal = |node| {
            probe.visit(place(node));
            query.is_goal(place(node))
        };
        let estimate = |node| graph.estimate_to_nearest(place(node), query.goals);
        match astar(&self.0, query.start.into(), is_goal, |edge| *edge.weight(), estimate) {
            Some((_, nodes)) => Answer::along(graph, nodes.into_iter().map(place).collect()),
            None => Answer::NoPath,
        }
    }
}
