//! Recursive division: starts with no inner walls, builds a wall with one door across the maze, and does the same to
//! the area on each side. A w×h area is cut across its height with the chance h/(w+h). Time is O(cells).
//! Pullen, "Think Labyrinth".
//!
//! The trick: in the end every wall stands but the doors, so unless someone is watching, only the doors are carved.
//! A cut takes no branch, and areas are cut in batches, so that the processor can work on several at once.

use std::{array::from_fn, hint::select_unpredictable as select};

use pathlab_sdk::{
    Info, Rng, Setup, Unsupported,
    maze::{Carver, Carving, Topology},
};

use super::{
    TOPOLOGIES,
    block::{Area, Block, Point, X, Y, Z},
    pieces::join_pieces,
};

const BATCH: usize = 32;

pub struct Division;

impl Carver for Division {
    fn info() -> Info {
        Info::new("division", "Cuts each area in two by a wall with one door").perfect().only(TOPOLOGIES)
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let (block, mut rng) = (Block::of(maze), setup.rng());
        if maze.is_watched() {
            open_everything(maze);
        }
        let axes = if maze.topology() == Topology::ThreeD { 3 } else { 2 };
        let mut areas = Vec::from_iter(Some(block.whole).filter(|area| area.first != area.last));
        let mut halves = [Area::default(); 2 * BATCH];
        while !areas.is_empty() {
            let (batch, mut count) = (areas.len().saturating_sub(BATCH), 0);
            for area in &areas[batch..] {
                let (door, axis) = place_door(area, axes, &mut rng);
                let near = Area { last: from_fn(|i| select(i == axis, door[i], area.last[i])), ..*area };
                let far = Area { first: from_fn(|i| select(i == axis, door[i] + 1, area.first[i])), ..*area };
                if maze.is_watched() {
                    build_wall(maze, &near, &far, axis);
                }
                block.open(door, block.any_side(door, axis, area, &mut rng));
                for half in [near, far] {
                    halves[count] = half;
                    count +=
                        usize::from((0..axes).fold(0, |more, i| more | (half.last[i] - half.first[i])) != 0);
                }
            }
            areas.truncate(batch);
            areas.extend_from_slice(&halves[..count]);
        }
        join_pieces(maze, &mut rng);
        Ok(())
    }
}

/// Chooses the axis to cut, and the cell just before the door.
#[inline(always)]
fn place_door(area: &Area, axes: usize, rng: &mut Rng) -> (Point, usize) {
    // An area has under 2^32 cells, so one draw has enough bits for all of these choices.
    let mut bits = rng.bits();
    let mut below = |bound: u32| {
        let product = u128::from(bits) * u128::from(bound);
        bits = product as u64;
        (product >> 64) as u32
    };
    let length: Point = from_fn(|i| if i < axes { area.last[i] - area.first[i] + 1 } else { 1 });
    let weight = length.map(|length| select(length > 1, length, 0));
    let draw = below(weight.iter().sum());
    let axis = usize::from(draw >= weight[X]) + usize::from(axes == 3 && draw >= weight[X] + weight[Y]);
    (from_fn(|i| if i < axes { area.first[i] + below(length[i] - u32::from(i == axis)) } else { 0 }), axis)
}

fn open_everything(maze: &impl Carving) {
    for room in maze.rooms() {
        for side in maze.onward_sides(room).iter() {
            maze.carve(room, side);
        }
    }
}

/// Closes every passage between two areas that meet across an axis.
fn build_wall(maze: &impl Carving, near: &Area, far: &Area, axis: usize) {
    let face = |i: usize| if i == axis { near.last[i] } else { near.first[i] }..=near.last[i];
    let points = face(Z).flat_map(|z| face(Y).flat_map(move |y| face(X).map(move |x| [x, y, z])));
    for room in points.filter_map(|point| maze.room_at(point)) {
        for side in maze.open_sides(room).iter() {
            let beyond = maze.point(maze.neighbour(room, side));
            if (0..3).all(|i| (far.first[i]..=far.last[i]).contains(&beyond[i])) {
                maze.wall(room, side);
            }
        }
    }
}
