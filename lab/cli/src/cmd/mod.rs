//! The commands.

mod analyze;
mod compare;
mod convert;
mod gate;
mod generate;
mod grade;
mod manual;
mod merge;
mod play;
mod plugin;
mod repeat;
mod report;
mod run;
mod ship;
mod solve;
mod treasure;
mod worst_case;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::{Exit, common::stock};

/// A lab for maze and path-finding algorithms: it runs them, checks every answer, and ranks them.
/// To see what it does, try `pathlab run tour`. To write a solver, start with `pathlab plugin new`.
#[derive(Parser)]
#[command(name = "pathlab", version, max_term_width = 110, after_long_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The interpreter that runs Python plugins [default: the active virtual environment's, or python3]
    #[arg(long, global = true, value_name = "PATH", display_order = 100)]
    python: Option<std::path::PathBuf>,
    /// Run plugins and their builds in a sandbox, with no network and no access to your files
    #[arg(long, global = true, display_order = 101)]
    sandbox: bool,
    /// Let plugins in the sandbox read this file or folder too
    #[arg(long, global = true, value_name = "PATH", display_order = 102)]
    sandbox_read: Vec<std::path::PathBuf>,
}

const EXIT_CODES: &str = "Exit codes:
  0  Done. No path, a time-out, running out of memory and giving up are results.
  1  Done, but with a wrong answer, a crash, a plugin file that would not load,
     a regression or a missing shard.
  2  Bad usage or bad input, or a disk that cannot be written.
A run that a signal interrupts keeps what is done, and exits with 128 plus the signal's number.";

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Repeat(repeat::Args),
    Report(report::Args),
    Compare(compare::Args),
    Gate(gate::Args),
    Grade(grade::Args),
    Merge(merge::Args),
    Solve(solve::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Analyze(analyze::Args),
    WorstCase(worst_case::Args),
    Play(play::Args),
    Mouse(run::mouse::Args),
    Ship(ship::Args),
    #[command(subcommand)]
    Treasure(treasure::Command),
    #[command(subcommand)]
    Plugin(plugin::Command),
    /// Print the JSON Schema of scenario files
    Schema,
    /// Print a completion script for a shell
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual {
        folder: std::path::PathBuf,
    },
    /// Serve the pathlab that started this process
    #[command(hide = true)]
    Worker,
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        if let Some(python) = &self.python {
            // SAFETY: the program still has one thread. The game and a cluster's jobs inherit the variable.
            unsafe { std::env::set_var(pathlab_host::PYTHON_VARIABLE, python) };
        }
        if self.sandbox {
            // SAFETY: as above.
            unsafe { std::env::set_var(pathlab_host::SANDBOX_VARIABLE, "1") };
        }
        if !self.sandbox_read.is_empty() {
            let real = |path: &std::path::PathBuf| {
                path.canonicalize().with_context(|| format!("--sandbox-read {}", path.display()))
            };
            let paths =
                std::env::join_paths(self.sandbox_read.iter().map(real).collect::<Result<Vec<_>>>()?)?;
            // SAFETY: as above.
            unsafe { std::env::set_var(pathlab_host::SANDBOX_READ_VARIABLE, paths) };
        }
        match self.command {
            Command::Run(args) => run::run(args),
            Command::Repeat(args) => repeat::run(args),
            Command::Report(args) => report::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Gate(args) => gate::run(args),
            Command::Grade(args) => grade::run(args),
            Command::Merge(args) => merge::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Generate(args) => generate::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Analyze(args) => analyze::run(args),
            Command::WorstCase(args) => worst_case::run(args),
            Command::Play(args) => play::run(args),
            Command::Mouse(args) => run::mouse::run(args),
            Command::Ship(args) => ship::run(args),
            Command::Treasure(command) => treasure::run(command),
            Command::Plugin(command) => plugin::run(command),
            Command::Schema => manual::schema(),
            Command::Completions { shell } => manual::completions(shell),
            Command::Manual { folder } => manual::pages(&folder),
            Command::Worker => Ok(pathlab_host::serve(stock::BUILT_IN).map(|()| Exit::Done)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::Cli;

    #[test]
    fn the_flags_are_consistent() {
        Cli::command().debug_assert();
    }

    fn promised_lines() -> impl Iterator<Item = &'static str> {
        let files = [
            include_str!("../../tests/fixtures/promised/commands.txt"),
            include_str!("../../tests/fixtures/promised-2/commands.txt"),
        ];
        files.into_iter().flat_map(str::lines)
    }

    /// This fails if a command, a flag or a value goes, and if a new flag is required or a new conflict made.
    #[test]
    fn every_promised_command_line_is_still_understood() {
        for line in promised_lines() {
            if let Err(error) = Cli::try_parse_from(line.split(' ')) {
                assert!(
                    !error.use_stderr(),
                    "{line}
{error}"
                );
            }
        }
    }

    fn assert_promised(command: &clap::Command, start: &str) {
        let lines = promised_lines().filter(|line| line.starts_with(start));
        let words = Vec::from_iter(lines.flat_map(|line| line.split([' ', '='])));
        assert!(!words.is_empty(), "add a line with `{start}` to the latest commands.txt");
        for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert!(
                words.contains(&&*format!("--{flag}")),
                "add a line with `{start} --{flag}` to the latest commands.txt"
            );
        }
        for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set()) {
            assert_promised(inner, &format!("{start} {}", inner.get_name()));
        }
    }

    #[test]
    fn every_command_and_flag_is_in_a_promised_command_line() {
        assert_promised(&Cli::command(), "pathlab");
    }
}
