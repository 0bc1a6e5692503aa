//! `pathlab compare`

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use pathlab_core::files;
use pathlab_report::Changes;
use pathlab_results::RunFolder;

use crate::{Exit, common::print};

/// Compare two runs, and show which algorithms became faster, slower or wrong
///
/// It also writes compare.html, compare.md, compare.json, and compare.xml for JUnit.
#[derive(clap::Args)]
pub struct Args {
    /// The folder of the earlier run
    #[arg(value_name = "OLD_DIR")]
    old: PathBuf,
    /// The folder of the later run
    #[arg(value_name = "NEW_DIR")]
    new: PathBuf,
    /// Exit with 1 on a significant slowdown of over this much, on a new failure, or if an algorithm is missing
    #[arg(long, value_name = "PERCENT", value_parser = percentage, allow_negative_numbers = true)]
    fail_slower: Option<f64>,
    /// Compare only these algorithms
    #[arg(long, value_name = "NAME,...")]
    only: Vec<String>,
    /// Print Markdown instead of a table
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Write the files into this folder instead of NEW_DIR
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let (old, new) = (RunFolder::open(&args.old)?, RunFolder::open(&args.new)?);
    let changes = Changes::between(&old, &new, &super::report::names(&args.only), args.fail_slower)?;
    ensure!(
        args.fail_slower.is_none() || !changes.has_nothing_to_judge(),
        "{} and {} have no algorithm and instance in common, so --fail-slower has nothing to judge",
        args.old.display(),
        args.new.display()
    );
    let text = match (args.markdown, args.json) {
        (true, _) => changes.markdown(),
        (_, true) => changes.json()?,
        _ => changes.terminal(),
    };
    finish(&changes, text, args.out.as_deref().unwrap_or(new.path()), args.out.is_some())
}

/// Prints `text`, writes the comparison's files, and gives the exit code.
pub(super) fn finish(changes: &Changes, text: String, folder: &Path, must_write: bool) -> Result<Exit> {
    let written = write(changes, folder);
    // A reader that stops early, such as `head`, must not open the gate.
    if let Err(error) = print::out(text) {
        ensure!(error.kind() == io::ErrorKind::BrokenPipe, error);
    }
    match written {
        Ok(page) => print::note(format_args!("the comparison is {}", page.display())),
        // Runs are often kept where they cannot be written to.
        Err(error) if !must_write => {
            print::warning(format_args!("{error:#}; choose another folder with --out"))
        }
        Err(error) => return Err(error),
    }
    Ok(Exit::faulty_if(changes.fails_gate()))
}

fn write(changes: &Changes, folder: &Path) -> Result<PathBuf> {
    let page = folder.join("compare.html");
    files::replace(&page, changes.page()?.as_bytes())?;
    files::replace(&folder.join("compare.md"), changes.markdown().as_bytes())?;
    files::replace(&folder.join("compare.json"), changes.json()?.as_bytes())?;
    files::replace(&folder.join("compare.xml"), changes.junit().as_bytes())?;
    Ok(page)
}

pub(super) fn percentage(text: &str) -> Result<f64> {
    let percent = text.trim_end_matches('%').parse().unwrap_or(f64::NAN);
    ensure!((0.0..f64::INFINITY).contains(&percent), "give a percentage of 0 or more, such as 5");
    Ok(percent)
}
