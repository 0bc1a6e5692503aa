//! A run, read and ranked.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use pathlab_core::text;
use pathlab_results::{Exhibit, Manifest, Row, RunFolder};
use pathlab_stats::{Ranking, Run, RunBuilder, rank};

use crate::{Options, draw::Looks};

pub struct Study {
    pub manifest: Manifest,
    pub run: Run,
    /// One for each of the run's contests.
    pub rankings: Vec<Ranking>,
    pub exhibits: Vec<Exhibit>,
    /// The rows that `--only` left out.
    pub omitted_rows: usize,
}

impl Study {
    /// Shows each row that it takes to `each`, and keeps none.
    pub fn read(
        folder: &RunFolder,
        options: &Options,
        each: &mut dyn FnMut(&Row) -> Result<()>,
    ) -> Result<Self> {
        let manifest = named_manifest(folder)?;
        let is_wanted = |algorithm: &str| {
            options.only.is_empty()
                || options.baselines.iter().any(|baseline| baseline == algorithm)
                || options.only.iter().any(|name| names(algorithm).contains(&name.as_str()))
        };
        let (mut builder, mut algorithms, mut omitted_rows) = (RunBuilder::default(), BTreeSet::new(), 0);
        folder.for_each_row(|row| {
            if is_wanted(&row.algorithm) {
                builder.add(&row);
                each(&row)?;
            } else {
                omitted_rows += 1;
            }
            algorithms.insert(row.algorithm);
            Ok(())
        })?;
        let known: BTreeSet<&str> = algorithms.iter().flat_map(|algorithm| names(algorithm)).collect();
        for name in &options.only {
            ensure!(known.contains(name.as_str()), text::unknown("algorithm", name, &known));
        }
        for name in &options.baselines {
            ensure!(algorithms.contains(name), text::unknown("baseline", name, &algorithms));
        }

        let mut exhibits = folder.exhibits()?;
        exhibits.retain_mut(|exhibit| match exhibit {
            Exhibit::Failure { algorithm, .. } | Exhibit::Gallery { generator: algorithm, .. } => {
                is_wanted(algorithm)
            }
            Exhibit::Player { replays, .. } => {
                replays.retain(|replay| is_wanted(&replay.algorithm));
                !replays.is_empty()
            }
            Exhibit::Sample { .. } => true,
            Exhibit::Unknown => false,
        });
        let run = builder.finish();
        let rankings =
            run.contests.iter().map(|contest| rank(&run, &manifest, contest, &options.baselines)).collect();
        Ok(Self { manifest, run, rankings, exhibits, omitted_rows })
    }

    pub fn looks(&self) -> Looks {
        let fields = self.rankings.iter().map(|ranking| {
            let runners = ranking.standings.iter().filter(|standing| standing.attempted > 0);
            runners.map(|standing| standing.algorithm.as_str()).collect()
        });
        Looks::assign(&fields.collect::<Vec<_>>())
    }

    pub fn faults(&self) -> usize {
        self.run.fault_count() + self.manifest.refused.len()
    }
}

/// What `--only` may call `label:name[parameters]`.
fn names(algorithm: &str) -> [&str; 3] {
    let unswept = algorithm.split('[').next().unwrap_or(algorithm);
    [algorithm, unswept, unswept.split_once(':').map_or(unswept, |(_, name)| name)]
}

/// A run that has no name takes its folder's.
pub fn named_manifest(folder: &RunFolder) -> Result<Manifest> {
    let mut manifest = folder.manifest()?;
    if manifest.name.is_empty() {
        let path = folder.path().canonicalize().unwrap_or_default();
        manifest.name = path.file_name().map_or("run".into(), |name| name.to_string_lossy().into_owned());
    }
    Ok(manifest)
}
