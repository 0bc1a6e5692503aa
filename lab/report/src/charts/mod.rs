//! The charts of a run. Each is drawn only where it says something.

mod chart;
mod growth;
mod ranking;
mod spread;
mod suitability;
mod texture;
mod tradeoff;

use std::collections::HashSet;

use pathlab_stats::{Contest, Figures, Ranking, Standing};

pub use self::chart::Chart;
use crate::{draw::Looks, study::Study, words};

/// The charts of a contest, in the page's order. Each gives `None` where it has nothing to say.
const KINDS: &[fn(&Field) -> Option<Chart>] = &[
    ranking::whole,
    ranking::query,
    texture::hardness,
    growth::time,
    growth::memory,
    tradeoff::preparation,
    tradeoff::length,
    spread::profile,
    spread::solved,
    texture::shares,
    texture::speed,
];

/// The most algorithms in a chart.
pub const SHOWN: usize = 30;
/// The most contests that get charts.
const CONTEST_LIMIT: usize = 100;

/// What the charts of one contest are drawn from.
struct Field<'a> {
    contest: &'a Contest,
    ranking: &'a Ranking,
    looks: &'a Looks,
    /// The best-ranked algorithms, and the baseline.
    shown: Vec<(&'a Standing, &'a Figures)>,
}

pub struct Charts {
    /// Beside the study's rankings.
    pub of_contests: Vec<Vec<Chart>>,
    /// With the name of their problem.
    pub of_problems: Vec<(String, Chart)>,
}

impl Charts {
    pub fn of(study: &Study, looks: &Looks) -> Self {
        let fields: Vec<Field> = (study.run.contests.iter().zip(&study.rankings).take(CONTEST_LIMIT))
            .map(|(contest, ranking)| Field { contest, ranking, looks, shown: shown(ranking) })
            .collect();
        let mut names = HashSet::new();
        let mut label = |mut chart: Chart, subject: &str| {
            chart.name = unique(&format!("{}-{}", slug(subject), chart.name), &mut names);
            chart.about(subject)
        };
        let mut charts = Self { of_contests: Vec::new(), of_problems: Vec::new() };
        for field in &fields {
            let subject = words::title(&field.ranking.key, &field.ranking.label);
            let drawn = KINDS.iter().filter_map(|draw| draw(field));
            charts.of_contests.push(drawn.map(|chart| label(chart, &subject)).collect());
        }
        for fields in fields.chunk_by(|a, b| a.ranking.key.problem == b.ranking.key.problem) {
            let problem = &fields[0].ranking.key.problem;
            let maps = suitability::maps(&study.run, fields);
            charts.of_problems.extend(maps.into_iter().map(|chart| (problem.clone(), label(chart, problem))));
        }
        charts
    }

    pub fn all(&self) -> Vec<&Chart> {
        self.of_contests.iter().flatten().chain(self.of_problems.iter().map(|(_, chart)| chart)).collect()
    }
}

fn shown(ranking: &Ranking) -> Vec<(&Standing, &Figures)> {
    let is_baseline = |standing: &Standing| ranking.baseline.as_ref() == Some(&standing.algorithm);
    let ranked = ranking.ranked().enumerate();
    ranked
        .filter(|(index, (standing, _))| *index < SHOWN || is_baseline(standing))
        .map(|(_, shown)| shown)
        .collect()
}

/// Safe in a file's name and in an address.
fn slug(words: &str) -> String {
    let words = words.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(60).collect();
    if slug.is_empty() { "run".into() } else { slug }
}

fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}
