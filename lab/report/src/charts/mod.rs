//! The charts of a run. Each is drawn only where it says something.

mod growth;
mod ranking;
mod spread;
mod suitability;
mod texture;
mod tradeoff;

use std::collections::HashSet;

use pathlab_stats::{Contest, Figures, Ranking, Standing};

use crate::{
    draw::{Canvas, FONT_FAMILY, Looks, SCALE, WIDTH, escape},
    study::Study,
    words,
};

/// The most algorithms in a chart.
pub const SHOWN: usize = 30;
/// The most contests that get charts.
const CONTEST_LIMIT: usize = 100;

pub struct Chart {
    /// Its files' name, without an ending.
    pub name: String,
    pub title: &'static str,
    /// Which results it shows.
    pub subject: String,
    /// How to read it.
    pub caption: String,
    pub canvas: Canvas,
}

impl Chart {
    pub fn new(name: &str, title: &'static str, caption: impl Into<String>, canvas: Canvas) -> Self {
        Self { name: name.into(), title, subject: String::new(), caption: caption.into(), canvas }
    }

    /// For a page, which gives it its heading and its font.
    pub fn inline_svg(&self) -> String {
        let Canvas { body, height } = &self.canvas;
        let label = escape(&format!("{}, {}", self.title, pathlab_core::text::printable(&self.subject)));
        let view = format!("0 0 {} {}", WIDTH * SCALE, (height * SCALE).ceil());
        format!("<svg class=\"chart\" role=\"img\" aria-label=\"{label}\" viewBox=\"{view}\">{body}</svg>")
    }

    /// A document of its own, with a heading.
    pub fn svg(&self, millimetres: f64) -> String {
        const MARGIN: f64 = 4.0 * SCALE;
        let mut heading = Canvas::default();
        heading.heading(self.title, true);
        heading.heading(&self.subject, false);
        let drop = (heading.height + 4.0) * SCALE;
        let (width, height) =
            (WIDTH * SCALE + 2.0 * MARGIN, (drop + self.canvas.height * SCALE).ceil() + 2.0 * MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{millimetres}mm\" height=\"{:.2}mm\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONT_FAMILY}\" stroke-linejoin=\"round\">\n\
             <desc>{}</desc>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#FFFFFF\"/>\n\
             <g transform=\"translate({MARGIN} {MARGIN})\">{}\n<g transform=\"translate(0 {drop})\">{}</g></g>\n</svg>\n",
            millimetres * height / width,
            escape(&pathlab_core::text::printable(&self.caption)),
            heading.body,
            self.canvas.body,
        )
    }
}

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
            Chart { subject: subject.into(), ..chart }
        };
        let mut charts = Self { of_contests: Vec::new(), of_problems: Vec::new() };
        for field in &fields {
            let kinds = [
                ranking::chart,
                growth::time,
                growth::memory,
                tradeoff::preparation,
                tradeoff::length,
                spread::profile,
                spread::solved,
                texture::shares,
                texture::speed,
            ];
            let subject = words::title(&field.ranking.key, &field.ranking.label);
            let drawn = kinds.iter().filter_map(|draw| draw(field));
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
