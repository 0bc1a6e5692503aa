//! The classic input and output.

pub mod input;
mod output;

use anyhow::Result;
use pathlab_core::{Format, Instance, Overlay, Written};

pub use self::output::{CLOSING_LINE, write_escape};
use crate::shared::{rank::Rank, writing::written};

pub const ALL: &[Format] =
    &[Format { kind: "ship", rank: Rank::Ship as u8, fit: input::fit, read: input::read }];

pub fn write(instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
    if !matches!(ending, "txt" | "in") {
        return Ok(None);
    }
    let no_route = "a ship file holds no route; `pathlab ship` prints it, and a picture shows it";
    Ok(Some(written(input::write(instances)?, [(!overlay.path.is_empty(), no_route)])))
}
