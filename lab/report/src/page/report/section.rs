//! One problem's section of the page: its contests, heat maps, pictures and players.

use anyhow::Result;
use minijinja::{Value, context};
use pathlab_core::text;
use pathlab_results::{Exhibit, Subject};
use pathlab_stats::Ranking;

use super::Composer;
use crate::{
    page::exhibits::{figure, image, player},
    tables,
    words::{self, Advice},
};

/// Up to this many generators are taken to be there only to supply the solvers.
const SUPPLIERS: usize = 4;
/// The largest picture that stands beside a problem's verdicts.
const THUMBNAIL_BYTES: usize = 60_000;

impl Composer<'_> {
    /// `rankings` are the problem's, each with its index in the study.
    pub(super) fn problem(&mut self, rankings: &[(usize, &Ranking)]) -> Result<Value> {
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

/// Whether the generators were there to be compared.
fn is_generator_contest(ranking: &Ranking) -> bool {
    ranking.standings.len() > SUPPLIERS || !ranking.builds.is_empty()
}
