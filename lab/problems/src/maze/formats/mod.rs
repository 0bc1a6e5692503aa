//! The files that hold mazes.

mod own;

use anyhow::{Context, Result, ensure};
use pathlab_core::{Format, Instance, Overlay, Written};

use super::model::Maze;
use crate::rank::Rank;

pub const ALL: &[Format] =
    &[Format { kind: "pathlab-maze", rank: Rank::OwnFormat as u8, fit: own::fit, read: own::read }];

pub fn write(instances: &[Instance], ending: &str, _overlay: &Overlay) -> Result<Option<Written>> {
    ensure!(instances.len() == 1, "a file holds one maze, not {}", instances.len());
    let instance = &instances[0];
    let maze: &Maze =
        (&*instance.board as &dyn std::any::Any).downcast_ref().context("this is not a maze")?;
    Ok(match ending {
        "maze" => Some(Written { bytes: own::write(maze, instance)?, warnings: Vec::new() }),
        _ => None,
    })
}
