//! The generators that work by rows, or by cutting boxes. They have true counterparts on hex and 3D cells, but none
//! in a weave, whose crossings tie the rows together.
//!
//! They do so little for each cell that bookkeeping would be most of their time. So each carves the full box, in the
//! draft's own bytes, and marks a passage in just one of its two cells; [`finish`] does the rest.

mod binary_tree;
mod columns;
mod dice;
mod division;
mod eller;
mod finish;
mod sidewinder;

use pathlab_sdk::maze::Topology;

pub use binary_tree::BinaryTree;
pub use division::Division;
pub use eller::Eller;
pub use sidewinder::Sidewinder;

const TOPOLOGIES: &[Topology] = &[Topology::Square, Topology::Hex, Topology::ThreeD];
