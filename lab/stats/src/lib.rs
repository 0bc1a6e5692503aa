//! Internal to pathlab: rankings, intervals and verdicts from result rows. It knows no problem by name.
//!
//! Rows are gathered into a [`Run`], which sorts them into [`Contest`]s. [`rank`] judges one contest, and [`compare`]
//! judges one run against another. `docs/statistics.md` states the method.

mod comparison;
pub mod curves;
mod estimate;
mod growth;
mod hardest;
mod incidents;
mod key;
mod moments;
mod ranking;
mod ratio;
mod run;

pub use comparison::{Comparison, StatusChange, TimeChange, compare};
pub use estimate::{Ratio, Verdict};
pub use growth::{Exponent, Growth};
pub use hardest::{FORKS, Hardest};
pub use incidents::{Example, Incident, Trouble};
pub use key::ContestKey;
pub use moments::Moments;
pub use ranking::{Builds, Figures, Ranking, Standing, rank};
pub use run::{Contest, Run, RunBuilder};
