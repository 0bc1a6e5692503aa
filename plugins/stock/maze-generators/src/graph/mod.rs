//! The generators that need only a graph, and so run on every topology and shape.

mod active;
mod aldous_broder;
mod backtracker;
mod buckets;
mod corridor;
mod growing_forest;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim_modified;
mod prim_simplified;
mod prim_true;
mod storeys;
mod wilson;

pub use aldous_broder::AldousBroder;
pub use backtracker::Backtracker;
pub use growing_forest::GrowingForest;
pub use growing_tree::GrowingTree;
pub use hunt_and_kill::HuntAndKill;
pub use kruskal::Kruskal;
pub use prim_modified::PrimModified;
pub use prim_simplified::PrimSimplified;
pub use prim_true::PrimTrue;
pub use storeys::Storeys;
pub use wilson::Wilson;
