//! Internal to pathlab: results in, charts and pages out. It knows no problem by name.
//!
//! A run is read once into a `Study`. `words`, `tables` and `charts` say what is in it, and `page`, `export` and
//! `terminal` lay that out.

mod export;
mod page;
mod study;
mod tables;
mod terminal;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use pathlab_core::files;
use pathlab_results::RunFolder;

pub use self::page::player_page;
use self::study::Study;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The algorithms to report on; all of them if there are none.
    pub only: Vec<String>,
    /// Each ranking's ratios are against the first of these that it has, or else against its pick.
    pub baselines: Vec<String>,
    /// Where to write, if not into the run's folder.
    pub out: Option<PathBuf>,
}

pub struct Written {
    pub page: PathBuf,
    /// The rankings and every failure, ready to print.
    pub terminal: String,
    /// The wrong and crashed rows, and the plugin files that would not load.
    pub faults: usize,
}

/// Writes the page and the exports.
pub fn write(folder: &RunFolder, options: &Options) -> Result<Written> {
    let out = options.out.as_deref().unwrap_or(folder.path());
    let study =
        export::csv::write_while(&out.join("results.csv"), |each| Study::read(folder, options, each))?;
    files::replace(&out.join("summary.json"), export::summary::json(&study, &[])?.as_bytes())?;
    files::replace(&out.join("summary.md"), export::markdown::summary(&study).as_bytes())?;
    let page = out.join("report.html");
    files::replace(&page, page::report(&study)?.as_bytes())?;
    Ok(Written { page, terminal: terminal::report(&study), faults: study.faults() })
}
