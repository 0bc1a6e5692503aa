//! The figures that tell one kind of maze from another.

use pathlab_core::{Analyze, Measure, Place, Query};

use super::{
    lattice::{EAST, Topology, UP, hex},
    model::Maze,
    pieces::pieces,
    reference,
};
use crate::shared::{measures, percent};

impl Analyze for Maze {
    fn measures(&self, query: Option<&Query>) -> Vec<Measure> {
        let (lattice, topology) = (self.lattice(), self.topology());
        let mut by_exits = [0usize; 64];
        self.places().for_each(|place| by_exits[usize::from(self.exits(place))] += 1);
        let count = |fits: &dyn Fn(u8) -> bool| -> usize {
            (0..64).filter(|&exits| fits(exits)).map(|exits| by_exits[usize::from(exits)]).sum()
        };
        let axis = |side: usize| 1u8 << side | 1 << lattice.opposite(side);
        let along = |side| count(&|exits| exits >> side & 1 != 0);
        let sides = lattice.forward_sides().iter().copied();

        let (places, pieces) = (count(&|_| true), pieces(self).count());
        let passages: usize = sides.clone().map(along).sum();
        let straights = count(&|exits| sides.clone().any(|side| exits == axis(side)));
        // A straight run begins wherever a passage leaves a place and none arrives from behind.
        let runs: usize = sides.clone().map(|side| count(&|exits| exits & axis(side) == 1 << side)).sum();
        let solution = query.and_then(|query| reference::shortest_path(self, query));

        let of_places = |count| Some(percent(count, places));
        let of_passages = |side| percent(along(side), passages);
        measures([
            ("places", Some(places as f64)),
            ("passages", Some(passages as f64)),
            ("dead_ends_percent", of_places(count(&|exits| exits.count_ones() == 1))),
            ("straights_percent", of_places(straights)),
            ("turns_percent", of_places(count(&|exits| exits.count_ones() == 2) - straights)),
            ("junctions_percent", of_places(count(&|exits| exits.count_ones() > 2))),
            ("mean_straight_run", Some(passages as f64 / runs.max(1) as f64)),
            ("east_west_percent", (topology != Topology::Hex).then(|| of_passages(EAST))),
            ("north_south_percent", (topology == Topology::Hex).then(|| of_passages(hex::SOUTH))),
            ("loops", Some((passages + pieces - places) as f64)),
            ("pieces", Some(pieces as f64)),
            ("crossings", (topology == Topology::Weave).then(|| crossings(self) as f64)),
            ("stairs_percent", (topology == Topology::ThreeD).then(|| of_passages(UP))),
            ("solution_length", solution.as_ref().map(|path| (path.len() - 1) as f64)),
            ("solution_percent", solution.as_ref().and_then(|path| of_places(path.len()))),
            ("solution_forks", solution.as_ref().map(|path| count_forks(self, path) as f64)),
        ])
    }
}

fn crossings(maze: &Maze) -> usize {
    maze.places().filter(|&place| maze.is_beneath(place)).count()
}

/// The places on a path, but for its last, where a wrong way leads on for more than one cell.
pub fn count_forks(maze: &Maze, path: &[Place]) -> usize {
    let is_fork = |&index: &usize| {
        let near = &path[index.saturating_sub(1)..=index + 1];
        maze.moves(path[index]).any(|(_, next)| !near.contains(&next) && maze.exits(next).count_ones() > 1)
    };
    (0..path.len() - 1).filter(is_fork).count()
}
