//! What a run says, in sentences. They are not yet escaped for any output.

mod advice;
mod alternatives;
mod difficulty;
mod failures;
mod user_ranks;

use pathlab_core::text;
use pathlab_stats::{GroupKey, Metric, RankedAlgorithm, Ranking};

pub use self::{
    advice::Advice,
    failures::{failures, headline, missing_rows, warnings},
    user_ranks::user_ranks,
};
use crate::units;

pub fn title(key: &GroupKey, label: &str) -> String {
    format!("{}: {label}", key.problem)
}

/// What a ranking's figures cover.
pub fn scope(ranking: &Ranking) -> String {
    let all = units::count(ranking.instances, "instance");
    let covered = match ranking.common_instances {
        0 => return format!("{all}."),
        common if common == ranking.instances => all,
        common => format!("the {} of {all} that the top algorithms all solved", units::whole(common as f64)),
    };
    let has_counters = ranking.timed().any(|(_, figures)| !figures.counters.is_empty());
    let counters = "† Reported by the plugin, and not verified. A column covers the instances on which all the top algorithms reported it.";
    let sentences = [
        ranking.key.case_name.as_ref().map(|case| format!("{case}.")),
        Some(match ranking.metric {
            Metric::Score => format!("Scores and figures are means over {covered}. A lower score is better."),
            _ => format!("Times are geometric means over {covered}; memory is the greatest peak."),
        }),
        ranking.baseline.as_ref().map(|name| format!("Ratios are against {name}.")),
        has_counters.then(|| counters.into()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What a reader must know to compare the rows of a ranking.
pub fn table_notes(ranking: &Ranking) -> Vec<String> {
    type Applies = fn(&RankedAlgorithm) -> bool;
    let notes: [(Applies, &str); 3] = [
        (
            |own| !own.comparable,
            "A figure in brackets covers fewer instances than the others, so compare its ratio.",
        ),
        (
            includes_startup,
            "‡ This time includes starting a process and reading the input, which the unmarked times do not.",
        ),
        (
            |own| own.against_baseline.is_some_and(|ratio| !ratio.paired),
            "Some times were taken in separate rounds. The order and the ratios allow for the machine's drift, and the times do not.",
        ),
    ];
    notes
        .into_iter()
        .filter(|(applies, _)| ranking.ranked().any(applies))
        .map(|(_, note)| note.into())
        .collect()
}

pub fn includes_startup(algorithm: &RankedAlgorithm) -> bool {
    algorithm.record.as_ref().is_some_and(|record| record.includes_startup)
}

/// "a, b and c"; past four, the first three and a count.
pub fn listed<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [first @ .., last] if items.len() <= 4 => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {}", items[..3].join(", "), text::count(items.len() - 3, "other")),
    }
}

/// `cells_explored_percent` as "Cells explored".
pub fn heading(key: &str) -> String {
    let name = key
        .rsplit_once('_')
        .filter(|(_, unit)| ["percent", "ns", "bytes"].contains(unit))
        .map_or(key, |(name, _)| name);
    text::shortened(&capitalised(&name.replace('_', " ")), 30)
}

/// The name of a file or an algorithm keeps its small letter, where it can be told from a word.
pub fn sentence(words: &str) -> String {
    let words = words.trim_end_matches('.');
    let is_word = words.chars().take_while(|&letter| letter != ' ').all(char::is_alphabetic);
    (if is_word { capitalised(words) } else { words.into() }) + "."
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
