//! Internal to pathlab: finds plugins, and carries calls to their algorithms. Nothing here is promised to other programs.
//!
//! [`Catalog`] lists the algorithms, and a [`Plugin`] starts a [`Backend`]: one process that runs them. What a back end
//! gives is unchecked, so only the referee calls one. A library is loaded only in [`serve`], which a worker runs.
//!
//! Each module uses only those after it: `catalog`, `program`, `library`, `backend`, `os`.

mod backend;
mod catalog;
mod library;
pub mod os;
mod program;

pub use backend::{
    Backend, Event, Failure, FailureKind, Interaction, InteractionEnd, Job, Limits, Output, ParamKind,
    ParamSpec, Pass, RawMeasurement, SharedInstance,
};
pub use catalog::{
    Algorithm, Call, Catalog, Plugin, Refused, SANDBOX_READ_VARIABLE, SANDBOX_VARIABLE, Search,
    WHAT_A_PLUGIN_IS, for_plugins, holds_plugin, is_library, new_sandbox, user_plugin_folder,
};
pub use library::{BuiltIn, Launcher, read_replies, serve};
pub use pathlab_sandbox::Sandbox;
pub use program::{Build, MANIFEST_NAME, Manifest, PYTHON_VARIABLE, Program, python};
