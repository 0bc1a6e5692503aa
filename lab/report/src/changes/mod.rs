//! What `pathlab compare` says of two runs.

mod junit;
mod sentences;
mod tables;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use minijinja::context;
use pathlab_core::{Role, text};
use pathlab_results::{Manifest, Refusal, RunFolder};
use pathlab_stats::{Comparison, MissingAlgorithm, Run, RunBuilder, TimeChange, compare, compare_builds};
use serde::Serialize;
use serde_json::json;

use crate::{
    document::{self, Block},
    export::json::Merged,
    page,
    ranked_run::named_manifest,
    tables::provenance,
};

const FORMAT: u32 = 1;

pub struct Changes {
    old: Side,
    new: Side,
    comparison: Comparison,
    /// The percentage of `--fail-slower`.
    fail_slower: Option<f64>,
    /// Whether the two sides are builds that were measured together.
    is_one_run: bool,
}

/// One of the two runs.
#[derive(Serialize)]
struct Side {
    folder: String,
    name: String,
    started: Option<String>,
    machines: BTreeSet<String>,
    #[serde(skip)]
    manifest: Manifest,
}

impl Side {
    fn of(folder: &RunFolder) -> Result<Self> {
        let mut manifest = named_manifest(folder)?;
        manifest.warnings.extend(folder.warnings());
        Ok(Self {
            folder: folder.path().display().to_string(),
            name: manifest.name.clone(),
            started: manifest.invocations.first().map(|first| first.started.clone()),
            machines: manifest.invocations.iter().map(|one| provenance::machine(&one.machine)).collect(),
            manifest,
        })
    }

    fn machine_ids(&self) -> BTreeSet<(&String, &String)> {
        self.manifest.invocations.iter().map(|one| (&one.machine.id, &one.machine.cpu)).collect()
    }
}

impl Changes {
    /// Compares two runs: all their algorithms, or `only` those that are named.
    pub fn between(
        old: &RunFolder,
        new: &RunFolder,
        only: &[String],
        fail_slower: Option<f64>,
    ) -> Result<Self> {
        let mut known = BTreeSet::new();
        let mut read = |folder: &RunFolder| -> Result<Run> {
            let mut builder = RunBuilder::default();
            folder.for_each_row(|row| {
                if only.is_empty() || only.iter().any(|name| row.id().matches(name)) {
                    builder.add(&row);
                }
                known.insert(row.id());
                Ok(())
            })?;
            Ok(builder.finish())
        };
        let comparison = compare(&read(old)?, &read(new)?);
        for name in only {
            let names = known.iter().map(ToString::to_string);
            ensure!(known.iter().any(|id| id.matches(name)), text::unknown("algorithm", name, names));
        }
        Ok(Self { old: Side::of(old)?, new: Side::of(new)?, comparison, fail_slower, is_one_run: false })
    }

    /// Compares the builds that one run has under the labels `old` and `new`.
    pub fn between_builds(folder: &RunFolder, fail_slower: Option<f64>) -> Result<Self> {
        let comparison = compare_builds(folder)?;
        let old = Side { manifest: Manifest { finished: true, ..Manifest::default() }, ..Side::of(folder)? };
        Ok(Self { old, new: Side::of(folder)?, comparison, fail_slower, is_one_run: true })
    }

    /// Notes an algorithm that only the old build has, though it may have no rows that would show that.
    pub fn add_missing(&mut self, problem: &str, role: Role, algorithm: String) {
        let gone = MissingAlgorithm { problem: problem.into(), role, algorithm };
        if !self.comparison.missing.contains(&gone) {
            self.comparison.missing.push(gone);
        }
    }

    fn has_same_machines(&self) -> bool {
        self.is_one_run || self.old.machine_ids() == self.new.machine_ids()
    }

    /// Whether `--fail-slower` was given, and the new run is worse.
    pub fn fails_gate(&self) -> bool {
        self.fail_slower.is_some() && self.is_worse()
    }

    pub fn has_nothing_to_judge(&self) -> bool {
        self.comparison.shared_rows == 0 && !self.is_worse()
    }

    pub fn terminal(&self) -> String {
        document::terminal(self.tables().chain([self.remarks(), Block::Headline(self.headline())]))
    }

    pub fn markdown(&self) -> String {
        document::markdown(
            &self.title(),
            [Block::Headline(self.headline()), self.remarks()].into_iter().chain(self.tables()),
        )
    }

    fn remarks(&self) -> Block {
        Block::Lines([self.warnings(), self.findings()].concat())
    }

    fn tables(&self) -> impl Iterator<Item = Block> {
        let tables = [
            ("Changes in status", self.status_table()),
            ("Failures in both", self.same_failures_table()),
            (self.time_heading(), self.time_table()),
        ];
        let tables = tables.into_iter().filter(|(_, table)| table.rows > 0);
        tables.flat_map(|(heading, table)| [Block::Heading(heading.into()), Block::Table(table)])
    }

    pub fn json(&self) -> Result<String> {
        let first = json!({
            "format": FORMAT,
            "old": self.old,
            "new": self.new,
            "fail_slower": self.fail_slower,
            "failed": self.fails_gate(),
            "same_machines": self.has_same_machines(),
            "warnings": self.warnings(),
            "newly_refused": Vec::from_iter(self.newly_refused()),
        });
        Ok(serde_json::to_string_pretty(&Merged { first, second: &self.comparison })? + "\n")
    }

    pub fn page(&self) -> Result<String> {
        let (charts, markers) = self.charts();
        let values = context! {
            title => self.title(),
            headline => self.headline(),
            is_bad => self.is_worse(),
            findings => self.findings(),
            warnings => self.warnings(),
            charts,
            statuses => self.status_table(),
            same_failures => self.same_failures_table(),
            is_one_run => self.is_one_run,
            time_heading => self.time_heading(),
            times => self.time_table(),
            sides => [&self.old, &self.new],
        };
        page::render("compare.html", &markers, values)
    }

    fn title(&self) -> String {
        if self.is_one_run {
            format!("{}: new build against old", self.new.name)
        } else {
            format!("{} against {}", self.new.folder, self.old.folder)
        }
    }

    fn is_worse(&self) -> bool {
        self.new_failures() > 0 || !self.comparison.missing.is_empty() || self.slowdowns().next().is_some()
    }

    fn new_failures(&self) -> usize {
        let changes = self.comparison.status_changes.iter().filter(|change| change.new_failure);
        changes.map(|change| change.rows).sum::<usize>() + self.newly_refused().count()
    }

    /// The significant slowdowns that are over the percentage of `--fail-slower`.
    fn slowdowns(&self) -> impl Iterator<Item = &TimeChange> {
        let percent = self.fail_slower.unwrap_or(0.0);
        self.comparison.time_changes.iter().filter(move |change| change.is_worse_by(percent))
    }

    fn newly_refused(&self) -> impl Iterator<Item = &Refusal> {
        // The two runs may have been made in different checkouts.
        let name = |refusal: &Refusal| refusal.file.rsplit('/').next().map(str::to_owned);
        let is_old = move |new: &Refusal| self.old.manifest.refused.iter().any(|old| name(old) == name(new));
        self.new.manifest.refused.iter().filter(move |refusal| !is_old(refusal))
    }
}
