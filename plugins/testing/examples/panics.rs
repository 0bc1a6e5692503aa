//! A solver that panics.

use pathlab_sdk::{Answer, Graph, GraphKind, GraphSolver, Info, Maze, Probe, Query, Setup};

struct Panics;

impl GraphSolver for Panics {
    fn info(_: GraphKind) -> Info {
        Info::new("panics", "Panics on every query")
    }

    fn prepare(_: &impl Graph, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, _: &impl Graph, _: &Query, _: &mut impl Probe) -> Answer {
        panic!("lost in the maze")
    }
}

pathlab_sdk::export!(|plugin| plugin.graph_solver::<Maze, Panics>());
