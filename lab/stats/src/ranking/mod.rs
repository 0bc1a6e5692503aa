//! Ranks the algorithms of one contest, and picks the one to recommend.

mod field;
mod standing;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use pathlab_results::Manifest;
use serde::Serialize;

use self::field::Field;
pub use self::standing::{Figures, Standing};
use crate::{Contest, ContestKey, Ratio, Run, estimate::judge, ratio::paired};

#[derive(Clone, Debug, Serialize)]
pub struct Ranking {
    #[serde(flatten)]
    pub key: ContestKey,
    pub label: String,
    pub instances: usize,
    /// How many instances the comparable algorithms' figures cover.
    pub common_instances: usize,
    /// The fastest of the trusted algorithms that give best answers, or failing those, of all the trusted.
    pub pick: Option<String>,
    pub baseline: Option<String>,
    /// In the order of their ranks.
    #[serde(rename = "algorithms")]
    pub standings: Vec<Standing>,
    pub builds: Vec<Builds>,
}

/// Two builds of one algorithm, loaded under labels.
#[derive(Clone, Debug, Serialize)]
pub struct Builds {
    pub algorithm: String,
    pub against: String,
    #[serde(flatten)]
    pub ratio: Ratio,
}

impl Ranking {
    pub fn standing(&self, algorithm: &str) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.algorithm == algorithm)
    }

    pub fn picked(&self) -> Option<&Standing> {
        self.standing(self.pick.as_ref()?)
    }

    /// The algorithms that have a rank, with their figures.
    pub fn ranked(&self) -> impl Iterator<Item = (&Standing, &Figures)> {
        self.standings.iter().filter_map(|standing| Some((standing, standing.figures.as_ref()?)))
    }
}

/// The baseline is the first of `baselines` that has a rank here, or else the pick.
pub fn rank(run: &Run, manifest: &Manifest, contest: &Contest, baselines: &[String]) -> Ranking {
    let field = Field::of(contest);
    let mut standings: Vec<Standing> = (contest.entries.iter())
        .map(|(name, entry)| Standing::new(run, manifest, &contest.key, &field, name, entry))
        .collect();
    let estimate = |own: &str, other: &str| {
        paired(run, &contest.entries[own], &contest.entries[other], |slot| field.is_in_scope(slot))
    };
    let against = |standings: &[Standing], other: Option<&String>| {
        let compared = |own: &Standing| {
            let other = other.filter(|&other| own.figures.is_some() && *other != own.algorithm)?;
            estimate(&own.algorithm, other)
        };
        judge(&standings.iter().map(compared).collect::<Vec<_>>())
    };

    standings.sort_by(|a, b| a.time_ns().unwrap_or(f64::MAX).total_cmp(&b.time_ns().unwrap_or(f64::MAX)));
    let pick = pick(&standings).map(|standing| standing.algorithm.clone());
    let baseline = (baselines.iter())
        .find(|&name| standings.iter().any(|own| own.algorithm == *name && own.figures.is_some()))
        .or(pick.as_ref())
        .or(standings.iter().find(|standing| standing.comparable).map(|standing| &standing.algorithm))
        .cloned();
    let against_pick = against(&standings, pick.as_ref());
    let against_baseline =
        if baseline == pick { against_pick.clone() } else { against(&standings, baseline.as_ref()) };
    for (standing, ratios) in standings.iter_mut().zip(against_pick.into_iter().zip(against_baseline)) {
        (standing.against_pick, standing.against_baseline) = ratios;
    }

    standings.sort_by_cached_key(|standing| {
        let score = standing.figures.as_ref().map(|_| field.score(&contest.entries[&standing.algorithm]));
        // The times of those behind the front cover different instances, so their paired ratios order them.
        let ratio =
            standing.against_pick.filter(|_| !standing.comparable).map(|paired| paired.ratio.to_bits());
        (Reverse(score), ratio)
    });
    for (index, standing) in standings.iter_mut().enumerate() {
        standing.rank = standing.figures.as_ref().map(|_| index + 1);
    }

    let twins = twins(manifest, &standings);
    let ratios = judge(&twins.iter().map(|(own, other)| estimate(own, other)).collect::<Vec<_>>());
    let builds = (twins.into_iter().zip(ratios))
        .filter_map(|((own, other), ratio)| {
            Some(Builds { algorithm: own.into(), against: other.into(), ratio: ratio? })
        })
        .collect();
    let slots: HashSet<u32> =
        contest.entries.values().flat_map(|entry| &entry.observations).map(|seen| seen.slot).collect();
    Ranking {
        key: contest.key.clone(),
        label: contest.label.clone(),
        instances: slots.len(),
        common_instances: field.common.len(),
        pick,
        baseline,
        standings,
        builds,
    }
}

/// `standings` are in the order of their times.
fn pick(standings: &[Standing]) -> Option<&Standing> {
    let trusted = || standings.iter().filter(|standing| standing.is_trusted());
    let exact = || trusted().filter(|standing| standing.excess().is_none());
    exact().find(|standing| standing.claims_optimal).or_else(|| exact().next()).or_else(|| trusted().next())
}

/// Pairs each `label:name` with the build of that name that is labelled `old`, or else was loaded first.
fn twins<'a>(manifest: &Manifest, standings: &'a [Standing]) -> Vec<(&'a str, &'a str)> {
    let mut by_name: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for Standing { algorithm, .. } in standings.iter().filter(|standing| standing.figures.is_some()) {
        if let Some((_, name)) = algorithm.split_once(':').filter(|(label, _)| !label.contains('[')) {
            by_name.entry(name).or_default().push(algorithm);
        }
    }
    let mut twins = Vec::new();
    for mut builds in by_name.into_values() {
        builds.sort_by_key(|&build| {
            let loaded = manifest.algorithms.iter().position(|record| record.name == build);
            (!build.starts_with("old:"), loaded, build)
        });
        twins.extend(builds[1..].iter().map(|&build| (build, builds[0])));
    }
    twins
}
