//! The figures that tell one kind of maze from another.

use pathlab_core::{Measure, Query};

use super::{
    lattice::{EAST, Topology, UP, hex},
    model::Maze,
    pieces::pieces,
    reference,
};

pub fn measure(maze: &Maze, query: Option<&Query>) -> Vec<Measure> {
    let lattice = maze.lattice();
    let mut by_exits = [0usize; 64];
    maze.places().for_each(|place| by_exits[usize::from(maze.exits(place))] += 1);
    let count = |fits: &dyn Fn(u8) -> bool| -> f64 {
        (0..64).filter(|&exits| fits(exits)).map(|exits| by_exits[usize::from(exits)]).sum::<usize>() as f64
    };
    let axis = |side: usize| 1u8 << side | 1 << lattice.opposite(side);
    let along = |side| count(&|exits| exits >> side & 1 != 0);
    let sides = lattice.forward_sides().iter().copied();

    let places = count(&|_| true);
    let passages: f64 = sides.clone().map(along).sum();
    let straights = count(&|exits| sides.clone().any(|side| exits == axis(side)));
    // A straight run begins wherever a passage leaves a place and none arrives from behind.
    let runs: f64 = sides.clone().map(|side| count(&|exits| exits & axis(side) == 1 << side)).sum();
    let pieces = pieces(maze).count() as f64;
    let ratio = |part: f64, whole: f64| if whole == 0.0 { 0.0 } else { part / whole };
    let percent = |part: f64, whole: f64| 100.0 * ratio(part, whole);

    let mut figures = vec![
        ("places", places),
        ("passages", passages),
        ("dead_ends_percent", percent(count(&|exits| exits.count_ones() == 1), places)),
        ("straights_percent", percent(straights, places)),
        ("turns_percent", percent(count(&|exits| exits.count_ones() == 2) - straights, places)),
        ("junctions_percent", percent(count(&|exits| exits.count_ones() > 2), places)),
        ("mean_straight_run", ratio(passages, runs)),
        match maze.topology() {
            Topology::Hex => ("north_south_percent", percent(along(hex::SOUTH), passages)),
            _ => ("east_west_percent", percent(along(EAST), passages)),
        },
        ("loops", passages + pieces - places),
        ("pieces", pieces),
    ];
    match maze.topology() {
        Topology::Weave => {
            figures.push(("crossings", maze.places().filter(|&place| maze.is_beneath(place)).count() as f64));
        }
        Topology::ThreeD => figures.push(("stairs_percent", percent(along(UP), passages))),
        Topology::Square | Topology::Hex => {}
    }
    if let Some(path) = query.and_then(|query| reference::shortest_path(maze, query)) {
        figures.push(("solution_length", path.len() as f64 - 1.0));
        figures.push(("solution_percent", percent(path.len() as f64, places)));
    }
    figures.into_iter().map(|(key, value)| Measure { key, value }).collect()
}
