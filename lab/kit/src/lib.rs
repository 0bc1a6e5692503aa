//! Internal to pathlab: the tools for plugin authors. Nothing here is promised to other programs.
//!
//! | Module | Job |
//! |---|---|
//! | `project` | Writes a new plugin's project from `templates/` |
//! | `build` | Builds a project in a copy |
//! | `layouts` | Builds it several times, with its code at different addresses |
//! | `trial` | One algorithm on one instance, run by the referee |
//! | `check` | Puts an algorithm through thousands of trials |
//! | `shrink` | Cuts a failing trial down |
//! | `counterexample` | Draws and saves what is left |
//! | `worst_case` | Searches for the instance on which a solver does worst |

mod build;
mod check;
mod counterexample;
mod layouts;
mod project;
mod shrink;
mod trial;
pub mod worst_case;

pub use build::{BUILD_FILES, BuildTool};
pub use check::{Effort, PluginTester, Verdict, misdeclared};
pub use counterexample::{Counterexample, Saved};
pub use layouts::build_layouts;
pub use project::{HEADERS, Language, Project};
pub use shrink::shrink;
pub use trial::{Counts, Trial, Work};
