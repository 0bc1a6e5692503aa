//! The ways out of each column of a row. A row of hexagons zigzags.

use pathlab_sdk::maze::{Topology, cell::*};

use crate::cells::Cells;

/// For each column, the side that leads to the next one in the same row. The last has none.
pub fn along(cells: &Cells) -> Vec<u8> {
    let sides = if cells.topology == Topology::Hex { [HEX_SOUTH_EAST, HEX_NORTH_EAST] } else { [EAST; 2] };
    sides.into_iter().cycle().take(cells.size[0] as usize - 1).chain([0]).collect()
}

/// For each column, the sides that lead from the first row to a later one.
pub fn down(cells: &Cells) -> Vec<u8> {
    let sides = match cells.topology {
        Topology::Hex => [HEX_SOUTH, HEX_SOUTH | HEX_SOUTH_EAST | HEX_SOUTH_WEST],
        _ => [SOUTH | UP; 2],
    };
    (0..cells.size[0]).map(|x| cells.inside([x, 0, 0]) & sides[x as usize % 2]).collect()
}
