//! Dijkstra's algorithm: always goes on from the place that is cheapest to reach, so each is settled at its least
//! cost. With a binary heap, time is O(moves · log places). Dijkstra, 1959.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Probe, Query, Setup};

use crate::tree::CostTree;

pub struct Dijkstra(CostTree);

impl GraphSolver for Dijkstra {
    fn info(_: GraphKind) -> Info {
        Info::new("dijkstra", "Dijkstra's algorithm with a binary heap").optimal()
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self(CostTree::new(graph))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(best) = self;
        best.tree.clear();
        best.improve(query.start, query.start, 0);
        let mut open =
            BinaryHeap::from_iter(graph.in_time(query.start, 0).then_some(Reverse((0, query.start))));
        while let Some(Reverse((spent, place))) = open.pop() {
            if best.cost(place) != Some(spent) {
                continue; // A cheaper way here has been found since.
            }
            probe.visit(place);
            if query.is_goal(place) {
                return best.tree.answer(graph, place);
            }
            for (next, step) in graph.neighbours(place) {
                if graph.in_time(next, spent + step) && best.improve(next, place, spent + step) {
                    open.push(Reverse((spent + step, next)));
                }
            }
        }
        Answer::NoPath
    }
}
