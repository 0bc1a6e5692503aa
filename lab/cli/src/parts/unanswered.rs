//! For the commands whose standard output is in a classic form, which has no place for a solver's failure.

use std::fmt::Display;

use super::{answers::Checked, say};

impl Checked {
    /// Says on standard error why there is no answer.
    pub fn complain(&self, heading: impl Display) {
        let cause = if let Self::Failed(failure) = self { format!(": {failure}") } else { String::new() };
        let message = format!("{heading}: {}{cause}", self.status());
        if self.is_fault() { say::error(message) } else { say::warning(message) }
    }
}
