//! A @PROBLEM@ solver for pathlab. It starts out as A*: change `solve` to try your own idea.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Cost, Graph, GraphKind, GraphSolver, Info, Place, Probe, Query, Setup, @TYPE@};

/// What the solver keeps from one query to the next.
struct Search {
    parent: Vec<Place>,
    /// The cost of the best known path to each place.
    best: Vec<Cost>,
}

// A `GraphSolver` sees numbered places and the moves between them. To read the raw arrays, implement `Solver`.
impl GraphSolver for Search {
    fn info(_: GraphKind) -> Info {
        // The lab checks every claim. Say `.complete()` if your paths need not be the best, and claim nothing if the
        // search may give up.
        Info::new("@NAME@", "A* search").optimal()
    }

    /// Runs once for each instance, before any query is known, and is timed apart.
    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self { parent: vec![0; graph.places()], best: vec![Cost::MAX; graph.places()] }
    }

    /// Runs for each query.
    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        // On a grid, the start may be blocked.
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        let Self { parent, best } = self;
        best.fill(Cost::MAX);
        best[query.start as usize] = 0;
        let mut open = BinaryHeap::from([(Reverse(0), 0, query.start)]);
        while let Some((_, spent, place)) = open.pop() {
            if spent > best[place as usize] {
                continue;
            }
            // This shows the search in reports. It costs nothing while the solver is timed.
            probe.visit(place);
            if query.is_goal(place) {
                return Answer::by_parents(graph, query.start, place, |place| parent[place as usize]);
            }
            for (next, cost) in graph.neighbours(place) {
                let spent = spent + cost;
                if spent < best[next as usize] {
                    (best[next as usize], parent[next as usize]) = (spent, place);
                    open.push((Reverse(spent + graph.estimate_to_nearest(next, query.goals)), spent, next));
                }
            }
        }
        Answer::NoPath
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.graph_solver::<@TYPE@, Search>());
