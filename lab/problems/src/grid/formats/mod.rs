//! The Moving AI formats: `.map` for a grid, and `.scen` for queries on grids.

mod locate;
pub mod map;
mod scen;
#[cfg(test)]
mod tests;

use pathlab_core::{Format, text};

use crate::rank::Rank;

pub const ALL: &[Format] = &[
    Format { kind: "map", rank: Rank::GridMap as u8, fit: map::fit, read: map::read },
    Format { kind: "scen", rank: Rank::GridScenario as u8, fit: scen::fit, read: scen::read },
];

/// What follows `key` in a header line that opens with it, in any letter case.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_at_checked(key.len())?;
    let is_gap = |letter: char| letter.is_whitespace() || ",;:=".contains(letter);
    (first.eq_ignore_ascii_case(key) && rest.chars().next().is_none_or(is_gap))
        .then(|| rest.trim_matches(is_gap))
}

/// A piece of a file, fit for a message.
fn quoted(piece: &str) -> String {
    format!("{:?}", text::shortened(piece, 60))
}
