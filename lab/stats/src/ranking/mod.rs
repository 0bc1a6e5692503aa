//! Ranks the algorithms of one group, and picks the one to recommend.

mod algorithm;
mod coverage;
mod ranker;

use std::collections::HashSet;

use pathlab_results::Manifest;
use serde::Serialize;

pub use self::algorithm::{Figures, RankedAlgorithm};
use self::ranker::Ranker;
use crate::{Group, GroupKey, Metric, Ratio, Run};

#[derive(Clone, Debug, Serialize)]
pub struct Ranking {
    #[serde(flatten)]
    pub key: GroupKey,
    pub label: String,
    #[serde(rename = "ranked_by")]
    pub metric: Metric,
    pub instances: usize,
    /// How many instances the comparable algorithms' figures cover.
    pub common_instances: usize,
    /// The fastest of the trusted algorithms that give best answers, or failing those, of all the trusted.
    pub pick: Option<String>,
    pub baseline: Option<String>,
    /// In the order of their ranks.
    pub algorithms: Vec<RankedAlgorithm>,
    pub builds: Vec<BuildRatio>,
}

/// Compares two builds of one algorithm that were loaded under labels.
#[derive(Clone, Debug, Serialize)]
pub struct BuildRatio {
    pub algorithm: String,
    pub against: String,
    #[serde(flatten)]
    pub ratio: Ratio,
}

/// How an algorithm's results compare with the pick's, apart from its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// It solved as many, and gives and promises answers that are as good.
    AsGood,
    /// Its answers were as good, but it does not claim to be optimal.
    NoPromise,
    LongerAnswers,
    SolvedFewer,
    /// It was wrong, crashed or solved nothing.
    Unranked,
}

impl Ranking {
    pub fn tier(&self, algorithm: &RankedAlgorithm) -> Tier {
        match self.picked() {
            _ if algorithm.value.is_none() => Tier::Unranked,
            _ if !algorithm.comparable => Tier::SolvedFewer,
            Some(pick) if pick.excess().is_some() => Tier::AsGood,
            _ if algorithm.excess().is_some() => Tier::LongerAnswers,
            Some(pick) if pick.claims_optimal && !algorithm.claims_optimal && !algorithm.is_reference() => {
                Tier::NoPromise
            }
            _ => Tier::AsGood,
        }
    }

    pub fn algorithm(&self, name: &str) -> Option<&RankedAlgorithm> {
        self.algorithms.iter().find(|algorithm| algorithm.name == name)
    }

    pub fn picked(&self) -> Option<&RankedAlgorithm> {
        self.algorithm(self.pick.as_ref()?)
    }

    /// Of the algorithms that could be picked, the one that prepares and answers a single query soonest.
    pub fn fastest_for_one_query(&self) -> Option<(&RankedAlgorithm, &Figures)> {
        let candidates = self.timed().filter(|(own, _)| own.is_trusted() && self.tier(own) == Tier::AsGood);
        candidates
            .min_by(|(_, a), (_, b)| (a.prepare_ns + a.query_ns).total_cmp(&(b.prepare_ns + b.query_ns)))
    }

    /// The algorithms that support at least one of the instances.
    pub fn supported(&self) -> impl Iterator<Item = &RankedAlgorithm> {
        self.algorithms.iter().filter(|algorithm| algorithm.attempted > 0)
    }

    pub fn ranked(&self) -> impl Iterator<Item = &RankedAlgorithm> {
        self.algorithms.iter().filter(|algorithm| algorithm.rank.is_some())
    }

    /// The algorithms that have a rank and times, with their figures.
    pub fn timed(&self) -> impl Iterator<Item = (&RankedAlgorithm, &Figures)> {
        self.algorithms.iter().filter_map(|algorithm| Some((algorithm, algorithm.figures.as_ref()?)))
    }
}

/// The baseline is the first of `baselines` that has a rank here, or else the pick.
pub fn rank(run: &Run, manifest: &Manifest, group: &Group, baselines: &[String]) -> Ranking {
    rank_by(group.metric, run, manifest, group, baselines)
}

pub fn rank_by(
    metric: Metric,
    run: &Run,
    manifest: &Manifest,
    group: &Group,
    baselines: &[String],
) -> Ranking {
    let ranker = Ranker::new(run, manifest, group, metric);
    let mut algorithms: Vec<_> =
        group.algorithms.iter().map(|(name, rows)| ranker.describe(name, rows)).collect();
    algorithms.sort_by(|a, b| a.sort_key.total_cmp(&b.sort_key));

    let pick = pick(&algorithms);
    let chosen = baselines
        .iter()
        .find_map(|name| algorithms.iter().find(|own| own.name == *name && own.value.is_some()));
    let baseline = chosen.or(pick).or(algorithms.iter().find(|algorithm| algorithm.comparable));
    let [pick, baseline] = [pick, baseline].map(|algorithm| Some(algorithm?.name.clone()));
    let against_pick = ranker.against(&algorithms, pick.as_ref());
    let against_baseline =
        if baseline == pick { against_pick.clone() } else { ranker.against(&algorithms, baseline.as_ref()) };
    for (algorithm, ratios) in algorithms.iter_mut().zip(against_pick.into_iter().zip(against_baseline)) {
        (algorithm.against_pick, algorithm.against_baseline) = ratios;
    }
    ranker.give_ranks(&mut algorithms);

    let rows = group.algorithms.values().flat_map(|rows| &rows.observations);
    Ranking {
        key: group.key.clone(),
        label: group.label.clone(),
        metric,
        instances: rows.map(|row| row.slot).collect::<HashSet<_>>().len(),
        common_instances: ranker.coverage.common.len(),
        pick,
        baseline,
        builds: ranker.builds(&algorithms),
        algorithms,
    }
}

/// `algorithms` are in the order of their times.
fn pick(algorithms: &[RankedAlgorithm]) -> Option<&RankedAlgorithm> {
    let trusted =
        || algorithms.iter().filter(|algorithm| algorithm.is_trusted() && !algorithm.is_reference());
    let exact = || trusted().filter(|algorithm| algorithm.excess().is_none());
    exact().find(|algorithm| algorithm.claims_optimal).or_else(|| exact().next()).or_else(|| trusted().next())
}
