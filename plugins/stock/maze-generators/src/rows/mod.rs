//! The generators that work by rows, or by cutting boxes. They have true counterparts on hex and 3D cells, but none
//! in a weave, whose crossings tie the rows together.

mod binary_tree;
mod block;
mod division;
mod eller;
mod pieces;
mod sidewinder;

use pathlab_sdk::maze::Topology;

pub use binary_tree::BinaryTree;
pub use division::Division;
pub use eller::Eller;
pub use sidewinder::Sidewinder;

const TOPOLOGIES: &[Topology] = &[Topology::Square, Topology::Hex, Topology::ThreeD];
