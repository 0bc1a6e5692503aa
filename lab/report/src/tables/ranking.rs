//! The table of one ranking.

use std::collections::{BTreeMap, BTreeSet};

use pathlab_core::{Role, text};
use pathlab_results::Status;
use pathlab_stats::{Figures, Metric, Moments, RankedAlgorithm, Ranking, Tier, Verdict};

use super::{Cell, Table, TableBuilder, Tone};
use crate::{ranked_run::RankedRun, sentences, units};

/// The most columns of named values of one kind, such as counters.
const NAME_LIMIT: usize = 8;
/// A first call is usually a few times slower than a warm one. It is shown past this factor.
const SLOW_FIRST_CALL: f64 = 10.0;
/// A first call that is shorter than this is never worth showing.
const NOTABLE_FIRST_CALL_NS: f64 = 1e6;

pub(super) type Builder<'a> = TableBuilder<'a, &'a RankedAlgorithm>;

pub fn ranking(results: &RankedRun, ranking: &Ranking) -> Table {
    let (rows, is_solver) = (by_tier(ranking), ranking.key.role == Role::Solver);
    let mut table = first_columns(ranking, &rows);
    table.column("Answers", |row| answers(row));
    table.figure("First call", text::duration, |own| {
        own.first_ns.filter(|&first| first > NOTABLE_FIRST_CALL_NS.max(SLOW_FIRST_CALL * own.time_ns))
    });
    table.figure("Memory", text::bytes, |own| own.peak_bytes);
    if let Some(difficulty) = results.difficulty(&ranking.key.problem) {
        table.figure(&sentences::heading(difficulty.measure.words), units::whole, |own| {
            own.measure(difficulty.measure.key)
        });
    }
    let language = |row: &RankedAlgorithm| row.record.as_ref()?.language.clone();
    table.is_detail = rows.iter().all(|row| language(row) == language(rows[0]));
    table.column("Language", |row| Tone::Muted.cell(text::shortened(&language(row).unwrap_or_default(), 30)));
    for (index, key) in table.names(|row| Some(&row.named_figures)).take(NAME_LIMIT).enumerate() {
        table.is_detail = ranking.metric != Metric::Score || index >= NAME_LIMIT / 2;
        table.number(&sentences::heading(key), units::by_name(key), |row| row.named_figures.get(key)?.mean());
    }
    table.is_detail = true;
    table.figure("Prepare", text::duration, |own| is_solver.then_some(own.prepare_ns));
    table.figure("A query", text::duration, |own| is_solver.then_some(own.query_ns));
    table.column("Growth", |row| growth(row).unwrap_or_default());
    let measures = table.names(|row| Some(&row.figures.as_ref()?.texture));
    for key in measures.filter(|key| key.ends_with("_percent")).take(NAME_LIMIT) {
        table.figure(&sentences::heading(key), units::by_name(key), |own| own.measure(key));
    }
    for key in table.names(|row| Some(&row.figures.as_ref()?.counters)).take(NAME_LIMIT) {
        table.figure(&format!("{} †", sentences::heading(key)), units::whole, |own| {
            own.counters.get(key)?.mean()
        });
    }

    let unsupported: Vec<_> =
        ranking.algorithms.iter().filter(|row| row.attempted == 0).map(|row| &row.name).collect();
    let unsupported =
        (!unsupported.is_empty()).then(|| format!("Not supported by {}.", sentences::listed(&unsupported)));
    table.table.notes.extend(sentences::table_notes(ranking).into_iter().chain(unsupported));
    table.table
}

/// The algorithms that could be picked come first.
pub(super) fn by_tier(ranking: &Ranking) -> Vec<&RankedAlgorithm> {
    let mut rows: Vec<_> = ranking.supported().collect();
    rows.sort_by_key(|row| ranking.tier(row));
    rows
}

/// The place, the name, the time or score, and how that compares with the baseline's.
pub(super) fn first_columns<'a>(ranking: &Ranking, rows: &'a [&'a RankedAlgorithm]) -> Builder<'a> {
    let mut table = TableBuilder::new(rows, "summary.json");
    let is_baseline = |row: &RankedAlgorithm| ranking.baseline.as_ref() == Some(&row.name);
    table.sections(|row| match ranking.tier(row) {
        Tier::AsGood => "",
        Tier::NoPromise => "Optimal here, but not claimed to be",
        Tier::LongerAnswers => "Longer answers",
        Tier::SolvedFewer => "Solved fewer",
        Tier::Unranked => "Not ranked",
    });
    table.column("#", |row| {
        let place = rows
            .iter()
            .position(|other| other.name == row.name)
            .filter(|_| ranking.tier(row) == Tier::AsGood);
        Tone::Place.number(place.map(|place| place as f64 + 1.0), units::whole)
    });
    table.column("Algorithm", |row| Tone::Name.cell(&row.name));
    table.column(if ranking.key.role == Role::Solver { "Solved" } else { "Made" }, |row| solved(row));
    table.column(value_heading(ranking.metric), |row| value(ranking.metric, row));
    table.number("Ratio", units::factor, |row| {
        row.against_baseline.map(|own| own.ratio).or(is_baseline(row).then_some(1.0))
    });
    table.interval(|row| row.against_baseline);
    table.column("Verdict", |row| verdict(row, is_baseline(row)));
    table
}

impl<'a> Builder<'a> {
    pub(super) fn figure(
        &mut self,
        heading: &str,
        show: fn(f64) -> String,
        value: impl Fn(&Figures) -> Option<f64>,
    ) {
        self.number(heading, show, |row| value(row.figures.as_ref()?));
    }

    fn names(
        &self,
        values: fn(&RankedAlgorithm) -> Option<&BTreeMap<String, Moments>>,
    ) -> impl Iterator<Item = &'a String> + use<'a> {
        BTreeSet::from_iter(self.rows.iter().filter_map(|row| values(row)).flat_map(BTreeMap::keys))
            .into_iter()
    }
}

pub(super) fn value_heading(metric: Metric) -> &'static str {
    match metric {
        Metric::Time => "Time",
        Metric::QueryTime => "A query",
        Metric::Score => "Score",
    }
}

pub(super) fn value(metric: Metric, row: &RankedAlgorithm) -> Cell {
    let show =
        |value| units::of_metric(metric, value) + if sentences::includes_startup(row) { " ‡" } else { "" };
    match row.comparable {
        true => Tone::Plain.number(row.value, show),
        false => Tone::Muted.number(row.value, |value| format!("({})", show(value))),
    }
}

pub(super) fn solved(row: &RankedAlgorithm) -> Cell {
    let tone = if row.solved < row.attempted { Tone::Warning } else { Tone::Muted };
    tone.number(Some(row.solved as f64), |solved| {
        format!("{}/{}", units::whole(solved), units::whole(row.attempted as f64))
    })
}

pub(super) fn answers(row: &RankedAlgorithm) -> Cell {
    match row.excess() {
        Some(excess) => Tone::Warning.cell(format!("{} longer", units::percent(excess))),
        None if row.claims_optimal && row.rank.is_some() => Tone::Plain.cell("optimal"),
        None => Tone::Muted.cell(if row.figures.as_ref().is_some_and(|own| own.excess.is_some()) {
            "best here"
        } else {
            ""
        }),
    }
}

fn growth(row: &RankedAlgorithm) -> Option<Cell> {
    let exponent = row.figures.as_ref()?.time_growth.as_ref()?.exponent;
    let margin = exponent.high.map(|high| format!(" ±{:.2}", high - exponent.value)).unwrap_or_default();
    Some(Tone::Plain.number(Some(exponent.value), |value| format!("{value:.2}{margin}")))
}

pub(super) fn verdict(row: &RankedAlgorithm, is_baseline: bool) -> Cell {
    let failures = row.statuses.keys().filter(|status| !matches!(status, Status::Ok | Status::Unsupported));
    let failures = failures.map(|status| status.name()).collect::<Vec<_>>().join(", ");
    match row.against_baseline {
        _ if row.rank.is_none() => if row.faulty { Tone::Bad } else { Tone::Warning }.cell(failures),
        _ if row.faulty => Tone::Bad.cell("faulty elsewhere"),
        _ if row.doubted => Tone::Warning.cell("times in doubt"),
        Some(ratio) if ratio.verdict.is_win() => Tone::Good.cell(ratio.words()),
        Some(ratio) if ratio.verdict == Verdict::SolvedFewer => Tone::Warning.cell(ratio.words()),
        Some(ratio) => Tone::Plain.cell(ratio.words()),
        None => Tone::Muted.cell(if is_baseline { "baseline" } else { "" }),
    }
}
