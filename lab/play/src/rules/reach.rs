//! How far the mouse sees, and how far it goes on one command.

use std::collections::{HashMap, VecDeque};

use super::{Direction, Maze, Place};

/// Moves that the light spreads round corners.
const GLOW: usize = 4;
/// Moves that the light carries along a straight passage.
const BEAM: usize = 12;
/// The most places searched for one click.
const CLICK_PLACES: usize = 50_000;

/// The places that are lit in fog.
pub fn lit(maze: &Maze, mouse: Place) -> Vec<Place> {
    let mut places = vec![mouse];
    let mut edge = 0;
    for _ in 0..GLOW {
        for index in std::mem::replace(&mut edge, places.len())..edge {
            for (way, next) in maze.ways(places[index]) {
                if !way.is_stairs() && !places.contains(&next) {
                    places.push(next);
                }
            }
        }
    }
    for &side in maze.topology.sides() {
        places.extend(std::iter::successors(Some(mouse), |&place| maze.step(place, side)).take(BEAM + 1));
    }
    places
}

/// The only way on for a mouse that came in by this move, unless there is a choice or there are stairs.
pub fn way_on(maze: &Maze, place: Place, came: Direction) -> Option<Direction> {
    let mut ways = maze.ways(place).map(|(way, _)| way).filter(|&way| way != came.opposite());
    ways.next().filter(|way| ways.next().is_none() && !way.is_stairs())
}

/// The moves to a cell that can be reached without solving anything: over known ground, round bends, and straight
/// across junctions.
pub fn plain_way(
    maze: &Maze,
    from: Place,
    cell: Place,
    is_known: impl Fn(Place) -> bool,
) -> Option<Vec<Direction>> {
    let mut came = HashMap::from([(from, None::<Direction>)]);
    let mut queue = VecDeque::from([from]);
    while let Some(place) = queue.pop_front().filter(|_| came.len() < CLICK_PLACES) {
        if maze.cell_of(place) == cell {
            let (mut moves, mut place) = (Vec::new(), place);
            while let Some(way) = came[&place] {
                moves.push(way);
                place = maze.step(place, way.opposite())?;
            }
            moves.reverse();
            return Some(moves);
        }
        let (straight, may_turn) =
            (came[&place], is_known(place) || maze.open_sides(place).count_ones() <= 2);
        for (way, next) in maze.ways(place).filter(|&(way, _)| may_turn || Some(way) == straight) {
            came.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(way)
            });
        }
    }
    None
}
