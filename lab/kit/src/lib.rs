//! Internal to pathlab: the tools for plugin authors. Nothing here is promised to other programs.
//!
//! | Module | Job |
//! |---|---|
//! | `project` | Writes a new plugin's project from `templates/` |
//! | `trial` | Runs one algorithm on one instance, and judges it |
//! | `check` | Puts an algorithm through thousands of trials |
//! | `shrink` | Cuts a failing trial down |
//! | `finding` | Draws and saves what is left |

mod check;
mod finding;
mod project;
mod shrink;
mod trial;

pub use check::{Checker, Effort, Verdict, misdeclared};
pub use finding::{Finding, Kept};
pub use project::{Language, Project, slug};
pub use shrink::shrink;
pub use trial::{Examiner, Tally, Trial, Work};
