//! Solvers that look at the maze from above, and rule out what cannot be on the way. Each answers with a shortest path
//! through what it left.

mod alleys;
mod blind_alley_filler;
mod blind_alley_sealer;
mod collision;
mod cul_de_sac_filler;
mod dead_end_filler;
mod remains;

pub use blind_alley_filler::BlindAlleyFiller;
pub use blind_alley_sealer::BlindAlleySealer;
pub use collision::Collision;
pub use cul_de_sac_filler::CulDeSacFiller;
pub use dead_end_filler::DeadEndFiller;
