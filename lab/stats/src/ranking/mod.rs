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
use crate::{
    Contest, ContestKey, Ratio, Run,
    estimate::{Estimate, judge},
    ratio::paired,
};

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
    let umpire = Umpire { run, contest, field: Field::of(contest) };
    let mut standings: Vec<Standing> = (contest.entries.iter())
        .map(|(name, entry)| Standing::new(run, manifest, &contest.key, &umpire.field, name, entry))
        .collect();
    standings.sort_by(|a, b| a.time_ns().unwrap_or(f64::MAX).total_cmp(&b.time_ns().unwrap_or(f64::MAX)));

    let pick = pick(&standings).map(|standing| standing.algorithm.clone());
    let baseline = baseline(&standings, baselines, pick.as_ref()).cloned();
    let against_pick = umpire.against(&standings, pick.as_ref());
    let against_baseline =
        if baseline == pick { against_pick.clone() } else { umpire.against(&standings, baseline.as_ref()) };
    for (standing, ratios) in standings.iter_mut().zip(against_pick.into_iter().zip(against_baseline)) {
        (standing.against_pick, standing.against_baseline) = ratios;
    }
    umpire.give_ranks(&mut standings);

    let slots: HashSet<u32> =
        contest.entries.values().flat_map(|entry| &entry.observations).map(|seen| seen.slot).collect();
    Ranking {
        key: contest.key.clone(),
        label: contest.label.clone(),
        instances: slots.len(),
        common_instances: umpire.field.common.len(),
        pick,
        baseline,
        builds: umpire.builds(twins(manifest, &standings)),
        standings,
    }
}

/// Compares the algorithms of one contest on the instances that count.
struct Umpire<'a> {
    run: &'a Run,
    contest: &'a Contest,
    field: Field,
}

impl Umpire<'_> {
    fn estimate(&self, own: &str, other: &str) -> Option<Estimate> {
        let entries = &self.contest.entries;
        paired(self.run, &entries[own], &entries[other], |slot| self.field.is_in_scope(slot))
    }

    /// Beside `standings`.
    fn against(&self, standings: &[Standing], other: Option<&String>) -> Vec<Option<Ratio>> {
        let estimate = |own: &Standing| {
            let other = other.filter(|&other| own.figures.is_some() && *other != own.algorithm)?;
            self.estimate(&own.algorithm, other)
        };
        judge(&standings.iter().map(estimate).collect::<Vec<_>>())
    }

    /// `standings` come in the order of their times, which breaks ties.
    fn give_ranks(&self, standings: &mut [Standing]) {
        standings.sort_by_cached_key(|standing| {
            let entry = &self.contest.entries[&standing.algorithm];
            let score = standing.figures.as_ref().map(|_| self.field.score(entry));
            // The times of those behind the front cover different instances, so their paired ratios order them.
            let ratio =
                standing.against_pick.filter(|_| !standing.comparable).map(|paired| paired.ratio.to_bits());
            (Reverse(score), ratio)
        });
        for (index, standing) in standings.iter_mut().enumerate() {
            standing.rank = standing.figures.as_ref().map(|_| index + 1);
        }
    }

    fn builds(&self, twins: Vec<(&str, &str)>) -> Vec<Builds> {
        let estimates: Vec<_> = twins.iter().map(|(own, other)| self.estimate(own, other)).collect();
        let builds = |((own, other), ratio): ((&str, &str), Option<Ratio>)| {
            Some(Builds { algorithm: own.into(), against: other.into(), ratio: ratio? })
        };
        twins.into_iter().zip(judge(&estimates)).filter_map(builds).collect()
    }
}

fn baseline<'a>(
    standings: &'a [Standing],
    wanted: &'a [String],
    pick: Option<&'a String>,
) -> Option<&'a String> {
    let has_rank =
        |name: &&String| standings.iter().any(|own| own.algorithm == **name && own.figures.is_some());
    let leader = standings.iter().find(|standing| standing.comparable).map(|standing| &standing.algorithm);
    wanted.iter().find(has_rank).or(pick).or(leader)
}

/// `standings` are in the order of their times.
fn pick(standings: &[Standing]) -> Option<&Standing> {
    let trusted = || standings.iter().filter(|standing| standing.is_trusted() && !standing.is_reference());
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
