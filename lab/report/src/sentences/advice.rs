//! Which algorithm to pick in one group, and by how much it leads.

use pathlab_core::Role;
use pathlab_stats::{BuildRatio, Metric, RankedAlgorithm, Ranking, Ratio, Tier, Verdict};
use serde::Serialize;

use super::{alternatives, difficulty::Hardest, listed};
use crate::{ranked_run::RankedRun, units};

#[derive(Serialize)]
pub struct Advice {
    /// Generators make different things, so the report names the fastest but does not recommend it.
    is_for_generators: bool,
    pub pick: Option<Pick>,
    /// How the pick compares with the next best, or why there is none.
    pub margin: String,
    remarks: Vec<String>,
    pub hardest: Option<Hardest>,
}

#[derive(Serialize)]
pub struct Pick {
    /// What goes before its name.
    opening: &'static str,
    pub name: String,
    /// Its time or score.
    pub value: String,
    /// What follows that, up to the full stop.
    reason: &'static str,
}

impl Advice {
    pub fn of(results: &RankedRun, ranking: &Ranking) -> Self {
        let is_for_generators = ranking.key.role == Role::Generator;
        let pick = ranking.picked().map(|pick| Pick {
            opening: match ranking.metric {
                _ if is_for_generators => "The fastest is",
                Metric::QueryTime => "By query time alone, pick",
                _ => "Pick",
            },
            name: pick.name.clone(),
            value: units::of_metric(ranking.metric, pick.value.unwrap_or(0.0)),
            reason: match ranking
                .algorithms
                .iter()
                .map(|own| ranking.tier(own))
                .filter(|&tier| tier < Tier::SolvedFewer)
                .max()
            {
                _ if ranking.metric == Metric::Score => ", which has the lowest score",
                Some(Tier::AsGood) => "",
                _ if pick.claims_optimal => ", the fastest that claims to be optimal",
                _ => ", the fastest with optimal answers",
            },
        });
        let margin = ranking.picked().map_or(why_no_pick(ranking).into(), |pick| margin(ranking, pick));
        let builds = ranking.builds.iter().map(builds);
        let remarks = builds.chain(alternatives::all(ranking)).collect();
        Self { is_for_generators, pick, margin, remarks, hardest: Hardest::of(results, ranking) }
    }

    pub fn paragraph(&self) -> String {
        let opening = match &self.pick {
            Some(Pick { opening, name, value, reason }) => format!("{opening} {name} ({value}){reason}."),
            None => "No pick.".into(),
        };
        [&[opening, self.margin.clone()], self.remarks.as_slice()].concat().join(" ")
    }
}

fn why_no_pick(ranking: &Ranking) -> &'static str {
    if ranking.supported().next().is_none() {
        "None of the algorithms supports these instances."
    } else if ranking.ranked().next().is_none() {
        "Every algorithm was wrong, crashed or solved nothing."
    } else if ranking.ranked().any(|own| own.is_reference() && own.is_trusted()) {
        "The lab's own reference solver is never picked, and no other solved as many without a fault or a warning."
    } else {
        "Those that solved the most were wrong elsewhere, or their times are in doubt."
    }
}

/// The trusted algorithms besides the pick, best first, with their times or scores over the pick's.
pub(super) fn rivals(ranking: &Ranking) -> impl Iterator<Item = (&RankedAlgorithm, Ratio)> {
    ranking
        .ranked()
        .filter(|own| own.is_trusted() && !own.is_reference())
        .filter_map(|own| Some((own, own.against_pick?)))
}

/// The rivals that give and promise answers as good as the pick's.
pub(super) fn equals(ranking: &Ranking) -> impl Iterator<Item = (&RankedAlgorithm, Ratio)> {
    rivals(ranking).filter(|(rival, _)| ranking.tier(rival) == Tier::AsGood)
}

fn margin(ranking: &Ranking, pick: &RankedAlgorithm) -> String {
    let undecided: Vec<_> = equals(ranking).filter(|(_, ratio)| !ratio.verdict.is_loss()).collect();
    if let Some((next, ratio)) = undecided.first() {
        let mut names: Vec<String> = undecided.iter().map(|(rival, _)| rival.name.clone()).collect();
        names[0] = format!("{} ({}, {})", next.name, units::factor(ratio.ratio), interval(ratio));
        let why = if ratio.is_too_varied() { "Too varied" } else { "Too close" };
        return format!("{why} to call against {}.", listed(&names));
    }
    if let Some((next, ratio)) = equals(ranking).next() {
        let way = if ranking.metric == Metric::Score { "better" } else { "faster" };
        return format!("{} than {} ({}).", by(ratio.ratio, way), next.name, interval(&ratio));
    }
    let others = || ranking.ranked().filter(|own| !own.is_reference() && own.name != pick.name);
    if others().next().is_none() {
        "It has no rival here.".into()
    } else if others().all(|own| !own.comparable) {
        "It solved more than any other.".into()
    } else if pick.claims_optimal && rivals(ranking).next().is_some() {
        "No other here claims to be optimal.".into()
    } else if rivals(ranking).next().is_some() {
        "The others gave longer answers.".into()
    } else {
        "The others solved fewer, or have faults or warnings.".into()
    }
}

fn interval(ratio: &Ratio) -> String {
    format!("95% interval {}×", units::interval(ratio))
}

/// "12.0% faster" or "3.10× faster", for a factor above 1.
pub(super) fn by(factor: f64, way: &str) -> String {
    format!("{} {way}", if factor < 1.5 { units::percent(factor - 1.0) } else { units::factor(factor) })
}

fn builds(BuildRatio { algorithm, against, ratio }: &BuildRatio) -> String {
    let verdict = match ratio.verdict {
        Verdict::TooCloseToCall => "is too close to call against".into(),
        Verdict::SolvedFewer | Verdict::SolvedMore => format!("{} than", ratio.verdict.words()),
        decided => format!("is {} than", by(ratio.ratio.max(ratio.ratio.recip()), decided.words())),
    };
    format!("{algorithm} {verdict} {against} ({}).", interval(ratio))
}
