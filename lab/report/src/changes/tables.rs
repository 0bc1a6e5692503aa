//! A comparison's tables and charts.

use pathlab_core::text;
use pathlab_stats::{Metric, TimeChange, Verdict};

use super::Changes;
use crate::{
    charts::{Chart, SHOWN},
    draw::{ForestRow, Markers, forest},
    sentences,
    tables::{Cell, Table, TableBuilder, Tone},
    units,
};

impl Changes {
    pub(super) fn status_table(&self) -> Table {
        let mut table = TableBuilder::new(&self.comparison.status_changes, "the JSON");
        table.column("Problem", |row| Tone::Plain.cell(&row.problem));
        table.column("Algorithm", |row| Tone::Name.cell(&row.algorithm));
        table.column("Was", |row| Tone::Plain.cell(row.old.map_or("absent", |old| old.name())));
        table.column("Is", |row| if row.new_failure { Tone::Bad } else { Tone::Plain }.cell(row.new.name()));
        table.number("Rows", units::whole, |row| Some(row.rows as f64));
        table.column("Verdict", |row| Tone::Bad.cell(if row.new_failure { "new failure" } else { "" }));
        table.column("First on", |row| Tone::Prose.cell(row.examples.first().map_or("", String::as_str)));
        table.table
    }

    pub(super) fn same_failures_table(&self) -> Table {
        let mut table = TableBuilder::new(&self.comparison.same_failures, "the JSON");
        table.column("Problem", |row| Tone::Plain.cell(&row.problem));
        table.column("Algorithm", |row| Tone::Name.cell(&row.algorithm));
        table.column("Status", |row| {
            if row.new.is_fault() { Tone::Bad } else { Tone::Warning }.cell(row.new.name())
        });
        table.number("Rows", units::whole, |row| Some(row.rows as f64));
        table.column("First on", |row| Tone::Prose.cell(row.examples.first().map_or("", String::as_str)));
        table.table
    }

    pub(super) fn time_heading(&self) -> &'static str {
        let has =
            |is_time| self.comparison.time_changes.iter().any(|change| change.new_ns.is_some() == is_time);
        match (has(true), has(false)) {
            (_, false) => "Changes in time",
            (false, true) => "Changes in score",
            (true, true) => "Changes in time and score",
        }
    }

    /// Significant changes come first, the worst at the top.
    pub(super) fn time_table(&self) -> Table {
        let mut rows: Vec<&TimeChange> = self.comparison.time_changes.iter().collect();
        let is_close = |row: &TimeChange| row.ratio.verdict == Verdict::TooCloseToCall;
        rows.sort_by(|a, b| is_close(a).cmp(&is_close(b)).then(b.ratio.ratio.total_cmp(&a.ratio.ratio)));
        let mut table = TableBuilder::new(&rows, "the JSON");
        table.column("Case", |row| Tone::Plain.cell(sentences::title(&row.key, &row.label)));
        table.column("Algorithm", |row| Tone::Name.cell(&row.algorithm));
        table.number("Old", text::duration, |row| row.old_ns);
        table.number("New", text::duration, |row| row.new_ns);
        table.number("Old score", |score| units::of_metric(Metric::Score, score), |row| row.old_score);
        table.number("New score", |score| units::of_metric(Metric::Score, score), |row| row.new_score);
        table.number("Ratio", units::factor, |row| Some(row.ratio.ratio));
        table.interval(|row| Some(row.ratio));
        table.column("Verdict", |row| verdict(row));
        table.is_detail = true;
        table.number("Instances", units::whole, |row| Some(row.ratio.instances as f64));
        table.table
    }

    pub(super) fn charts(&self) -> (Vec<Chart>, Markers) {
        let groups = || self.comparison.time_changes.chunk_by(|a, b| a.key == b.key);
        let markers = Markers::assign(
            groups().map(|changes| changes.iter().map(|change| &*change.algorithm).collect()),
        );
        let chart = |changes: &[TimeChange]| {
            let rows = changes.iter().map(|TimeChange { algorithm: name, ratio, .. }| ForestRow {
                name,
                note: String::new(),
                ratio: ratio.ratio,
                interval: [ratio.low, ratio.high],
            });
            let mut rows: Vec<ForestRow> = rows.collect();
            rows.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
            let canvas = forest(
                &rows[..rows.len().min(SHOWN)],
                &markers,
                if changes[0].new_ns.is_some() { "new time over old" } else { "new score over old" },
            );
            let title = sentences::title(&changes[0].key, &changes[0].label);
            Chart::new("change", &title, "Further right is worse. Whiskers are 95% intervals.", canvas)
        };
        (groups().map(chart).collect(), markers)
    }
}

fn verdict(change: &TimeChange) -> Cell {
    match change.ratio.verdict {
        _ if change.doubted => Tone::Warning.cell(change.ratio.words() + ", times in doubt"),
        Verdict::Faster | Verdict::Better | Verdict::SolvedMore => Tone::Good.cell(change.ratio.words()),
        Verdict::Slower | Verdict::Worse | Verdict::SolvedFewer => Tone::Bad.cell(change.ratio.words()),
        Verdict::TooCloseToCall => Tone::Plain.cell(change.ratio.words()),
    }
}
