//! The generators that do not make a spanning tree of the whole shape. Each reworks a maze of the backtracker's, cell
//! by cell, and so uses the draft's own bytes.

mod braid;
mod sheet;
mod sparse;
mod unicursal;

pub use braid::Braid;
pub use sparse::Sparse;
pub use unicursal::Unicursal;
