//! Recursive division: starts with no inner walls, builds a wall with one door across the maze, and does the same to
//! the area on each side, down to corridors. A w×h area is cut across its height with the chance h/(w+h). Time is
//! O(cells). Pullen, "Think Labyrinth".
//!
//! The trick: in the end every wall stands but the doors and those within a corridor, so only these are carved.
//! A cut takes no branch, and areas are cut in batches, so that the processor can work on several at once.

use std::{array::from_fn, hint::select_unpredictable as select};

use pathlab_sdk::{
    Generator, Info, Maze, Probe, Rng, Setup, Unsupported,
    maze::{MazeDraft, Topology, cell::*},
};

use super::{
    TOPOLOGIES,
    dice::Dice,
    finish::{join_pieces, mark_both_cells},
};
use crate::cells::{Cells, each};

const BATCH: usize = 32;

pub struct Division;

impl Generator<Maze> for Division {
    fn info() -> Info {
        Info::new("division", "Cuts each area in two by a wall with one door").perfect().only(TOPOLOGIES)
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        match cells.topology {
            Topology::Hex => divide::<_, 2, true>(&mut cells, &mut rng, probe),
            Topology::ThreeD => divide::<_, 3, false>(&mut cells, &mut rng, probe),
            _ => divide::<_, 2, false>(&mut cells, &mut rng, probe),
        }
        mark_both_cells(&mut cells);
        join_pieces(&mut cells, &mut rng, probe);
        Ok(())
    }
}

#[inline(never)]
fn divide<P: Probe, const AXES: usize, const HEX: bool>(cells: &mut Cells, rng: &mut Rng, probe: &mut P) {
    let strides = [1, cells.size[0], cells.size[0] * cells.size[1]];
    let whole = Area::<AXES, HEX> { first: 0, column: 0, size: from_fn(|axis| cells.size[axis]) };
    if P::LISTENING {
        cells.walls().for_each(|(cell, side)| probe.carve(cell, cells.beyond(cell, side)));
    }
    if whole.is_corridor() {
        return whole.open_corridor(cells.bytes, strides);
    }
    let (mut areas, mut rooms, mut corridors) = (vec![whole], [whole; 2 * BATCH], [whole; 2 * BATCH]);
    while !areas.is_empty() {
        let (batch, mut room_count, mut corridor_count) = (areas.len().saturating_sub(BATCH), 0, 0);
        for area in &areas[batch..] {
            let (halves, door) = area.cut(strides, Dice::new(rng));
            cells.bytes[door.0 as usize] |= door.1;
            if P::LISTENING {
                show_wall(cells, halves, door, probe);
            }
            for half in halves {
                (rooms[room_count % (2 * BATCH)], corridors[corridor_count % (2 * BATCH)]) = (half, half);
                room_count += usize::from(!half.is_corridor());
                corridor_count += usize::from(half.is_corridor());
            }
        }
        corridors[..corridor_count].iter().for_each(|corridor| corridor.open_corridor(cells.bytes, strides));
        areas.truncate(batch);
        areas.extend_from_slice(&rooms[..room_count]);
    }
}

/// A box of cells. Only hexagons need to know the column of its first cell.
#[derive(Clone, Copy)]
struct Area<const AXES: usize, const HEX: bool> {
    first: u32,
    column: u32,
    size: [u32; AXES],
}

impl<const AXES: usize, const HEX: bool> Area<AXES, HEX> {
    #[inline(always)]
    fn is_corridor(&self) -> bool {
        self.size.iter().map(|&length| usize::from(length == 1)).sum::<usize>() >= AXES - 1
    }

    /// The two halves, and the door between them as a cell of the first and a side.
    #[inline(always)]
    fn cut(&self, strides: [u32; 3], mut dice: Dice) -> ([Self; 2], (u32, u8)) {
        let weights: [_; AXES] = from_fn(|i| select(AXES == 2 || self.size[i] > 1, self.size[i], 0));
        let draw = dice.below(weights.iter().sum());
        let axis =
            usize::from(draw >= weights[0]) + usize::from(AXES == 3 && draw >= weights[0] + weights[1]);
        let door: [_; AXES] = from_fn(|i| dice.below(self.size[i] - u32::from(i == axis)));
        let shift: [_; AXES] = from_fn(|i| select(i == axis, door[i] + 1, 0));
        let cell = |offset: [u32; AXES]| self.first + (0..AXES).map(|i| offset[i] * strides[i]).sum::<u32>();

        let near = Self { size: from_fn(|i| select(i == axis, shift[i], self.size[i])), ..*self };
        let column = if HEX { self.column + shift[0] } else { 0 };
        let far = Self { first: cell(shift), column, size: from_fn(|i| self.size[i] - shift[i]) };
        let side =
            if HEX { dice.side(self.hex_doors(door[0], door[1], axis)) } else { [EAST, SOUTH, UP][axis] };
        ([near, far], (cell(door), side))
    }

    /// The sides of one of its hexagons that lead a step along an axis, and stay in the area.
    #[inline(always)]
    fn hex_doors(&self, x: u32, y: u32, axis: usize) -> u8 {
        let (low, only_if) = ((self.column + x) % 2 == 1, |test: bool, side: u8| u8::from(test) * side);
        let east =
            only_if(low | (y > 0), HEX_NORTH_EAST) | only_if(!low | (y + 1 < self.size[1]), HEX_SOUTH_EAST);
        let slanting = only_if(x + 1 < self.size[0], HEX_SOUTH_EAST) | only_if(x > 0, HEX_SOUTH_WEST);
        select(axis == 0, east, HEX_SOUTH | only_if(low, slanting))
    }

    #[inline(always)]
    fn open_corridor(&self, bytes: &mut [u8], strides: [u32; 3]) {
        let axis: usize = (1..AXES).map(|i| i * usize::from(self.size[i] > 1)).sum();
        // A row of hexagons zigzags.
        let (mut side, zigzag) = match HEX {
            true => select(
                axis == 0,
                (HEX_SOUTH_EAST >> (self.column % 2), HEX_SOUTH_EAST | HEX_NORTH_EAST),
                (HEX_SOUTH, 0),
            ),
            false => ([EAST, SOUTH, UP][axis], 0),
        };
        for step in 0..self.size[axis] - 1 {
            bytes[(self.first + step * strides[axis]) as usize] |= side;
            side ^= zigzag;
        }
    }

    /// Its first point and its last.
    fn corners(&self, cells: &Cells) -> [[u32; 3]; 2] {
        let first = cells.point(self.first);
        [first, from_fn(|i| first[i] + self.size.get(i).map_or(0, |length| length - 1))]
    }
}

/// Tells the probe that every passage between two halves is closed, but the door.
fn show_wall<const AXES: usize, const HEX: bool>(
    cells: &Cells,
    halves: [Area<AXES, HEX>; 2],
    door: (u32, u8),
    probe: &mut impl Probe,
) {
    let ([width, height, _], [near, far]) = (cells.size, halves.map(|half| half.corners(cells)));
    let face = |i: usize| if near[0][i] == far[0][i] { near[0][i] } else { near[1][i] }..=near[1][i];
    let rows = face(2).flat_map(|z| face(1).map(move |y| width * (y + height * z)));
    for cell in rows.flat_map(|row| face(0).map(move |x| row + x)).filter(|&cell| cells.is_present(cell)) {
        for side in each(cells.sides(cell)).filter(|&side| (cell, side) != door) {
            let beyond = cells.beyond(cell, side);
            if (0..3).all(|i| (far[0][i]..=far[1][i]).contains(&cells.point(beyond)[i])) {
                probe.wall(cell, beyond);
            }
        }
    }
}
