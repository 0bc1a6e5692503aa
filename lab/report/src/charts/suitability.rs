//! Which solver suits which instances of a problem: heat maps by topology or task, and by generator or file.

use std::collections::HashSet;

use pathlab_core::Role;
use pathlab_stats::{
    Run,
    curves::{self, Column},
};

use super::{Chart, Field, SHOWN};
use crate::draw::{HEAT_COLUMNS, Patch, heat};

/// The most maps of one problem.
const MAP_LIMIT: usize = 12;
/// This many times the fastest has no shade left.
const PALEST: f64 = 30.0;

type Sheet<'a> = Vec<(&'a Field<'a>, Column<'a>)>;

/// `fields` are the contests of one problem. A contest's columns stay on one map if they fit.
pub fn maps(run: &Run, fields: &[Field]) -> Vec<Chart> {
    let mut sheets: Vec<Sheet> = Vec::new();
    for field in fields.iter().filter(|field| field.ranking.key.role == Role::Solver && field.shown.len() > 1)
    {
        let columns = curves::columns(run, field.contest);
        let mut needs_sheet = sheets.last().is_none_or(|sheet| sheet.len() + columns.len() > HEAT_COLUMNS);
        let even = columns.len().div_ceil(columns.len().div_ceil(HEAT_COLUMNS).max(1));
        for (index, column) in columns.into_iter().enumerate() {
            match sheets.last_mut().filter(|_| !needs_sheet) {
                Some(sheet) => sheet.push((field, column)),
                None => sheets.push(vec![(field, column)]),
            }
            needs_sheet = (index + 1) % even == 0;
        }
    }
    sheets.iter().filter(|sheet| sheet.len() > 1).take(MAP_LIMIT).map(map).collect()
}

fn map(sheet: &Sheet) -> Chart {
    let (first, contest) = (&sheet[0], |field: &Field| field.ranking.label.clone());
    let is_one_contest = sheet.iter().all(|(field, _)| field.ranking.key == first.0.ranking.key);
    let is_one_source = sheet.iter().all(|(_, column)| column.name == first.1.name);
    let stems: HashSet<&str> = sheet.iter().map(|(_, column)| stem(column.name)).collect();
    let heading = |(field, column): &(&Field, Column)| match (is_one_contest, is_one_source) {
        (true, _) if stems.len() == sheet.len() => stem(column.name).to_owned(),
        (true, _) => column.name.to_owned(),
        (false, true) => contest(field),
        (false, false) => format!("{} · {}", contest(field), column.name),
    };
    let mut seen = HashSet::new();
    let names =
        sheet.iter().flat_map(|(field, _)| &field.shown).map(|(standing, _)| standing.algorithm.as_str());
    let rows: Vec<_> = names
        .filter(|name| seen.insert(*name))
        .take(SHOWN)
        .map(|name| (name, first.0.looks.of(name)))
        .collect();
    let headings: Vec<String> = sheet.iter().map(heading).collect();
    let canvas = heat(&rows, &headings, "time over the fastest in each column", |name, column| {
        sheet[column].1.factors.get(name).copied().map(patch)
    });
    let scope = if is_one_contest { format!(" ({})", contest(first.0)) } else { String::new() };
    let caption =
        format!("Time over the fastest in each column{scope}. Stronger is faster; ✕ left some unsolved.");
    Chart::new("suitability", "Which solver suits which instances", caption, canvas)
}

/// A file's name without its endings. The value of a generator's parameter may have a point too.
fn stem(name: &str) -> &str {
    let is_ending = |ending: &str| ending.bytes().all(|letter| letter.is_ascii_alphabetic());
    let mut stem = name;
    while let Some((rest, _)) =
        stem.rsplit_once('.').filter(|(rest, ending)| !rest.is_empty() && is_ending(ending))
    {
        stem = rest;
    }
    stem
}

fn patch(factor: Option<f64>) -> Patch {
    let text = match factor {
        None => "✕".into(),
        Some(factor @ ..9.95) => format!("{factor:.1}"),
        Some(factor @ ..999.5) => format!("{factor:.0}"),
        Some(factor @ ..99.5e3) => format!("{:.0}k", factor / 1e3),
        Some(factor) => format!("1e{:.0}", factor.log10().min(9.0)),
    };
    Patch { text, strength: factor.map(|factor| 1.0 - factor.log(PALEST)) }
}
