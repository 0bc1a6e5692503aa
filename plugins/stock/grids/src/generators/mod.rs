//! Generators, in the manner of the published families of maps.

mod caves;
mod corridors;
mod lattice;
mod random_blocks;
mod rooms;

use pathlab_sdk::grid::cell;

pub use caves::Caves;
pub use corridors::Corridors;
pub use random_blocks::RandomBlocks;
pub use rooms::Rooms;

/// Chance can block every cell of a small grid, and a grid must have an open one.
fn keep_one_open(cells: &mut [u8]) {
    if !cells.contains(&cell::OPEN) {
        cells[0] = cell::OPEN;
    }
}
