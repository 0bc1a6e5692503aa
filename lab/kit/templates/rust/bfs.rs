//! A @PROBLEM@ solver for pathlab. It starts out as breadth-first search: change `solve` to try your own idea.

use std::collections::VecDeque;

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, @TYPE@, Place, Probe, Query, Setup};

const UNSEEN: Place = Place::MAX;

/// What the solver keeps from one query to the next.
struct Search {
    parent: Vec<Place>,
}

// A `GraphSolver` sees numbered places and the moves between them. To read the raw arrays, implement `Solver`.
impl GraphSolver for Search {
    fn info(_: GraphKind) -> Info {
        // The lab checks every claim. Say `.complete()` if your paths need not be the shortest, and claim nothing if
        // the search may give up. For one kind of maze, add `.only(&[pathlab_sdk::maze::Topology::Hex])`.
        Info::new("@NAME@", "Breadth-first search").optimal()
    }

    /// Runs once for each instance, before any query is known, and is timed apart.
    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        Self { parent: vec![UNSEEN; graph.places()] }
    }

    /// Runs for each query.
    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        // `in_time` says whether a place may be entered after so many moves. On a ship, the water closes them.
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        let parent = &mut self.parent;
        parent.fill(UNSEEN);
        parent[query.start as usize] = query.start;
        let mut queue = VecDeque::from([(query.start, 0)]);
        while let Some((place, moves)) = queue.pop_front() {
            // This shows the search in reports and in the game. It costs nothing while the solver is timed.
            probe.visit(place);
            if query.is_goal(place) {
                return Answer::by_parents(graph, query.start, place, |place| parent[place as usize]);
            }
            for (next, _cost) in graph.neighbours(place) {
                if parent[next as usize] == UNSEEN && graph.in_time(next, moves + 1) {
                    parent[next as usize] = place;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Answer::NoPath
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.graph_solver::<@TYPE@, Search>());
