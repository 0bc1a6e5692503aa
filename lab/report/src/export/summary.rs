//! `summary.json`: the rankings and verdicts, for scripts. `docs/reports.md` lists its fields.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use pathlab_results::{Refusal, Status};
use pathlab_stats::{Incident, Ranking};
use serde::{Deserialize, Serialize};

use crate::{study::Study, words};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Summary<'a> {
    format: u32,
    name: &'a str,
    rows: usize,
    statuses: &'a BTreeMap<Status, usize>,
    faults: usize,
    warnings: Vec<String>,
    refused: &'a [Refusal],
    incidents: &'a [Incident],
    rankings: &'a [Ranking],
    charts: &'a [&'a str],
}

pub fn json(study: &Study, charts: &[&str]) -> Result<String> {
    let summary = Summary {
        format: FORMAT,
        name: &study.manifest.name,
        rows: study.run.row_count(),
        statuses: &study.run.statuses,
        faults: study.faults(),
        warnings: words::cautions(study),
        refused: &study.manifest.refused,
        incidents: &study.run.incidents,
        rankings: &study.rankings,
        charts,
    };
    Ok(serde_json::to_string_pretty(&summary)? + "\n")
}

/// The charts that an earlier summary lists, if it can be read.
pub fn charts(path: &Path) -> Vec<String> {
    #[derive(Deserialize)]
    struct Earlier {
        charts: Vec<String>,
    }
    let earlier = std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice::<Earlier>(&bytes).ok());
    earlier.map(|earlier| earlier.charts).unwrap_or_default()
}
