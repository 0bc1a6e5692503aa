//! Depth-first search: goes on from the place that it found last, and backs up only when it must. Its path may be far
//! from the shortest. Time and memory are O(places). Trémaux, as told by Lucas, 1882.

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Probe, Query, Setup};

use crate::tree::Tree;

pub struct Dfs(Tree);

impl GraphSolver for Dfs {
    fn info(kind: GraphKind) -> Info {
        let info = Info::new("dfs", "Depth-first search: finds some path");
        // With deadlines, a place first reached the long way round may hide the only escape.
        if kind.deadlines { info } else { info.complete() }
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self(Tree::new(graph))
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(tree) = self;
        tree.clear();
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        let mut stack = vec![(query.start, query.start, 0)];
        let mut was_late = false;
        while let Some((place, parent, spent)) = stack.pop() {
            if tree.has(place) {
                continue;
            }
            if !graph.in_time(place, spent) {
                was_late = true;
                continue;
            }
            tree.attach(place, parent);
            probe.visit(place);
            if query.is_goal(place) {
                return tree.answer(graph, place);
            }
            let fresh = graph.neighbours(place).filter(|&(next, _)| !tree.has(next));
            stack.extend(fresh.map(|(next, step)| (next, place, spent + step)));
        }
        if was_late { Answer::GaveUp } else { Answer::NoPath }
    }
}
