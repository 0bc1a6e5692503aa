//! An index for many queries on one maze.
//!
//! Peeling off dead ends leaves a *core* of loops, or of a perfect maze one place, with trees hanging from it. The
//! trees are stored as chains, and the core as corridors between junctions, each chain or corridor as one run of an
//! array. Within a tree, a path goes up to the common ancestor and down again, so it is a few copies of runs, with no
//! search. Between trees, A* crosses the core from junction to junction. Preparing is O(places), with about 11 bytes
//! for each place of a perfect maze.

mod core;
mod flags;
mod runs;
mod trees;

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Sides, Topology, cell},
};

use self::{
    core::Core,
    flags::flagged,
    runs::{Leg, Runs},
    trees::Trees,
};

pub struct CorridorIndex {
    runs: Runs,
    trees: Trees,
    core: Core,
}

impl MazeSolver for CorridorIndex {
    fn info() -> Info {
        let about =
            "Contracts corridors, and finds tree paths by common ancestor: the fastest for many queries";
        Info::new("corridor-index", about).optimal()
    }

    fn prepare(maze: &impl Passages, _: &Setup) -> Self {
        let mut exits = all_exits(maze);
        let mut runs = Runs::new(maze);
        let trees = Trees::peel(maze, &mut exits, &mut runs);
        let core = Core::contract(maze, exits, &mut runs);
        Self { runs, trees, core }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self { runs, trees, core } = self;
        let start = trees.ascent(runs, query.start);
        let (near, far): (Vec<_>, Vec<_>) = query
            .goals
            .iter()
            .map(|&goal| trees.ascent(runs, goal))
            .partition(|goal| goal.root == start.root);

        let mut routes: Vec<Vec<Leg>> = near.iter().map(|goal| start.to_relative(goal)).collect();
        let roots: Vec<(Place, u32)> = far.iter().map(|goal| (goal.root, runs::length(&goal.legs))).collect();
        if let Some((nearest, crossing)) = core.cross(maze, runs, start.root, &roots, probe) {
            routes.push(
                start.legs.into_iter().chain(crossing).chain(runs::reversed(&far[nearest].legs)).collect(),
            );
        }
        let Some(route) = routes.iter().min_by_key(|route| runs::length(route)) else {
            return Answer::NoPath;
        };
        runs.visit_ends(route, probe);
        Answer::along(maze, runs.path(query.start, route))
    }
}

/// The exits of each place. But for a weave's crossings they are the cells' own bytes, which copy much faster.
fn all_exits(maze: &impl Passages) -> Vec<Sides> {
    let cells = maze.cells();
    let mut exits = Vec::with_capacity(maze.places());
    exits.extend(cells.iter().map(|&cell| Sides::of(cell)));
    exits.resize(maze.places(), Sides::default());
    if maze.topology() == Topology::Weave {
        let crossings = flagged(cells, |cell| cell & (cell::UNDER_NORTH_SOUTH | cell::UNDER_EAST_WEST) != 0);
        for place in crossings.flat_map(|upper| [upper, upper + cells.len() as Place]) {
            exits[place as usize] = maze.exits(place);
        }
    }
    exits
}
