//! The checker and the reference solver.

use pathlab_core::{Board, Cost, Point, Problem, Query};
use pathlab_sdk::{Graph, GraphTask, Searchable};

use super::*;

fn violation(file: &str, path: &[u32]) -> (Option<usize>, String) {
    let instance = read(file);
    let violation = instance.board.check(&instance.queries[0], path).unwrap_err();
    (violation.at, violation.cause)
}

#[test]
fn the_checker_names_the_first_broken_rule() {
    let cases: [(&str, &[u32], usize, &str); 13] = [
        (SQUARE, &[1, 5, 4, 8], 0, "the path starts at 1,0, but the start is 0,0"),
        (SQUARE, &[0, 4, 8], 1, "move 1, from 0,0 to 0,1, goes through a wall"),
        (SQUARE, &[0, 1, 5, 4], 3, "the path ends at 0,1, which is not a goal"),
        (SQUARE, &[0, 1, 1], 2, "move 2, from 1,0 to 1,0, stands still"),
        (
            SQUARE,
            &[0, 1, 2, 3, 4, 8],
            4,
            "move 4, from 3,0 to 0,1, jumps between cells that are not neighbours",
        ),
        (SQUARE, &[0, 1, 2, 6], 3, "move 3, from 2,0 to 2,1, ends inside a wall"),
        (SQUARE, &[0, 12], 1, "move 1 goes to place 12, which is out of range: the last is 11"),
        (HEX, &[0, 1, 5], 2, "move 2, from 1,0 to 2,1, goes through a wall"),
        (WEAVE, &[17, 4], 1, "move 1, from 1,1,1 to 0,1,0, turns at a crossing"),
        (WEAVE, &[17, 5, 18], 1, "move 1, from 1,1,1 to 1,1,0, changes passage at a crossing"),
        (WEAVE, &[17, 1, 5], 2, "move 2, from 1,0,0 to 1,1,0, enters the wrong passage of a crossing"),
        (WEAVE, &[17, 13], 1, "move 1, from 1,1,1 to 1,0,1, goes beneath a cell that is not a crossing"),
        (THREE_D, &[0, 2, 6, 7], 2, "move 2, from 0,1,0 to 0,1,1, goes through a wall"),
    ];
    for (file, path, at, cause) in cases {
        assert_eq!(violation(file, path), (Some(at), cause.to_owned()));
    }
    assert_eq!(violation(SQUARE, &[]).1, "the path is empty");
    assert_eq!(violation(WEAVE, &[u32::MAX]).0, Some(0));
}

#[test]
fn the_checker_counts_every_move_of_a_detour() {
    let instance = read(SQUARE);
    assert_eq!(instance.board.check(&instance.queries[0], &[0, 1, 2, 1, 5, 4, 8]), Ok(Cost::Whole(6)));
}

#[test]
fn no_place_can_be_dropped_from_a_best_path() {
    for trial in trials(&Topology::ALL, 60) {
        let query = &trial.queries[0];
        let Some((path, cost)) = trial.board.reference(query) else { continue };
        assert_eq!(trial.board.check(query, &path), Ok(cost));
        for gone in 0..path.len() {
            assert!(trial.board.check(query, &[&path[..gone], &path[gone + 1..]].concat()).is_err());
        }
    }
}

/// Each place's distance from a start, by relaxing the SDK's moves until nothing changes.
struct Relax(u32);

impl GraphTask for Relax {
    type Output = Vec<u64>;

    fn run(self, graph: &impl Graph) -> Vec<u64> {
        let (mut distances, mut before) = (vec![u64::MAX; graph.places()], Vec::new());
        distances[self.0 as usize] = 0;
        while distances != before {
            before.clone_from(&distances);
            for (place, &distance) in (0..).zip(&before).filter(|(_, distance)| **distance != u64::MAX) {
                assert!(graph.estimate(self.0, place) <= distance);
                for (next, cost) in graph.neighbours(place) {
                    distances[next as usize] = distances[next as usize].min(distance + cost);
                }
            }
        }
        distances
    }
}

#[test]
fn the_reference_agrees_with_relaxation_on_the_graph_that_plugins_see() {
    use pathlab_sdk::maze::Topology::{Hex, Square, ThreeD, Weave};
    for trial in trials(&Topology::ALL, 100) {
        let (maze, size) = (maze(&trial), trial.board.size());
        let topology = [Square, Hex, Weave, ThreeD][maze.variant()];
        let seen = pathlab_sdk::Maze::borrow(topology, [size.width, size.height, size.depth], maze.cells());
        for query in trial.queries.iter().rev().take(4) {
            let distances = seen.with_graph(&(), Relax(query.start));
            let nearest =
                query.goals.iter().map(|&goal| distances[goal as usize]).filter(|&d| d != u64::MAX).min();
            assert_eq!(maze.reference(query).map(|(_, cost)| cost), nearest.map(Cost::Whole));
        }
    }
}

#[test]
fn a_start_must_be_a_place() {
    let refusal =
        |file, from: &str| read(file).board.query(from.parse().unwrap(), Point::flat(0, 0)).unwrap_err();
    assert_eq!(refusal(SQUARE, "2,1").to_string(), "2,1 is inside a wall");
    assert_eq!(refusal(WEAVE, "0,0,1").to_string(), "0,0,1 is beneath a cell that is not a crossing");
    for off in ["4,0", "-1,0", "0,0,1", "0,4294967296"] {
        assert!(refusal(SQUARE, off).to_string().contains("is off the maze"));
    }
}

#[test]
fn the_index_is_the_default_only_for_many_queries_among_few_loops() {
    let many = |file: &str| Instance { queries: vec![Query::between(0, 1); 100], ..read(file) };
    assert_eq!(MAZE.default_solver(&read(HEX)), "wavefront");
    assert_eq!(MAZE.default_solver(&many(HEX)), "corridor-index");
    assert_eq!(MAZE.default_solver(&many("S...\n....\n...G")), "wavefront");
}
