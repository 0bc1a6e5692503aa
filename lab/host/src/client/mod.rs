//! The host's side: starts workers, calls algorithms in them, and explains their failures.

mod failure;
mod process;
mod runner;
mod shared;

pub use failure::{Failure, FailureKind};
pub(crate) use process::Worker;
pub use process::{Launcher, Limits};
pub use runner::{Call, Output, Runner, Watch};
pub use shared::Shared;
