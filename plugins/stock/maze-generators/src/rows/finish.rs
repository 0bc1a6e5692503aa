//! Turns what a row method has marked in the full box into a perfect maze of the draft's shape.

use pathlab_sdk::{
    Probe, Rng,
    maze::{Topology, cell::*},
};

use crate::{cells::Cells, sets::Sets};

/// The probe hears the passages in reading order, which is how a row method makes them.
pub fn finish<P: Probe>(cells: &mut Cells, rng: &mut Rng, probe: &mut P) {
    mark_both_cells(cells);
    if P::LISTENING {
        for (cell, side) in cells.walls().filter(|&(cell, side)| cells.is_open(cell, side)) {
            probe.carve(cell, cells.beyond(cell, side));
        }
    }
    join_pieces(cells, rng, probe);
}

fn is_shaped(cells: &Cells) -> bool {
    cells.bytes.iter().fold(0, |all, byte| all | byte) & ABSENT != 0
}

/// Drops the passages that touch an absent cell, and marks each of the others in its second cell.
pub fn mark_both_cells(cells: &mut Cells) {
    if is_shaped(cells) {
        for cell in 0..cells.bytes.len() as u32 {
            cells.bytes[cell as usize] &= if cells.is_present(cell) { cells.sides(cell) } else { ABSENT };
        }
    }
    // Each pass takes one side in some columns of a band of whole rows, so the compiler can do many cells at once.
    let (width, all) = (cells.size[0] as usize, cells.bytes.len());
    let band = (width * 4096_usize.div_ceil(width)).min(all);
    let passes: &[[u8; 2]] = match cells.topology {
        Topology::Hex => &[
            [HEX_SOUTH; 2],
            [HEX_SOUTH_EAST, 0],
            [HEX_NORTH_EAST, 0],
            [0, HEX_SOUTH_EAST],
            [0, HEX_NORTH_EAST],
            [0, HEX_SOUTH_WEST],
        ],
        Topology::ThreeD => &[[EAST; 2], [SOUTH; 2], [UP; 2]],
        _ => &[[EAST; 2], [SOUTH; 2]],
    };
    let in_band = |&sides: &[u8; 2]| Vec::from_iter((0..width).map(|x| sides[x % 2])).repeat(band / width);
    let (wanted, mut marked): (Vec<_>, _) = (passes.iter().map(in_band).collect(), Vec::new());
    for start in (0..all).step_by(band) {
        marked.clear();
        marked.extend_from_slice(&cells.bytes[start..all.min(start + band)]);
        for (&[even, odd], wanted) in passes.iter().zip(&wanted) {
            let (side, back) = (even | odd, cells.opposite(even | odd));
            let first = start as isize + cells.step(side, even == 0) as isize;
            let (skipped, first) = ((-first).max(0) as usize, first.clamp(0, all as isize) as usize);
            let sources = marked[skipped..].iter().zip(&wanted[skipped..]);
            for (byte, (marked, wanted)) in cells.bytes[first..].iter_mut().zip(sources) {
                *byte |= if marked & wanted == 0 { 0 } else { back };
            }
        }
    }
}

/// A row method's passages stop at the holes in a shape, and leave a forest. This joins its trees by opening
/// random walls between them.
pub fn join_pieces(cells: &mut Cells, rng: &mut Rng, probe: &mut impl Probe) {
    if !is_shaped(cells) {
        return;
    }
    let mut pieces = Sets::new(cells.bytes.len());
    for (cell, side) in cells.walls().filter(|&(cell, side)| cells.is_open(cell, side)) {
        pieces.join(cell as usize, cells.beyond(cell, side) as usize);
    }
    let mut apart =
        |cell: u32, side| pieces.find(cell as usize) != pieces.find(cells.beyond(cell, side) as usize);
    let mut borders: Vec<_> = cells.walls().filter(|&(cell, side)| apart(cell, side)).collect();
    rng.shuffle(&mut borders);
    for (cell, side) in borders {
        if pieces.join(cell as usize, cells.beyond(cell, side) as usize) {
            cells.flip(cell, side, probe);
        }
    }
}
