//! Breadth-first search: visits places in order of moves from the start, so where every move costs the same, the first
//! goal that it meets is the nearest. Time and memory are O(places). Moore, 1959.

use std::collections::VecDeque;

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Probe, Query, Setup};

use crate::tree::Tree;

pub struct Bfs(Tree);

impl GraphSolver for Bfs {
    fn info(kind: GraphKind) -> Info {
        let info = Info::new("bfs", "Breadth-first search: finds the path with the fewest moves");
        if kind.unit_costs { info.optimal() } else { info.complete() }
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self(Tree::new(graph))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(tree) = self;
        tree.clear();
        tree.attach(query.start, query.start);
        let mut queue = VecDeque::from_iter(graph.in_time(query.start, 0).then_some((query.start, 0u32)));
        while let Some((place, moves)) = queue.pop_front() {
            probe.visit(place);
            if query.is_goal(place) {
                return tree.answer(graph, place);
            }
            for (next, _) in graph.neighbours(place) {
                if !tree.has(next) && graph.in_time(next, (moves + 1).into()) {
                    tree.attach(next, place);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Answer::NoPath
    }
}
