//! Each chart as a file of its own, in `charts/`.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use pathlab_core::{files, picture};

use crate::{Options, charts::Chart};

/// One column of a paper.
const COLUMN_MILLIMETRES: f64 = 85.0;
const PNG_DOTS_PER_INCH: f64 = 300.0;
/// What an SVG's millimetres are turned into.
const SVG_DOTS_PER_INCH: f32 = 96.0;

/// `earlier` names the charts of the report that this one replaces. Those of their files that no longer hold go.
pub fn write(folder: &Path, charts: &[&Chart], earlier: &[String], options: &Options) -> Result<()> {
    let millimetres = options.width_mm.unwrap_or(COLUMN_MILLIMETRES);
    let file = |name: &str, ending: &str| folder.join(format!("{name}.{ending}"));
    let remove = |name: &str| ["svg", "png", "pdf"].map(|ending| fs::remove_file(file(name, ending)).ok());
    let is_ours =
        |name: &&String| name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-');
    for name in earlier.iter().filter(is_ours).filter(|&name| charts.iter().all(|chart| chart.name != *name))
    {
        remove(name);
    }
    for chart in charts {
        let (name, svg) = (&chart.name, chart.svg(millimetres));
        if !fs::read(file(name, "svg")).is_ok_and(|old| old == svg.as_bytes()) {
            remove(name);
            files::replace(&file(name, "svg"), svg.as_bytes())?;
        }
        if options.png {
            let pixels = (millimetres / 25.4 * PNG_DOTS_PER_INCH).round() as u32;
            files::replace(&file(name, "png"), &picture::png(&svg, pixels)?)?;
        }
        if options.pdf {
            let page = svg2pdf::PageOptions { dpi: SVG_DOTS_PER_INCH };
            let pdf = svg2pdf::to_pdf(&picture::parse(&svg)?, svg2pdf::ConversionOptions::default(), page);
            files::replace(&file(name, "pdf"), &pdf.map_err(|error| anyhow!("{name}.pdf: {error}"))?)?;
        }
    }
    Ok(())
}
