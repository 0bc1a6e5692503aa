//! Weighted A*: A* with its estimate multiplied by a weight, so that it heads for the goal sooner. No place
//! is expanded twice, and the path is at most `weight` times as long as the best. Time is O(places log
//! places). Pohl, 1970.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Cost, Graph, GraphKind, GraphSolver, Info, Param, Place, Probe, Query, Setup};

pub struct WeightedAstar {
    weight: f64,
    labels: Vec<Label>,
    /// The places whose labels the last query changed.
    reached: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Label {
    spent: Cost,
    parent: Place,
    expanded: bool,
}

const UNREACHED: Label = Label { spent: Cost::MAX, parent: 0, expanded: false };

impl WeightedAstar {
    pub fn new(places: usize, weight: f64) -> Self {
        Self { weight, labels: vec![UNREACHED; places], reached: Vec::new() }
    }
}

impl GraphSolver for WeightedAstar {
    fn info(_: GraphKind) -> Info {
        Info::new("weighted-astar", "A* with an inflated estimate: faster, but its paths may be longer")
            .complete()
            .param(Param::number("weight", "No path is more than this many times the best", 1.5, 1.0..=10.0))
    }

    fn prepare(graph: &impl Graph, setup: &Setup) -> Self {
        Self::new(graph.places(), setup.number("weight"))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self { weight, labels, reached } = self;
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        for place in reached.drain(..) {
            labels[place as usize] = UNREACHED;
        }
        labels[query.start as usize].spent = 0;
        reached.push(query.start);
        let mut open = BinaryHeap::from([Reverse((0, query.start))]);
        while let Some(Reverse((_, place))) = open.pop() {
            if std::mem::replace(&mut labels[place as usize].expanded, true) {
                continue;
            }
            probe.visit(place);
            if query.is_goal(place) {
                return Answer::by_parents(graph, query.start, place, |place| labels[place as usize].parent);
            }
            for (next, cost) in graph.neighbours(place) {
                let (spent, known) = (labels[place as usize].spent + cost, labels[next as usize]);
                if !known.expanded && spent < known.spent {
                    labels[next as usize] = Label { spent, parent: place, expanded: false };
                    reached.push(next);
                    let left = graph.estimate_to_nearest(next, query.goals);
                    open.push(Reverse((spent + left + (left as f64 * (*weight - 1.0)) as Cost, next)));
                }
            }
        }
        Answer::NoPath
    }
}
