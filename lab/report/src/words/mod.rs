//! What a run says, in plain words. The words are not yet escaped for any output.

mod advice;
mod hardest;
mod placings;
mod troubles;
pub mod units;

use pathlab_core::text;
use pathlab_results::Status;
use pathlab_stats::{ContestKey, Ranking};

pub use self::{
    advice::Advice,
    hardest::Hardest,
    placings::placings,
    troubles::{Alarm, alarms, cautions, gaps, sentence, setbacks},
};
use crate::study::Study;

/// The whole run in one sentence.
pub fn headline(study: &Study) -> String {
    let rows = |status| study.run.statuses.get(&status).copied().unwrap_or(0);
    let faults = [
        (rows(Status::Wrong), "wrong answer", "wrong answers"),
        (rows(Status::Crashed), "crash", "crashes"),
        (study.manifest.refused.len(), "plugin file that would not load", "plugin files that would not load"),
    ];
    let faults: Vec<String> = (faults.into_iter().filter(|&(count, ..)| count > 0))
        .map(|(count, one, many)| {
            format!("{} {}", units::whole(count as f64), if count == 1 { one } else { many })
        })
        .collect();
    match (faults.is_empty(), study.run.row_count(), rows(Status::Ok)) {
        (false, ..) => format!("Something is wrong: {}.", listed(&faults)),
        (true, 0, _) => "This run has no results.".into(),
        (true, _, 0) => "No algorithm finished an instance.".into(),
        (true, ..) => "Every answer passed its check.".into(),
    }
}

pub fn title(key: &ContestKey, label: &str) -> String {
    format!("{}: {label}", key.problem)
}

/// What a ranking's figures cover.
pub fn scope(ranking: &Ranking) -> String {
    let all = units::count(ranking.instances, "instance");
    let covered = match ranking.common_instances {
        0 => return format!("{all}."),
        common if common == ranking.instances => all,
        common => format!("the {} of {all} that the leaders share", units::whole(common as f64)),
    };
    let has_counters = ranking.ranked().any(|(_, figures)| !figures.counters.is_empty());
    let sentences = [
        ranking.key.case_name.as_ref().map(|case| format!("{case}.")),
        Some(format!("Times are geometric means over {covered}; memory is the greatest peak.")),
        ranking.baseline.as_ref().map(|name| format!("Ratios are against {name}.")),
        has_counters.then(|| "† A counter is the plugin's own word, which the lab cannot check.".into()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// "a, b and c"; past four, the first three and a count.
pub fn listed<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => (*only).into(),
        [first @ .., last] if items.len() <= 4 => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {}", items[..3].join(", "), text::count(items.len() - 3, "other")),
    }
}

/// `dead_ends_percent` as "Dead ends".
pub fn heading(key: &str) -> String {
    let words = key.trim_end_matches("_percent").replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
