//! Generators. Each shapes the land and the sea, and then settles the land with treasures and airports.

mod archipelago;
mod dry;
mod relief;
mod settle;

pub use archipelago::Archipelago;
pub use dry::Dry;
