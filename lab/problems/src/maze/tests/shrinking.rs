//! A failing maze shrinks to one that can be read at a glance.

use pathlab_core::{Board, Query};

use super::*;
use crate::maze::{lattice::Lattice, simpler};

/// Whether a solver that searches its own idea of the maze gives a wrong answer.
fn fails(maze: &Maze, query: &Query, believed: impl Fn(&Maze) -> Maze) -> bool {
    let believed = believed(maze);
    let cell = |place: u32| if believed.is_place(place) { place } else { maze.cell_of(place) as u32 };
    let asked =
        Query { start: cell(query.start), goals: query.goals.iter().map(|&goal| cell(goal)).collect() };
    believed.reference(&asked).map(|(_, cost)| cost) != maze.reference(query).map(|(_, cost)| cost)
}

fn shrinks_to_25_cells(topology: Topology, believed: impl Fn(&Maze) -> Maze + Copy) {
    let mut shrunk = 0;
    for trial in trials(&[topology], 150).filter(|trial| trial.board.size().cells() > 25) {
        let Some(query) = trial.queries.iter().find(|query| fails(maze(&trial), query, believed)) else {
            continue;
        };
        let step = |(maze, query): &(Maze, Query)| {
            simpler::steps(maze, query).find(|(maze, query)| fails(maze, query, believed))
        };
        let (maze, query) =
            std::iter::successors(Some((maze(&trial).clone(), query.clone())), step).last().unwrap();
        assert!(maze.cells().len() <= 25, "\n{}", maze.sketch(&query, &[]));
        shrunk += 1;
    }
    assert!(shrunk >= 10);
}

#[test]
fn a_turn_at_a_crossing_shrinks() {
    shrinks_to_25_cells(Topology::Weave, |maze| {
        let flat = Lattice { topology: Topology::Square, ..maze.lattice() };
        Maze::with_passages(flat, |at| maze.has(at), |at, side| maze.is_open(at, side))
    });
}

#[test]
fn an_ignored_direction_shrinks() {
    for (topology, ignored) in
        [(Topology::Hex, 0), (Topology::Hex, 1), (Topology::Hex, 2), (Topology::ThreeD, 4)]
    {
        shrinks_to_25_cells(topology, |maze| {
            Maze::with_passages(
                maze.lattice(),
                |at| maze.has(at),
                |at, side| side != ignored && maze.is_open(at, side),
            )
        });
    }
}

#[test]
fn every_step_is_a_legal_case_and_the_last_steps_end() {
    for trial in trials(&Topology::ALL, 30).filter(|trial| trial.board.size().cells() <= 30) {
        let case = (maze(&trial).clone(), trial.queries.last().unwrap().clone());
        for (maze, query) in simpler::steps(&case.0, &case.1) {
            assert!(Maze::new(maze.lattice(), maze.cells().to_vec()).is_ok());
            assert!(query.goals.iter().chain([&query.start]).all(|&place| maze.is_place(place)));
        }
        let mut timid = std::iter::successors(Some(case), |(maze, query)| simpler::steps(maze, query).last());
        assert!(timid.nth(1000).is_none());
    }
}
