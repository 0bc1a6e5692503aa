//! Internal to pathlab: results in, charts and pages out. It knows problems only by their rows.
//!
//! A run is read once into a `Study`. `words`, `tables` and `charts` say what is in it, and `page`, `export` and
//! `terminal` lay that out. [`Changes`] does the same for two runs.

mod changes;
mod charts;
mod draw;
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

pub use self::{changes::Changes, page::player_page};
use self::{charts::Charts, study::Study};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The algorithms to report on; all of them if there are none.
    pub only: Vec<String>,
    /// Each ranking's ratios are against the first of these that it has, or else against its pick.
    pub baselines: Vec<String>,
    /// Where to write, if not into the run's folder.
    pub out: Option<PathBuf>,
    /// Whether to write each chart in these forms too, besides SVG.
    pub png: bool,
    pub pdf: bool,
    /// The width of the charts' files, if not 85 mm.
    pub width_mm: Option<f64>,
}

pub struct Written {
    pub page: PathBuf,
    /// The folder of the charts' files.
    pub charts: PathBuf,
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
    let looks = study.looks();
    let charts = Charts::of(&study, &looks);
    let (page, summary, all_charts) = (out.join("report.html"), out.join("summary.json"), charts.all());
    let figures = out.join("charts");
    files::replace(&page, page::report(&study, &looks, &charts)?.as_bytes())?;
    export::figures::write(&figures, &all_charts, &export::summary::charts(&summary), options)?;
    let names: Vec<&str> = all_charts.iter().map(|chart| chart.name.as_str()).collect();
    files::replace(&summary, export::summary::json(&study, &names)?.as_bytes())?;
    files::replace(&out.join("summary.md"), export::markdown::summary(&study).as_bytes())?;
    Ok(Written { page, charts: figures, terminal: terminal::report(&study), faults: study.faults() })
}
