//! A comparison's tables and charts.

use pathlab_core::text;
use pathlab_stats::{StatusChange, TimeChange, Verdict};

use super::Changes;
use crate::{
    charts::{Chart, SHOWN},
    draw::{Looks, Tree, forest},
    tables::{Cell, Table, Tone, first_rows},
    words::{self, units},
};

impl Changes {
    pub(crate) fn status_table(&self) -> Table {
        let mut table = Table::default();
        let rows = first_rows(&mut table, &self.comparison.status_changes, "the JSON");
        let each = |cell: fn(&StatusChange) -> Cell| rows.iter().map(cell);
        table.column("Problem", each(|row| Cell::words(&row.problem, Tone::Plain)));
        table.column("Algorithm", each(|row| Cell::words(&row.algorithm, Tone::Name)));
        table.column("Was", each(|row| Cell::words(row.old.map_or("absent", |old| old.name()), Tone::Plain)));
        table.column(
            "Is",
            each(|row| Cell::words(row.new.name(), if row.new_failure { Tone::Bad } else { Tone::Plain })),
        );
        table.column("Rows", each(|row| Cell::number(Some(row.rows as f64), units::whole)));
        table.column(
            "Verdict",
            each(|row| Cell::words(if row.new_failure { "new failure" } else { "" }, Tone::Bad)),
        );
        table.column(
            "First on",
            each(|row| Cell::words(row.examples.first().map_or("", String::as_str), Tone::Prose)),
        );
        table
    }

    /// Clear changes come first, the worst at the top.
    pub(crate) fn time_table(&self) -> Table {
        let mut rows: Vec<&TimeChange> = self.comparison.time_changes.iter().collect();
        let is_close = |row: &TimeChange| row.ratio.verdict == Verdict::TooCloseToCall;
        rows.sort_by(|a, b| is_close(a).cmp(&is_close(b)).then(b.ratio.ratio.total_cmp(&a.ratio.ratio)));
        let mut table = Table::default();
        let rows = first_rows(&mut table, &rows, "the JSON");
        let each = |cell: fn(&TimeChange) -> Cell| rows.iter().map(move |row| cell(row));
        table.column("Case", each(|row| Cell::words(words::title(&row.key, &row.label), Tone::Plain)));
        table.column("Algorithm", each(|row| Cell::words(&row.algorithm, Tone::Name)));
        table.column("Old", each(|row| Cell::number(Some(row.old_ns), text::duration)));
        table.column("New", each(|row| Cell::number(Some(row.new_ns), text::duration)));
        table.column("Ratio", each(|row| Cell::number(Some(row.ratio.ratio), units::factor)));
        table.column("95% interval", each(|row| Cell::interval(&row.ratio)));
        table.column("Verdict", each(verdict));
        table.detail("Instances", each(|row| Cell::number(Some(row.ratio.instances as f64), units::whole)));
        table
    }

    fn contests(&self) -> impl Iterator<Item = &[TimeChange]> {
        self.comparison.time_changes.chunk_by(|a, b| a.key == b.key)
    }

    pub(crate) fn looks(&self) -> Looks {
        let fields =
            self.contests().map(|changes| changes.iter().map(|change| change.algorithm.as_str()).collect());
        let troubled =
            self.comparison.status_changes.iter().map(|change| change.algorithm.as_str()).collect();
        Looks::assign(&fields.chain([troubled]).collect::<Vec<_>>())
    }

    pub(crate) fn charts(&self, looks: &Looks) -> Vec<Chart> {
        let chart = |changes: &[TimeChange]| {
            let trees = changes.iter().map(|TimeChange { algorithm: name, ratio, .. }| Tree {
                name,
                look: looks.of(name),
                note: String::new(),
                ratio: ratio.ratio,
                interval: Some((ratio.low, ratio.high)),
            });
            let mut trees: Vec<Tree> = trees.collect();
            trees.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
            trees.truncate(SHOWN);
            let caption = "Further right is slower. Whiskers are 95% intervals.";
            let chart = Chart::new("change", "Change in time", caption, forest(&trees, "new time over old"));
            chart.about(&words::title(&changes[0].key, &changes[0].label))
        };
        self.contests().map(chart).collect()
    }
}

fn verdict(change: &TimeChange) -> Cell {
    let tone = match change.ratio.verdict {
        _ if change.doubted => Tone::Caution,
        Verdict::Faster | Verdict::SolvedMore => Tone::Good,
        Verdict::Slower | Verdict::SolvedFewer => Tone::Bad,
        Verdict::TooCloseToCall => Tone::Plain,
    };
    Cell::words(
        format!("{}{}", change.ratio.words(), if change.doubted { ", times in doubt" } else { "" }),
        tone,
    )
}
