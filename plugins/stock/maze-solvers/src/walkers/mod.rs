//! Solvers that someone inside the maze could follow. Each answers with its walk, loops erased.

mod chain;
mod compass;
mod pledge;
mod random_mouse;
mod trail;
mod tremaux;
mod wall_follower;

pub use chain::Chain;
pub use pledge::Pledge;
pub use random_mouse::RandomMouse;
pub use tremaux::Tremaux;
pub use wall_follower::WallFollower;
