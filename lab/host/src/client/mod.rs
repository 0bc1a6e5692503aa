//! The host's side of a worker: starts it, talks to it, and explains its failures.

mod failure;
mod limits;
mod line;
mod process;
mod shared;

pub use failure::{Failure, FailureKind};
pub use limits::Limits;
pub use line::Launcher;
pub(crate) use process::Worker;
pub use shared::Shared;
