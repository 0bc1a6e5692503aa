//! `pathlab plugin`

mod list;

use anyhow::Result;

use crate::Exit;

/// List, start, test and install plugins
#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::List(args) => list::run(args),
    }
}
