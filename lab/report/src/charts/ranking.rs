//! Each algorithm's time or score over the baseline's.

use pathlab_stats::{Metric, Ranking, Tier};

use super::{Chart, ChartData, SHOWN};
use crate::draw::{ForestRow, forest};

pub fn total(data: &ChartData) -> Option<Chart> {
    let (title, quantity) = match data.ranking.metric {
        Metric::Score => ("Ranking by score", "score"),
        _ if data.ranking.key.many_queries => ("Ranking by total time", "total time"),
        _ => ("Ranking by time", "time"),
    };
    chart(data, data.ranking, "ranking", title, quantity)
}

/// What papers report, where one preparation serves many queries.
pub fn query(data: &ChartData) -> Option<Chart> {
    let ranking = data.by_query.filter(|ranking| ranking.ranked().count() > 1)?;
    chart(data, ranking, "query", "Ranking by query time alone", "query time")
}

fn chart(data: &ChartData, ranking: &Ranking, kind: &str, title: &str, quantity: &str) -> Option<Chart> {
    let baseline = ranking.baseline.as_ref()?;
    let mut shown: Vec<_> =
        ranking.ranked().filter(|own| own.rank <= Some(SHOWN) || own.name == *baseline).collect();
    shown.sort_by_key(|own| ranking.tier(own));
    let rows = shown.iter().filter_map(|own| {
        let note = match ranking.tier(own) {
            Tier::SolvedFewer => format!(" ({}/{})", own.solved, ranking.instances),
            _ if !own.is_trusted() => " (in doubt)".into(),
            Tier::LongerAnswers => " (longer)".into(),
            Tier::NoPromise => " *".into(),
            _ => String::new(),
        };
        let ratio = own.against_baseline.map(|ratio| (ratio.ratio, [ratio.low, ratio.high]));
        let (ratio, interval) = ratio.or((own.name == *baseline).then_some((1.0, [1.0; 2])))?;
        Some(ForestRow { name: &own.name, note, ratio, interval })
    });
    let mut canvas =
        forest(&Vec::from_iter(rows), data.markers, &format!("{quantity} relative to {baseline}"));
    for (tier, key) in [
        (Tier::NoPromise, "* does not claim to be optimal"),
        (Tier::SolvedFewer, "(n/m): solved n of the m instances"),
    ] {
        if shown.iter().any(|own| ranking.tier(own) == tier) {
            canvas.heading(key, false);
        }
    }
    let mut caption = "Further left is better. Whiskers are 95% intervals.".to_owned();
    if ranking.ranked().count() > shown.len() {
        caption += &format!(" The charts show the first {SHOWN}.");
    }
    Some(Chart::new(kind, title, &caption, canvas))
}
