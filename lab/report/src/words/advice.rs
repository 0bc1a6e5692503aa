//! Which algorithm to pick in one contest, and when another would serve better.

use pathlab_core::text;
use pathlab_results::Role;
use pathlab_stats::{Figures, Ranking, Ratio, Standing, Verdict};
use serde::Serialize;

use super::{listed, units};

/// Another algorithm is worth a sentence if it needs less than this share of the pick's memory or time for a query.
const NOTABLE_SHARE: f64 = 0.5;
/// One query an instance is a poor guide to many, so there the share must be smaller.
const NOTABLE_SHARE_OF_ONE: f64 = 0.2;
/// Answers that are longer than the best by more than this share are no near miss.
const FAIR_EXCESS: f64 = 0.5;
/// Less memory than this is no reason to choose.
const NOTABLE_BYTES: f64 = (1 << 20) as f64;

#[derive(Serialize)]
pub struct Advice {
    /// What goes before the pick. Generators make different things, so the fastest is no advice.
    pub opening: &'static str,
    pub pick: Option<String>,
    pub time: Option<String>,
    /// How the pick stands to the next best, or why there is none.
    pub margin: String,
    pub remarks: Vec<String>,
}

impl Advice {
    pub fn of(ranking: &Ranking) -> Self {
        let opening = if ranking.key.role == Role::Solver { "Pick" } else { "The fastest is" };
        let builds = ranking.builds.iter().map(|pair| builds(&pair.algorithm, &pair.against, &pair.ratio));
        let Some((pick, figures)) = ranking.picked().and_then(|pick| Some((pick, pick.figures.as_ref()?)))
        else {
            let margin = if ranking.standings.iter().all(|standing| standing.attempted == 0) {
                "None of the algorithms supports these instances."
            } else if ranking.ranked().next().is_none() {
                "No algorithm has a right answer and a clean record here."
            } else {
                "Those that solved the most were wrong elsewhere, or their times are in doubt."
            };
            return Self {
                opening,
                pick: None,
                time: None,
                margin: margin.into(),
                remarks: builds.collect(),
            };
        };
        let remarks = [
            shortfall(ranking, pick),
            quicker(ranking, pick),
            quicker_once_prepared(ranking, figures),
            leaner(ranking, figures),
        ];
        Self {
            opening,
            pick: Some(pick.algorithm.clone()),
            time: Some(text::duration(figures.time_ns)),
            margin: margin(ranking, pick),
            remarks: builds.chain(remarks.into_iter().flatten()).collect(),
        }
    }

    pub fn paragraph(&self) -> String {
        let opening = match (&self.pick, &self.time) {
            (Some(pick), Some(time)) => format!("{} {pick} ({time}).", self.opening),
            _ => "No pick.".into(),
        };
        [&opening, &self.margin]
            .into_iter()
            .chain(&self.remarks)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The trusted algorithms besides the pick, fastest first, with their times over the pick's.
fn rivals(ranking: &Ranking) -> impl Iterator<Item = (&Standing, &Figures, Ratio)> {
    (ranking.ranked().filter(|(standing, _)| standing.is_trusted()))
        .filter_map(|(standing, figures)| Some((standing, figures, standing.against_pick?)))
}

/// The rivals that give and promise answers as good as the pick's.
fn equals(ranking: &Ranking) -> impl Iterator<Item = (&Standing, &Figures, Ratio)> {
    let grade = |standing: &Standing| (standing.excess().is_none(), standing.claims_optimal);
    rivals(ranking).filter(move |(rival, ..)| Some(grade(rival)) >= ranking.picked().map(grade))
}

fn margin(ranking: &Ranking, pick: &Standing) -> String {
    let with = |verdict| equals(ranking).filter(move |(.., ratio)| ratio.verdict == verdict);
    let close: Vec<&str> =
        with(Verdict::TooCloseToCall).map(|(rival, ..)| rival.algorithm.as_str()).collect();
    if !close.is_empty() {
        return format!("Too close to call against {}.", listed(&close));
    }
    if let Some((next, _, ratio)) = with(Verdict::Slower).next() {
        return format!("{} than {}.", by(ratio.ratio, "faster"), next.algorithm);
    }
    let others = || ranking.ranked().filter(|(standing, _)| standing.algorithm != pick.algorithm);
    if others().next().is_none() {
        "It has no rival here.".into()
    } else if others().all(|(standing, _)| !standing.comparable) {
        "It solved more than any other.".into()
    } else if pick.claims_optimal && rivals(ranking).next().is_some() {
        "No other here promises best answers.".into()
    } else if rivals(ranking).next().is_some() {
        "The others gave longer answers.".into()
    } else {
        "The others solved fewer, or are in doubt.".into()
    }
}

/// "12.0% faster" or "3.10× faster", for a factor above 1.
fn by(factor: f64, way: &str) -> String {
    format!("{} {way}", if factor < 1.5 { units::percent(factor - 1.0) } else { units::factor(factor) })
}

fn builds(algorithm: &str, against: &str, ratio: &Ratio) -> String {
    let verdict = match ratio.verdict {
        Verdict::Faster => format!("is {} than", by(ratio.ratio.recip(), "faster")),
        Verdict::Slower => format!("is {} than", by(ratio.ratio, "slower")),
        Verdict::TooCloseToCall => "is too close to call against".into(),
        Verdict::SolvedFewer | Verdict::SolvedMore => format!("{} than", ratio.verdict.words()),
    };
    format!("{algorithm} {verdict} {against} ({} its time).", units::interval(ratio) + "×")
}

fn shortfall(ranking: &Ranking, pick: &Standing) -> Option<String> {
    let excess = pick
        .excess()
        .map(|excess| format!("Its answers are {} longer than the best.", units::percent(excess)));
    let unsolved = (pick.solved < pick.attempted && ranking.key.role == Role::Solver).then(|| {
        format!(
            "It solved only {} of {}.",
            units::whole(pick.solved as f64),
            units::whole(pick.attempted as f64)
        )
    });
    [unsolved, excess].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

fn quicker(ranking: &Ranking, pick: &Standing) -> Option<String> {
    let faster = rivals(ranking).filter(|(.., ratio)| ratio.verdict == Verdict::Faster);
    let (rival, _, ratio) =
        faster.min_by_key(|(rival, ..)| rival.excess().is_some_and(|excess| excess > FAIR_EXCESS))?;
    let (name, gain) = (&rival.algorithm, by(ratio.ratio.recip(), "faster"));
    Some(match rival.excess() {
        Some(excess) if excess > FAIR_EXCESS => format!("If any answer will do, {name} is {gain}."),
        Some(excess) => format!("If answers {} longer will do, {name} is {gain}.", units::percent(excess)),
        None if pick.claims_optimal => format!("{name} is {gain} here, but does not promise best answers."),
        None => return None,
    })
}

fn quicker_once_prepared(ranking: &Ranking, pick: &Figures) -> Option<String> {
    let (rival, own, _) = equals(ranking).min_by(|a, b| a.1.query_ns.total_cmp(&b.1.query_ns))?;
    let share = if ranking.key.many_queries { NOTABLE_SHARE } else { NOTABLE_SHARE_OF_ONE };
    (own.query_ns < share * pick.query_ns && own.prepare_ns > pick.prepare_ns).then(|| {
        let queries = ((own.prepare_ns - pick.prepare_ns) / (pick.query_ns - own.query_ns)).ceil().max(2.0);
        format!("From about {} queries an instance, take {}.", units::whole(queries), rival.algorithm)
    })
}

fn leaner(ranking: &Ranking, pick: &Figures) -> Option<String> {
    let needed = pick.peak_bytes.filter(|&peak| peak >= NOTABLE_BYTES)?;
    let (rival, peak) = (equals(ranking)
        .filter_map(|(rival, figures, _)| Some((rival, figures.peak_bytes?))))
    .find(|&(_, peak)| peak < NOTABLE_SHARE * needed)?;
    Some(format!(
        "For less memory, take {}: {} against {}.",
        rival.algorithm,
        text::bytes(peak),
        text::bytes(needed)
    ))
}
