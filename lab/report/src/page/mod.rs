//! The pages. Each is one file that asks nothing of the network.

mod exhibits;
mod press;
mod report;

use anyhow::Result;
use minijinja::context;
use pathlab_results::{Replay, Stage};

use self::press::Press;
pub use self::report::report;
use crate::{changes::Changes, draw::Looks};

/// A page that plays algorithms at work on one instance.
pub fn player_page(title: &str, stage: &Stage, replays: &[Replay]) -> Result<String> {
    let looks = Looks::assign(&[replays.iter().map(|replay| replay.algorithm.as_str()).collect()]);
    let player = exhibits::player("stage", stage, replays, &looks);
    Press::new(&looks)?.render("trace.html", context! { title, player })
}

pub fn changes(changes: &Changes) -> Result<String> {
    let looks = changes.looks();
    let (press, mut ration) = (Press::new(&looks)?, press::Ration::of_megabytes(3.0));
    let charts = changes.charts(&looks);
    let charts = charts.iter().map(|chart| context! { subject => chart.subject, ..exhibits::figure(chart) });
    let page = context! {
        title => format!("{} against {}", changes.new.folder, changes.old.folder),
        headline => changes.headline(),
        is_bad => changes.is_worse(),
        findings => changes.findings(),
        cautions => changes.cautions(),
        figures => press.parts("figure.html", charts, &mut ration)?,
        statuses => changes.status_table(),
        times => changes.time_table(),
        sides => [&changes.old, &changes.new],
    };
    press.render("compare.html", page)
}
