//! Where the pick falls short, and when another algorithm would serve better.

use pathlab_core::{Role, text};
use pathlab_stats::{Figures, Metric, RankedAlgorithm, Ranking, Verdict};

use super::advice::{by, equals, rivals};
use crate::units;

/// Another algorithm is worth a sentence if it needs less than this share of the pick's memory or time for a query.
const NOTABLE_SHARE: f64 = 0.5;
/// One query an instance is a poor guide to many, so there the share must be smaller.
const NOTABLE_SHARE_OF_ONE: f64 = 0.2;
/// Answers that are longer than the best by more than this share are not close to it.
const FAIR_EXCESS: f64 = 0.5;
/// Less memory than this is no reason to choose.
const NOTABLE_BYTES: f64 = (1 << 20) as f64;

pub(super) fn all(ranking: &Ranking) -> Vec<String> {
    let Some(pick) = ranking.picked() else { return Vec::new() };
    let [solved, attempted] = [pick.solved, pick.attempted].map(|count| units::whole(count as f64));
    let figures = pick.figures.as_ref().filter(|_| ranking.metric == Metric::Time);
    let sentences = [
        (solved != attempted && ranking.key.role == Role::Solver)
            .then(|| format!("It solved only {solved} of {attempted}.")),
        pick.excess()
            .map(|excess| format!("Its answers are {} longer than the best.", units::percent(excess))),
        faster(ranking, pick),
        figures.and_then(|figures| faster_once_prepared(ranking, figures)),
        figures.and_then(|figures| less_memory(ranking, figures)),
        faster_reference(ranking),
    ];
    sentences.into_iter().flatten().collect()
}

fn faster(ranking: &Ranking, pick: &RankedAlgorithm) -> Option<String> {
    let (rival, ratio) = (rivals(ranking).filter(|(_, ratio)| ratio.verdict == Verdict::Faster))
        .min_by_key(|(rival, _)| rival.excess().is_some_and(|excess| excess > FAIR_EXCESS))?;
    let (name, gain) = (&rival.name, by(ratio.ratio.recip(), "faster"));
    Some(match rival.excess() {
        Some(excess) if excess > FAIR_EXCESS => format!("If any answer will do, {name} is {gain}."),
        Some(excess) => format!("If answers {} longer will do, {name} is {gain}.", units::percent(excess)),
        None if pick.claims_optimal => format!("{name} is {gain} here, but does not claim to be optimal."),
        None => return None,
    })
}

fn faster_reference(ranking: &Ranking) -> Option<String> {
    let ratio = ranking.ranked().find(|own| own.is_reference())?.against_pick?;
    (ratio.verdict == Verdict::Faster)
        .then(|| format!("The lab's own reference solver is {}.", by(ratio.ratio.recip(), "faster")))
}

fn timed_equals(ranking: &Ranking) -> impl Iterator<Item = (&String, &Figures)> {
    equals(ranking).filter_map(|(rival, _)| Some((&rival.name, rival.figures.as_ref()?)))
}

fn faster_once_prepared(ranking: &Ranking, pick: &Figures) -> Option<String> {
    let (rival, own) = timed_equals(ranking).min_by(|a, b| a.1.query_ns.total_cmp(&b.1.query_ns))?;
    let share = if ranking.key.many_queries { NOTABLE_SHARE } else { NOTABLE_SHARE_OF_ONE };
    let queries = own.break_even(pick).filter(|_| own.query_ns < share * pick.query_ns)?;
    Some(format!(
        "With about {} or more queries per instance, take {rival}.",
        units::roughly(queries.max(2.0))
    ))
}

fn less_memory(ranking: &Ranking, pick: &Figures) -> Option<String> {
    let needed = pick.peak_bytes.filter(|&peak| peak >= NOTABLE_BYTES)?;
    let mut peaks = timed_equals(ranking).filter_map(|(rival, figures)| Some((rival, figures.peak_bytes?)));
    let (rival, peak) = peaks.find(|&(_, peak)| peak < NOTABLE_SHARE * needed)?;
    Some(format!("For less memory, take {rival}: {} against {}.", text::bytes(peak), text::bytes(needed)))
}
