//! A plugin as it was written for version 1 of the SDK. Never edit it: if it stops compiling, so do users' plugins.
//!
//! It implements every trait that is meant for plugins, and `surface` names the rest of what was public.

mod surface;

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{
    Answer, Generator, Graph, GraphKind, GraphSolver, Grid, Info, Maze, Param, Place, Plugin, Probe, Query,
    Setup, Ship, Solver, Treasure, Unsupported,
    grid::{self, GridDraft},
    maze::{Carver, Carving, MazeSolver, Passages, Topology},
    ship::{ShipDraft, section},
    treasure::{AIRPORT, DEEPEST, Task, TreasureDraft},
};

struct AStar;

impl GraphSolver for AStar {
    fn info(_: GraphKind) -> Info {
        Info::new("frozen-rust", "A*").optimal()
    }

    fn prepare(_: &impl Graph, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut parents = vec![None; graph.places()];
        let mut open = BinaryHeap::from([Reverse((0, 0, query.start, query.start))]);
        probe.count(c"searches", 1);
        while let Some(Reverse((_, spent, place, parent))) = open.pop() {
            if parents[place as usize].is_some() || !graph.in_time(place, spent) {
                continue;
            }
            parents[place as usize] = Some(parent);
            probe.visit(place);
            if query.is_goal(place) {
                return Answer::by_parents(graph, query.start, place, |place| {
                    parents[place as usize].unwrap()
                });
            }
            for (next, cost) in graph.neighbours(place) {
                let bound = spent + cost + graph.estimate_to_nearest(next, query.goals);
                open.push(Reverse((bound, spent + cost, next, place)));
            }
        }
        Answer::NoPath
    }
}

struct Thread;

impl MazeSolver for Thread {
    fn info() -> Info {
        Info::new("frozen-rust-thread", "Depth-first search").complete()
    }

    fn prepare(_: &impl Passages, _: &Setup) -> Self {
        Self
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let (mut path, mut seen) = (vec![query.start], vec![false; maze.places()]);
        while let Some(&place) = path.last() {
            if query.is_goal(place) {
                return Answer::along(maze, path);
            }
            seen[place as usize] = true;
            match maze
                .exits(place)
                .iter()
                .map(|side| maze.through(place, side))
                .find(|&next| !seen[next as usize])
            {
                Some(next) => path.push(next),
                None => probe.discard(path.pop().unwrap()),
            }
        }
        Answer::NoPath
    }
}

struct Islands;

impl Solver<Treasure> for Islands {
    fn info() -> Info {
        Info::new("frozen-rust-islands", "Flood fill").optimal().only(&[Task::Value])
    }

    fn prepare(_: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, map: &Treasure, _: &Query, _: &mut impl Probe) -> Answer {
        let mut labels = vec![0; map.tiles().len()];
        for first in 0..labels.len() as Place {
            let mut coast = vec![first];
            while let Some(place) = coast.pop() {
                if map.tiles()[place as usize] >= 0 && labels[place as usize] == 0 {
                    labels[place as usize] = first + 1;
                    coast.extend(map.beside(place));
                }
            }
        }
        Answer::Labels(labels)
    }
}

/// What it makes depends on the order of rooms and sides, and on the random stream, so those are pinned with it.
struct Maker;

impl Carver for Maker {
    fn info() -> Info {
        let topologies = [Topology::Square, Topology::Hex, Topology::Weave, Topology::ThreeD];
        Info::new("frozen-rust-maker", "Walks at random, and then backtracks").perfect().only(&topologies)
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut trail = vec![maze.random_room(&mut rng)];
        let mut here = trail[0];
        maze.reach(here);
        for (side, next) in maze.walk(here, &mut rng).take(maze.room_count()) {
            if maze.is_fresh(next) {
                trail.push(maze.carve(here, side));
            }
            here = next;
        }
        while let Some(room) = trail.pop() {
            if let Some(side) = maze.fresh_sides(room).pick(&mut rng) {
                trail.extend([room, maze.carve(room, side)]);
            }
        }
        Ok(())
    }
}

struct Scatter;

impl Generator<Grid> for Scatter {
    fn info() -> Info {
        Info::new("frozen-rust-maker", "Scatters blocks")
            .param(Param::number("share", "Of the cells", 0.5, 0.0..=1.0))
            .param(Param::integer("gap", "Between blocks", 3, 2..=9))
            .param(Param::choice("shift", "Whether to shuffle", &["one", "none"]))
            .param(Param::text("refusal", "Why to refuse", ""))
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        if !setup.text("refusal").is_empty() {
            return Err(Unsupported::because(setup.text("refusal")));
        }
        let mut rng = setup.rng();
        for (index, cell) in (0..).zip(draft.cells_mut()) {
            let is_block = index % setup.integer("gap") == 1 && rng.chance(setup.number("share"));
            *cell = if is_block { grid::cell::BLOCKED } else { grid::cell::OPEN };
        }
        if setup.text("shift") == "one" {
            rng.shuffle(draft.cells_mut());
        }
        Ok(())
    }
}

impl Generator<Ship> for Scatter {
    fn info() -> Info {
        Info::new("frozen-rust-maker", "One leak, and one bulkhead")
    }

    fn generate(draft: &mut ShipDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let (width, height) = (draft.width(), draft.height());
        if width < 4 {
            return Err(Unsupported::because("it is too narrow"));
        }
        draft.sections_mut()[1..4].copy_from_slice(&[section::BULKHEAD, section::OPEN, section::FLOODED]);
        draft.set_boats(height);
        draft.set_period(1 + setup.rng().below(4) as u32);
        draft.set_start(width * (height - 1));
        Ok(())
    }
}

impl Generator<Treasure> for Scatter {
    fn info() -> Info {
        Info::new("frozen-rust-maker", "Tiles at random")
    }

    fn generate(draft: &mut TreasureDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        draft.tiles_mut().fill_with(|| [0, 5, -30, -1, -DEEPEST, AIRPORT][(6.0 * rng.fraction()) as usize]);
        Ok(())
    }
}

fn register(plugin: &mut Plugin) {
    plugin.graph_solver::<Maze, AStar>();
    plugin.graph_solver::<Grid, AStar>();
    plugin.graph_solver::<Ship, AStar>();
    plugin.graph_solver::<Treasure, AStar>();
    plugin.solver::<Maze, Thread>();
    plugin.solver::<Treasure, Islands>();
    plugin.generator::<Maze, Maker>();
    plugin.generator::<Grid, Scatter>();
    plugin.generator::<Ship, Scatter>();
    plugin.generator::<Treasure, Scatter>();
}

pathlab_sdk::export!(register);
