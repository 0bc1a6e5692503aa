//! Internal to pathlab: runs an algorithm on an instance, and judges every answer. Nothing here is promised to other
//! programs.
//!
//! The [`Referee`] is the only caller of the back ends, and all that it gives has been judged. A run's folder accepts
//! only a [`CheckedRow`], and only an [`Attempt`] can make one that has times.
//!
//! | Module | Job |
//! |---|---|
//! | `outcome` | What can come of a query |
//! | `task`, `reference` | What an algorithm is given, and how what it gives back is judged |
//! | `referee` | Runs one pass in the right process, and tries again if a failure is not the algorithm's |
//! | `untimed`, `uniformity` | Answers and instances, for the commands that take no times |
//! | `attempt`, `cached_answers`, `row` | The passes of one algorithm on one instance, and the row that they make |
//! | `scored` | An attempt at a board that answers requests, and its score |
//! | `preprocessed`, `per_query` | The files that a solver saves for an attempt, and the figures of its single queries |
//! | `calibration` | A fixed workload, whose time shows how fast the machine is |

mod attempt;
mod cached_answers;
mod calibration;
mod outcome;
mod per_query;
mod preprocessed;
mod referee;
mod reference;
mod row;
mod scored;
mod task;
mod uniformity;
mod untimed;

pub use attempt::Attempt;
pub use cached_answers::ClearedOfCaching;
pub use calibration::Calibration;
pub use outcome::{Fault, Outcome};
pub use referee::Referee;
pub use reference::cache_folder;
pub use row::CheckedRow;
pub use scored::ScoredAttempt;
pub use task::Task;
pub use untimed::Watch;
