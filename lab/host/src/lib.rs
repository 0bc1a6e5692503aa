//! Internal to pathlab: finds plugins, and runs them in worker processes. Nothing here is promised to other programs.
//!
//! [`Catalog`] lists the algorithms, and a [`Runner`] calls them. Neither loads a plugin: that happens only in
//! [`serve`], which the worker program runs.

mod catalog;
mod client;
pub mod os;
mod protocol;
mod worker;

pub use catalog::{Algorithm, Catalog, Library, Refused, Search, user_plugin_folder};
pub use client::{Call, Failure, FailureKind, Launcher, Limits, Output, Runner, Shared, Watch};
pub use protocol::{Event, Measurement, ParamKind, ParamSpec, Pass, Role, read_replies};
pub use worker::{Carried, serve};
