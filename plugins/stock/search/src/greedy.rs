//! Greedy best-first search: always goes on from the place that looks nearest to a goal, whatever it cost to get there.
//! Often quick, and its path may be long. Time is O(moves · log places) at worst. Doran and Michie, 1966.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Probe, Query, Setup};

use crate::tree::Tree;

pub struct Greedy(Tree);

impl GraphSolver for Greedy {
    fn info(kind: GraphKind) -> Info {
        let info = Info::new("greedy", "Greedy best-first search: heads for the goal, and finds some path");
        // With deadlines, a place first reached the long way round may hide the only escape.
        if kind.deadlines { info } else { info.complete() }
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self(Tree::new(graph))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(tree) = self;
        tree.clear();
        tree.attach(query.start, query.start);
        let mut open =
            BinaryHeap::from_iter(graph.in_time(query.start, 0).then_some(Reverse((0, query.start, 0))));
        let mut was_late = false;
        while let Some(Reverse((_, place, spent))) = open.pop() {
            probe.visit(place);
            if query.is_goal(place) {
                return tree.answer(graph, place);
            }
            for (next, step) in graph.neighbours(place) {
                if tree.has(next) {
                    continue;
                }
                if graph.in_time(next, spent + step) {
                    tree.attach(next, place);
                    open.push(Reverse((graph.estimate_to_nearest(next, query.goals), next, spent + step)));
                } else {
                    was_late = true;
                }
            }
        }
        if was_late { Answer::GaveUp } else { Answer::NoPath }
    }
}
