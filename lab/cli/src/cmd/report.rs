//! `pathlab report`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pathlab_report::Options;
use pathlab_results::RunFolder;

use crate::{Exit, common::print};

/// Rebuild a run's report from its results; no plugin is needed
#[derive(clap::Args)]
pub struct Args {
    /// The folder that `pathlab run` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Report only on these algorithms, and show nothing of the others
    #[arg(long, value_name = "NAME,...")]
    only: Vec<String>,
    /// Give ratios against this algorithm. If you name several, each ranking uses the first that it has
    #[arg(long, value_name = "NAME,...")]
    baseline: Vec<String>,
    /// Write into this folder instead of the run's
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write each chart as PNG too, at 300 dots an inch
    #[arg(long)]
    png: bool,
    /// Write each chart as PDF too
    #[arg(long)]
    pdf: bool,
    /// The width of the charts' files, in mm, cm, in, pt or px (of a PNG) [default: 85mm]
    #[arg(long, value_name = "LENGTH", value_parser = millimetres)]
    width: Option<f64>,
    /// Write the tables as LaTeX too, into tables/
    #[arg(long)]
    latex: bool,
    /// Print every ranking, however long the output gets
    #[arg(long)]
    full: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let Args { folder, only, baseline, out, png, pdf, width, latex, full } = args;
    let (only, baselines) = (names(&only), names(&baseline));
    let options =
        Options { only, baselines, out, png, pdf, width_mm: width, latex, full, ..Options::default() };
    write(&folder, &options)
}

/// Writes a folder's report, and prints its rankings, its failures and its path.
pub(super) fn write(folder: &Path, options: &Options) -> Result<Exit> {
    let options = Options { problems: Some(pathlab_problems::ALL), ..options.clone() };
    let folder = RunFolder::open(folder)?;
    let written = pathlab_report::write(&folder, &options)?;
    folder.warnings().iter().for_each(print::warning);
    // The exit code says what was found, even if nobody reads on.
    let charts = (options.png || options.pdf).then(|| format!("Charts: {}\n", written.charts.display()));
    let tables = options.latex.then(|| format!("Tables: {}\n", written.tables.display()));
    let _ = print::out(written.terminal + &charts.unwrap_or_default() + &tables.unwrap_or_default())
        .and_then(|()| print::line(format_args!("Report: {}", written.page.display())));
    Ok(Exit::faulty_if(written.faults > 0))
}

/// Splits at commas, but not at those of `name[a=1,b=2]`.
pub(super) fn names(lists: &[String]) -> Vec<String> {
    let mut is_inside = false;
    let mut is_between = |letter: char| {
        is_inside = letter == '[' || (is_inside && letter != ']');
        letter == ',' && !is_inside
    };
    let list = lists.join(",");
    list.split(&mut is_between).map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect()
}

fn millimetres(length: &str) -> Result<f64> {
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("pt", 25.4 / 72.0), ("px", 25.4 / 300.0)];
    let in_unit = units.iter().find_map(|&(unit, size)| Some((length.strip_suffix(unit)?, size)));
    let millimetres =
        in_unit.map_or(f64::NAN, |(number, size)| number.trim().parse().unwrap_or(f64::NAN) * size);
    ensure!(
        (20.0..=500.0).contains(&millimetres),
        "give a length from 20mm to 500mm, such as 85mm, 3.5in or 1200px"
    );
    Ok(millimetres)
}
