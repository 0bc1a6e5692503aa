//! Internal to pathlab: finds plugins, and runs them in worker processes. Nothing here is promised to other programs.
//!
//! [`Catalog`] lists the algorithms, and a [`Runner`] calls them. Neither loads a plugin: that happens only in
//! [`serve`], which the worker program runs.
//!
//! Each module uses only those after it: `runner`, `catalog`, `client`, `worker`, `protocol`, `description`, `os`.

mod catalog;
mod client;
mod description;
pub mod os;
mod protocol;
mod runner;
mod worker;

pub use catalog::{Algorithm, Catalog, Library, Refused, Search, user_plugin_folder};
pub use client::{Failure, FailureKind, Launcher, Limits, Shared};
pub use description::{ParamKind, ParamSpec};
pub use protocol::{Event, Measurement, Pass, read_replies};
pub use runner::{Call, Output, Runner, Watch};
pub use worker::{Carried, serve};
