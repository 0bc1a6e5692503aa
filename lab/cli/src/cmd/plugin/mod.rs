//! `pathlab plugin`

mod check;
mod check_report;
mod install;
mod list;
mod new;
mod show_failure;
mod shrink;

use anyhow::Result;
use signal_hook::consts::SIGPIPE;

use crate::{Exit, common::print};

/// List, create, test and install plugins, which hold your own algorithms
#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    New(new::Args),
    Check(check::Args),
    Shrink(shrink::Args),
    Add(install::Add),
    Remove(install::Remove),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::List(args) => list::run(args),
        Command::New(args) => new::run(args),
        Command::Check(args) => match check::run(args) {
            // A reader that stops early, such as `head`, must not make a plugin pass.
            Err(error) if print::is_closed_pipe(&error) => Ok(Exit::Interrupted(SIGPIPE as u8)),
            ended => ended,
        },
        Command::Shrink(args) => shrink::run(args),
        Command::Add(args) => install::add(args),
        Command::Remove(args) => install::remove(args),
    }
}
