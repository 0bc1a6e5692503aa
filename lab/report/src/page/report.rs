//! `report.html`: the verdicts, the failures, a section for each problem, and the method.

use std::collections::BTreeSet;

use anyhow::Result;
use minijinja::{Value, context};
use pathlab_core::text;
use pathlab_results::{Exhibit, Subject};
use pathlab_stats::Ranking;

use super::{
    exhibits::{figure, image, player},
    press::{Press, Ration},
};
use crate::{
    charts::Charts,
    draw::Looks,
    study::Study,
    tables::{self, Table, provenance},
    words::{self, Advice, Alarm, units},
};

/// The most alarms at the top; the rest are with the failures.
const TOP_ALARMS: usize = 6;
const SUPPLIERS: usize = 4;
const SECTION_LIMIT: usize = 50;
const CAUTION_LIMIT: usize = 20;
/// The largest picture that stands beside a problem's verdicts.
const THUMBNAIL_BYTES: usize = 60_000;

struct Composer<'a> {
    study: &'a Study,
    looks: &'a Looks,
    charts: &'a Charts,
    press: Press,
    for_failures: Ration,
    for_tables: Ration,
    for_charts: Ration,
    for_pictures: Ration,
}

pub fn report(study: &Study, looks: &Looks, charts: &Charts) -> Result<String> {
    let composer = Composer {
        study,
        looks,
        charts,
        press: Press::new(looks)?,
        for_failures: Ration::of_megabytes(2.0),
        for_tables: Ration::of_megabytes(1.5),
        for_charts: Ration::of_megabytes(2.5),
        for_pictures: Ration::of_megabytes(2.5),
    };
    composer.page()
}

impl Composer<'_> {
    fn page(mut self) -> Result<String> {
        let Study { manifest, rankings, .. } = self.study;
        let (alarms, setbacks) = (words::alarms(self.study), words::setbacks(self.study));
        let (failures, unfinished) = (self.alarms("alarm", &alarms)?, self.alarms("setback", &setbacks)?);

        let numbered: Vec<(usize, &Ranking)> = rankings.iter().enumerate().collect();
        let sections: Vec<_> = numbered.chunk_by(|a, b| a.1.key.problem == b.1.key.problem).collect();
        let problems: Vec<Value> = sections
            .iter()
            .take(SECTION_LIMIT)
            .map(|contests| self.problem(contests))
            .collect::<Result<_>>()?;
        let sittings = self.table(provenance::sittings(manifest))?;
        let algorithms = self.table(provenance::algorithms(manifest))?;

        let rations = [&self.for_failures, &self.for_tables, &self.for_charts, &self.for_pictures];
        let left_out =
            rations.iter().map(|ration| ration.refused).sum::<usize>() + sections.len() - problems.len();
        let mut cautions = words::cautions(self.study);
        cautions.truncate(CAUTION_LIMIT);
        if left_out > 0 {
            let pieces = units::count(left_out, "piece");
            cautions.push(format!(
                "To stay small, this page leaves out {pieces}; summary.json has every verdict."
            ));
        }
        let scenarios = manifest
            .scenarios
            .iter()
            .take(10)
            .filter_map(|scenario| serde_json::to_string_pretty(scenario).ok());
        let page = context! {
            title => manifest.name,
            facts => self.facts(),
            headline => words::headline(self.study),
            is_bad => self.study.faults() > 0,
            is_empty => rankings.iter().all(|ranking| ranking.ranked().next().is_none()),
            alarms => alarms[..alarms.len().min(TOP_ALARMS)],
            more_alarms => alarms.len().saturating_sub(TOP_ALARMS),
            placings => words::placings(self.study),
            cautions, failures, unfinished, problems,
            sittings, algorithms,
            order => provenance::order(manifest),
            plan_hash => manifest.plan_hash,
            scenarios => scenarios.collect::<Vec<_>>(),
        };
        self.press.render("report.html", page)
    }

    fn table(&mut self, table: Table) -> Result<Option<Value>> {
        self.press.part("table.html", context! { table }, &mut self.for_tables)
    }

    fn facts(&self) -> Vec<String> {
        let Study { manifest, run, rankings, .. } = self.study;
        let standings =
            rankings.iter().flat_map(|ranking| &ranking.standings).filter(|row| row.attempted > 0);
        let algorithms: BTreeSet<&String> = standings.map(|standing| &standing.algorithm).collect();
        let counts =
            [(algorithms.len(), "algorithm"), (run.instance_count(), "instance"), (run.row_count(), "row")];
        let mut facts: Vec<String> = counts.map(|(number, noun)| units::count(number, noun)).into();
        if let Some(sitting) = manifest.sittings.first() {
            facts.extend([provenance::machine(&sitting.machine), provenance::started(sitting)]);
        }
        facts
    }

    fn alarms(&mut self, kind: &str, alarms: &[Alarm]) -> Result<Vec<Value>> {
        let mut parts = Vec::new();
        for (index, alarm) in alarms.iter().enumerate() {
            let examples = alarm.incident.map_or(&[][..], |incident| &incident.examples);
            let cases = self.study.exhibits.iter().filter_map(|exhibit| match exhibit {
                Exhibit::Failure { subject, algorithm, cause, given, right, command }
                    if alarm.is_fault
                        && algorithm == alarm.who
                        && examples.iter().any(|example| example.instance == subject.instance) =>
                {
                    let (given, right) = (given.as_deref().map(image), right.as_deref().map(image));
                    Some(context! { instance => subject.instance, algorithm, cause, given, right, command })
                }
                _ => None,
            });
            let cases = self.press.parts("failure.html", cases, &mut self.for_pictures)?;
            let unlisted = alarm.incident.map_or(0, |incident| incident.rows - examples.len());
            let values = context! { id => format!("{kind}-{index}"), alarm, cases, examples, unlisted };
            parts.extend(self.press.part("alarm.html", values, &mut self.for_failures)?);
        }
        Ok(parts)
    }

    fn problem(&mut self, rankings: &[(usize, &Ranking)]) -> Result<Value> {
        let (number, name) = (rankings[0].0, &rankings[0].1.key.problem);
        let (mut picks, mut contests) = (Vec::new(), Vec::new());
        for &(index, ranking) in rankings {
            let (id, label) = (format!("contest-{index}"), text::shortened(&ranking.label, 200));
            let head = context! { id, label, advice => Advice::of(ranking) };
            let mut table = tables::ranking(ranking);
            table.notes.push(words::scope(ranking));
            let Some(table) = self.table(table)? else { continue };
            let advice = self.press.part("advice.html", head.clone(), &mut self.for_tables)?;
            let charts = self.charts.of_contests.get(index).into_iter().flatten().map(figure);
            let figures = self.press.parts("figure.html", charts, &mut self.for_charts)?;
            let is_on_top = ranking.key.role == rankings[0].1.key.role || is_generator_contest(ranking);
            picks.extend(self.press.parts("pick.html", is_on_top.then_some(head), &mut self.for_tables)?);
            contests.push(context! { id, label, advice, table, figures });
        }
        let maps = self
            .charts
            .of_problems
            .iter()
            .filter(|(problem, _)| problem == name)
            .map(|(_, chart)| figure(chart));
        let maps = self.press.parts("figure.html", maps, &mut self.for_charts)?;
        Ok(
            context! { id => format!("problem-{number}"), name, picks, contests, maps, ..self.exhibits(name)? },
        )
    }

    fn exhibits(&mut self, problem: &str) -> Result<Value> {
        let (mut samples, mut gallery, mut players, mut thumbnails) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let is_here = |subject: &Subject| subject.problem == problem;
        for (index, exhibit) in self.study.exhibits.iter().enumerate() {
            match exhibit {
                Exhibit::Sample { subject, picture } if is_here(subject) => {
                    samples.push(context! { image => image(picture), caption => subject.instance });
                    thumbnails.extend((picture.len() < THUMBNAIL_BYTES).then_some(picture));
                }
                Exhibit::Gallery { subject, generator, picture } if is_here(subject) => {
                    gallery.push(context! { image => image(picture), generator, caption => subject.variant });
                }
                Exhibit::Player { subject, stage, replays } if is_here(subject) => {
                    let id = format!("player-{index}");
                    let values =
                        context! { player => player(&format!("stage-{index}"), stage, replays, self.looks) };
                    let label = subject.variant.as_ref().unwrap_or(&subject.instance);
                    let html = self.press.part("player.html", values, &mut self.for_pictures)?;
                    players
                        .extend(html.map(|html| context! { id, label, instance => subject.instance, html }));
                }
                _ => {}
            }
        }
        let thumbnail = thumbnails.first().map(|picture| context! { image => image(picture) });
        let mut pictures = |all: Vec<Value>| self.press.parts("picture.html", all, &mut self.for_pictures);
        let (thumbnail, samples, gallery) =
            (pictures(Vec::from_iter(thumbnail))?.pop(), pictures(samples)?, pictures(gallery)?);
        Ok(context! { thumbnail, samples, gallery, players })
    }
}

/// Whether the generators were there to be compared. A few are there only to supply the solvers.
fn is_generator_contest(ranking: &Ranking) -> bool {
    ranking.standings.len() > SUPPLIERS || !ranking.builds.is_empty()
}
