//! The table of one contest.

use std::collections::{BTreeMap, BTreeSet};

use pathlab_core::{Role, text};
use pathlab_results::Status;
use pathlab_stats::{ContestKey, FORKS, Figures, Moments, Ranking, Standing, Verdict};

use super::{Cell, Table, Tone, first_rows};
use crate::words::{self, units};

/// The most columns of counters, and of texture.
const KEY_LIMIT: usize = 8;

pub fn ranking(ranking: &Ranking) -> Table {
    let (unsupported, all): (Vec<&Standing>, Vec<_>) =
        ranking.standings.iter().partition(|row| row.attempted == 0);
    let mut table = Table::default();
    let rows = Rows(first_rows(&mut table, &all, "summary.json"));
    add_standing(&mut table, &rows, ranking);
    add_costs(&mut table, &rows, &ranking.key);
    add_texture(&mut table, &rows);
    for key in rows.keys(|figures| &figures.counters).into_iter().take(KEY_LIMIT) {
        let cells = rows.figure(|figures| figures.counters.get(key)?.mean(), units::whole);
        table.detail(format!("{} †", text::shortened(&words::heading(key), 30)), cells);
    }

    if rows.0.iter().any(|row| row.figures.is_some() && !row.comparable) {
        table
            .notes
            .push("A time in brackets covers fewer instances than the others; go by its ratio.".into());
    }
    if !unsupported.is_empty() {
        let names: Vec<&str> = unsupported.iter().map(|row| row.algorithm.as_str()).collect();
        table.notes.push(format!("Not supported by {}.", words::listed(&names)));
    }
    table
}

/// Makes the cells of a column.
struct Rows<'a>(&'a [&'a Standing]);

impl Rows<'_> {
    fn each(&self, cell: impl Fn(&Standing) -> Cell) -> Vec<Cell> {
        self.0.iter().map(|row| cell(row)).collect()
    }

    fn figure(&self, value: impl Fn(&Figures) -> Option<f64>, show: impl Fn(f64) -> String) -> Vec<Cell> {
        self.each(|row| Cell::number(row.figures.as_ref().and_then(&value), &show))
    }

    fn keys(&self, means: fn(&Figures) -> &BTreeMap<String, Moments>) -> BTreeSet<&String> {
        self.0
            .iter()
            .filter_map(|row| row.figures.as_ref())
            .flat_map(|figures| means(figures).keys())
            .collect()
    }
}

fn add_standing(table: &mut Table, rows: &Rows, ranking: &Ranking) {
    let is_baseline = |row: &Standing| ranking.baseline.as_ref() == Some(&row.algorithm);
    let rank = |row: &Standing| Cell::number(row.rank.map(|rank| rank as f64), units::whole);
    let ratio =
        |row: &Standing| row.against_baseline.map(|paired| paired.ratio).or(is_baseline(row).then_some(1.0));
    let interval = |row: &Standing| row.against_baseline.as_ref().map(Cell::interval).unwrap_or_default();
    table.column("#", rows.each(|row| rank(row).toned(Tone::Quiet)));
    table.column("Algorithm", rows.each(|row| Cell::words(&row.algorithm, Tone::Name)));
    table.column(if ranking.key.role == Role::Solver { "Solved" } else { "Made" }, rows.each(solved));
    table.column("Time", rows.each(time));
    table.column("Ratio", rows.each(|row| Cell::number(ratio(row), units::factor)));
    table.column("95% interval", rows.each(interval));
    table.column("Verdict", rows.each(|row| verdict(row, is_baseline(row))));
}

fn add_costs(table: &mut Table, rows: &Rows, key: &ContestKey) {
    if rows.0.iter().any(|row| row.excess().is_some()) {
        table.column("Longer by", rows.figure(|figures| figures.excess, units::percent));
    }
    table.column("Memory", rows.figure(|figures| figures.peak_bytes, text::bytes));
    let prepare = rows.figure(|figures| Some(figures.prepare_ns), text::duration);
    let query = rows.figure(|figures| Some(figures.query_ns), text::duration);
    if key.many_queries {
        table.column("Prepare", prepare);
        table.column("A query", query);
        table.detail("Slowest query", rows.figure(|figures| figures.slowest_query_ns, text::duration));
        table.detail("Kept", rows.figure(|figures| figures.kept_bytes, text::bytes));
    } else if key.role == Role::Solver {
        table.detail("Prepare", prepare);
        table.detail("A query", query);
    }
    table.detail("Growth", rows.each(growth));
}

fn add_texture(table: &mut Table, rows: &Rows) {
    table.column("Forks", rows.figure(|figures| figures.texture.get(FORKS)?.mean(), units::whole));
    let shares = rows.keys(|figures| &figures.texture).into_iter().filter(|key| key.ends_with("_percent"));
    for key in shares.take(KEY_LIMIT) {
        let cells = rows.figure(|figures| Some(figures.texture.get(key)?.mean()? / 100.0), units::percent);
        table.detail(words::heading(key), cells);
    }
}

fn solved(row: &Standing) -> Cell {
    Cell {
        text: format!("{}/{}", units::whole(row.solved as f64), units::whole(row.attempted as f64)),
        value: Some(row.solved as f64),
        tone: if row.solved < row.attempted { Tone::Caution } else { Tone::Quiet },
    }
}

fn time(row: &Standing) -> Cell {
    match row.comparable {
        true => Cell::number(row.time_ns(), text::duration),
        false => Cell::number(row.time_ns(), |time| format!("({})", text::duration(time))).toned(Tone::Quiet),
    }
}

fn growth(row: &Standing) -> Cell {
    let growth = row.figures.as_ref().and_then(|figures| figures.time_growth.as_ref());
    let Some(exponent) = growth.map(|growth| growth.exponent) else { return Cell::default() };
    let reach = exponent.high.map(|high| format!(" ±{:.2}", high - exponent.value)).unwrap_or_default();
    Cell::number(Some(exponent.value), |value| format!("{value:.2}{reach}"))
}

fn verdict(row: &Standing, is_baseline: bool) -> Cell {
    if row.figures.is_none() {
        let failures =
            row.statuses.keys().filter(|status| !matches!(status, Status::Ok | Status::Unsupported));
        let names: Vec<&str> = failures.map(|status| status.name()).collect();
        return Cell::words(names.join(", "), if row.faulty { Tone::Bad } else { Tone::Caution });
    }
    if row.faulty {
        return Cell::words("faulty elsewhere", Tone::Bad);
    }
    let tone = |verdict| match verdict {
        Verdict::Faster => Tone::Good,
        Verdict::SolvedFewer => Tone::Caution,
        _ => Tone::Plain,
    };
    match row.against_baseline {
        _ if row.doubted => Cell::words("times in doubt", Tone::Caution),
        Some(ratio) => Cell::words(ratio.words(), tone(ratio.verdict)),
        None if is_baseline => Cell::words("baseline", Tone::Quiet),
        None => Cell::default(),
    }
}
