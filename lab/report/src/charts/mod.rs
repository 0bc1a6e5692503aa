//! The charts of a run. Each is drawn only where it says something.

mod chart;
mod generators;
mod growth;
mod queries;
mod ranking;
mod spread;
mod suitability;
mod tradeoff;

use std::collections::HashSet;

use pathlab_stats::{Figures, Group, RankedAlgorithm, Ranking};

pub use self::chart::Chart;
use crate::{
    draw::{Dot, Markers, Series},
    ranked_run::{GroupQueries, RankedRun},
    sentences,
};

/// The charts of a group, in the page's order. Each gives `None` where it has nothing to say.
const KINDS: &[fn(&ChartData) -> Option<Chart>] = &[
    ranking::total,
    ranking::query,
    queries::speed_up_by_bucket,
    queries::speed_up_by_length,
    queries::distribution,
    generators::difficulty,
    growth::time,
    growth::memory,
    tradeoff::preparation,
    tradeoff::length,
    spread::profile,
    spread::solved,
    generators::percentages,
    generators::speed,
];

/// The most algorithms in a chart.
pub const SHOWN: usize = 30;
/// The most groups that get charts.
const GROUP_LIMIT: usize = 100;

/// What the charts of one group are drawn from.
struct ChartData<'a> {
    results: &'a RankedRun,
    group: &'a Group,
    ranking: &'a Ranking,
    by_query: Option<&'a Ranking>,
    queries: &'a GroupQueries,
    markers: &'a Markers,
    /// The best-ranked algorithms that have times, and the baseline.
    shown: Vec<(&'a RankedAlgorithm, &'a Figures)>,
}

impl<'a> ChartData<'a> {
    fn new(results: &'a RankedRun, index: usize) -> Self {
        let (group, ranking, details) =
            (&results.run.groups[index], &results.rankings[index], &results.details[index]);
        let is_shown =
            |own: &RankedAlgorithm| own.rank <= Some(SHOWN) || ranking.baseline.as_ref() == Some(&own.name);
        let shown = ranking.timed().filter(|(algorithm, _)| is_shown(algorithm)).collect();
        let (by_query, queries) = (details.by_query.as_ref(), &details.queries);
        Self { results, group, ranking, by_query, queries, markers: &results.markers, shown }
    }

    /// A dot for each algorithm whose figures cover the common instances.
    fn dots(&self, at: impl Fn(&Figures) -> Option<(f64, f64)>) -> Vec<Dot<'a>> {
        let comparable = self.shown.iter().filter(|(algorithm, _)| algorithm.comparable);
        comparable
            .filter_map(|(algorithm, figures)| Some(Dot { name: &algorithm.name, at: at(figures)? }))
            .collect()
    }
}

fn points<'a>(series: &'a [Series]) -> impl Iterator<Item = &'a (f64, f64)> {
    series.iter().flat_map(|series| &series.points)
}

pub struct Charts {
    /// Beside the run's rankings.
    pub of_groups: Vec<Vec<Chart>>,
    /// The subject of each is its problem's name.
    pub of_problems: Vec<Chart>,
}

impl Charts {
    pub fn of(results: &RankedRun) -> Self {
        let count = results.rankings.len().min(GROUP_LIMIT);
        let groups: Vec<ChartData> = (0..count).map(|index| ChartData::new(results, index)).collect();
        let (mut charts, mut names) =
            (Self { of_groups: Vec::new(), of_problems: Vec::new() }, HashSet::new());
        let mut name = |mut chart: Chart, subject: &str| {
            chart.name = file_name(subject, &chart.name, &mut names);
            chart.about(subject)
        };
        for data in &groups {
            let subject = sentences::title(&data.ranking.key, &data.ranking.label);
            charts
                .of_groups
                .push(KINDS.iter().filter_map(|draw| Some(name(draw(data)?, &subject))).collect());
        }
        for groups in groups.chunk_by(|a, b| a.ranking.key.problem == b.ranking.key.problem) {
            let maps = suitability::maps(groups).into_iter();
            charts.of_problems.extend(maps.map(|chart| name(chart, &groups[0].ranking.key.problem)));
        }
        charts
    }

    pub fn all(&self) -> Vec<&Chart> {
        self.of_groups.iter().flatten().chain(&self.of_problems).collect()
    }
}

/// A name that is safe for a file and in an address, and that is not yet `taken`.
pub fn file_name(subject: &str, kind: &str, taken: &mut HashSet<String>) -> String {
    let slug = pathlab_core::text::slug(subject);
    let name = format!("{}-{kind}", if slug.is_empty() { "run" } else { &slug });
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}
