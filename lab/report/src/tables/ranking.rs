//! The table of one contest.

use std::collections::BTreeSet;

use pathlab_core::text;
use pathlab_results::{Role, Status};
use pathlab_stats::{Figures, Growth, Ranking, Standing, Verdict};

use super::{Cell, Table, Tone, first_rows};
use crate::words::{self, units};

/// The most columns of counters, and of texture.
const KEY_LIMIT: usize = 8;

pub fn ranking(ranking: &Ranking) -> Table {
    let (unsupported, rows): (Vec<&Standing>, Vec<_>) =
        ranking.standings.iter().partition(|row| row.attempted == 0);
    let mut table = Table::default();
    let rows = first_rows(&mut table, &rows, "summary.json");
    let each = |cell: &dyn Fn(&Standing) -> Cell| rows.iter().map(|row| cell(row)).collect::<Vec<_>>();
    let figure = |value: &dyn Fn(&Figures) -> Option<f64>, show: &dyn Fn(f64) -> String| {
        each(&|row| Cell::number(row.figures.as_ref().and_then(value), show))
    };
    let is_baseline = |row: &Standing| ranking.baseline.as_ref() == Some(&row.algorithm);
    let is_solving = ranking.key.role == Role::Solver;

    table.column(
        "#",
        each(&|row| Cell::number(row.rank.map(|rank| rank as f64), units::whole).toned(Tone::Quiet)),
    );
    table.column("Algorithm", each(&|row| Cell::words(&row.algorithm, Tone::Name)));
    table.column(if is_solving { "Solved" } else { "Made" }, each(&solved));
    table.column("Time", each(&time));
    let ratio =
        |row: &Standing| row.against_baseline.map(|paired| paired.ratio).or(is_baseline(row).then_some(1.0));
    table.column("Ratio", each(&|row| Cell::number(ratio(row), units::factor)));
    table.column(
        "95% interval",
        each(&|row| row.against_baseline.as_ref().map(Cell::interval).unwrap_or_default()),
    );
    table.column("Verdict", each(&|row| verdict(row, is_baseline(row))));
    if rows.iter().any(|row| row.excess().is_some()) {
        table.column("Longer by", figure(&|figures| figures.excess, &units::percent));
    }
    table.column("Memory", figure(&|figures| figures.peak_bytes, &text::bytes));
    if is_solving {
        table.detail("Prepare", figure(&|figures| Some(figures.prepare_ns), &text::duration));
        table.detail("A query", figure(&|figures| Some(figures.query_ns), &text::duration));
    }
    if ranking.key.many_queries {
        table.detail("Slowest query", figure(&|figures| figures.slowest_query_ns, &text::duration));
        table.detail("Kept", figure(&|figures| figures.kept_bytes, &text::bytes));
    }
    table.detail(
        "Growth",
        each(&|row| growth(row.figures.as_ref().and_then(|figures| figures.time_growth.as_ref()))),
    );

    let all_figures = || rows.iter().filter_map(|row| row.figures.as_ref());
    let measures: BTreeSet<&String> = all_figures().flat_map(|figures| figures.texture.keys()).collect();
    for key in measures.into_iter().filter(|key| key.ends_with("_percent")).take(KEY_LIMIT) {
        let cells =
            figure(&|figures| figures.texture.get(key)?.mean(), &|percent| units::percent(percent / 100.0));
        table.detail(words::heading(key), cells);
    }
    let counters: BTreeSet<&String> = all_figures().flat_map(|figures| figures.counters.keys()).collect();
    for &key in counters.iter().take(KEY_LIMIT) {
        let cells = figure(&|figures| figures.counters.get(key)?.mean(), &units::whole);
        table.detail(format!("{} †", text::shortened(&words::heading(key), 30)), cells);
    }

    if rows.iter().any(|row| row.figures.is_some() && !row.comparable) {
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

fn growth(growth: Option<&Growth>) -> Cell {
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
    match row.against_baseline.map(|ratio| ratio.verdict) {
        _ if row.doubted => Cell::words("times in doubt", Tone::Caution),
        Some(verdict @ Verdict::Faster) => Cell::words(verdict.words(), Tone::Good),
        Some(verdict @ Verdict::SolvedFewer) => Cell::words(verdict.words(), Tone::Caution),
        Some(verdict) => Cell::words(verdict.words(), Tone::Plain),
        None if is_baseline => Cell::words("baseline", Tone::Quiet),
        None => Cell::default(),
    }
}
