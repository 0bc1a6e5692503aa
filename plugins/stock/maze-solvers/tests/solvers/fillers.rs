//! Each filler rules out what its method says, and no more.

use std::collections::BTreeSet;

use pathlab_core::Place;
use pathlab_sdk::{Maze, Solver};
use stock_maze_solvers::{BlindAlleyFiller, BlindAlleySealer, Collision, CulDeSacFiller, DeadEndFiller};

use crate::support::{TOPOLOGIES, first, measure, read, trials};

/// `d` is a dead end; `n` a noose, with a second hanging from it; `b` a blind alley with two loops; `l` the long way
/// round a loop.
const BRANCHES: &str = "\
########lllll######
########l###l######
S.................G
#d##n########b#####
#d#nnn#nnn#bbbbb###
###n#nnn#n#b#b#b###
###nnn#nnn#bbbbb###";

fn cells(letters: &str) -> BTreeSet<Place> {
    let cells = (0..).zip(BRANCHES.chars().filter(|&letter| letter != '\n'));
    cells.filter(|&(_, letter)| letters.contains(letter)).map(|(cell, _)| cell).collect()
}

fn record<S: Solver<Maze>>() -> crate::support::Record {
    first::<S>(&read(&BRANCHES.replace(['d', 'n', 'b', 'l'], "."))).record
}

#[test]
fn each_filler_fills_more_than_the_last() {
    assert_eq!(record::<DeadEndFiller>().discards, cells("d"));
    assert_eq!(record::<CulDeSacFiller>().discards, cells("dn"));
    assert_eq!(record::<BlindAlleyFiller>().discards, cells("dnb"));
    assert_eq!(record::<Collision>().discards, cells("dnbl"));
}

#[test]
fn the_sealer_only_walls_off_entrances() {
    let record = record::<BlindAlleySealer>();
    assert!(record.discards.is_empty());
    assert_eq!(record.walls, [1, 4, 13].map(|x| (2 * 19 + x, 3 * 19 + x)).into());
}

#[test]
fn collision_cuts_each_loop_once_and_leaves_only_the_path() {
    for trial in trials(&TOPOLOGIES, 100).filter(|trial| measure(&*trial.board, "pieces") == 1.0) {
        let outcome = first::<Collision>(&trial);
        assert_eq!(outcome.record.walls.len() as f64, measure(&*trial.board, "loops"));
        let filled_or_walked = outcome.record.discards.len() + outcome.path.unwrap().len();
        assert_eq!(filled_or_walked as f64, measure(&*trial.board, "places"));
    }
}
