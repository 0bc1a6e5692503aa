//! A*: Dijkstra's algorithm, ordered by the cost so far plus an estimate of the rest that is never too high, so that it
//! passes over places that lead away. Time is O(moves · log places) at worst. Hart, Nilsson and Raphael, 1968.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Probe, Query, Setup};

use crate::tree::CostTree;

pub struct AStar(CostTree);

impl GraphSolver for AStar {
    fn info(_: GraphKind) -> Info {
        Info::new("astar", "A* with a binary heap").optimal()
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self(CostTree::new(graph))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(best) = self;
        best.tree.clear();
        best.improve(query.start, query.start, 0);
        // Of two equal totals, the one that has come further is taken first.
        let entry =
            |place, spent| (Reverse(spent + graph.estimate_to_nearest(place, query.goals)), spent, place);
        let mut open = BinaryHeap::from_iter(graph.in_time(query.start, 0).then(|| entry(query.start, 0)));
        while let Some((_, spent, place)) = open.pop() {
            if best.cost(place) != Some(spent) {
                continue; // A cheaper way here has been found since.
            }
            probe.visit(place);
            if query.is_goal(place) {
                return best.tree.answer(graph, place);
            }
            for (next, step) in graph.neighbours(place) {
                if graph.in_time(next, spent + step) && best.improve(next, place, spent + step) {
                    open.push(entry(next, spent + step));
                }
            }
        }
        Answer::NoPath
    }
}
