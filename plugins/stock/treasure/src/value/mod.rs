//! Solvers of a map's value. They label the islands, and the lab multiplies out the treasures.

mod flood_fill;
mod union_find;

pub use flood_fill::FloodFill;
pub use union_find::UnionFind;
