//! Each algorithm's time over the baseline's.

use pathlab_core::text;
use pathlab_stats::Standing;

use super::{Chart, Field, SHOWN};
use crate::draw::{Tree, forest};

pub fn whole(field: &Field) -> Option<Chart> {
    let baseline = field.ranking.baseline.as_ref()?;
    let trees = field.shown.iter().filter_map(|(standing, _)| {
        let (name, paired) = (&standing.algorithm, standing.against_baseline);
        let note = match standing.is_trusted() {
            true => String::new(),
            false if standing.comparable => " (doubted)".into(),
            false => format!(" ({}/{})", standing.solved, field.ranking.instances),
        };
        let ratio = paired.map(|paired| paired.ratio).or((name == baseline).then_some(1.0))?;
        let interval = paired.map(|paired| (paired.low, paired.high));
        Some(Tree { name, look: field.looks.of(name), note, ratio, interval })
    });
    let trees: Vec<Tree> = trees.collect();
    let mut caption = "Further left is faster. Whiskers are 95% intervals.".to_owned();
    if field.shown.iter().any(|(standing, _)| !standing.comparable) {
        caption += " Brackets count the instances solved, where others solved more.";
    }
    if field.ranking.ranked().count() > field.shown.len() {
        caption += &format!(" The charts show the first {SHOWN}.");
    }
    let time = if field.ranking.key.many_queries { "time with preparing," } else { "time" };
    let canvas = forest(&trees, &format!("{time} over that of {baseline}"));
    (!trees.is_empty()).then(|| Chart::new("ranking", "Ranking", caption, canvas))
}

/// What papers report, where one preparation serves many queries.
pub fn query(field: &Field) -> Option<Chart> {
    let baseline = field.ranking.standing(field.ranking.baseline.as_ref()?).filter(|own| own.is_trusted())?;
    let unit = baseline.figures.as_ref()?.query_ns;
    let trusted = field.shown.iter().filter(|(standing, _)| standing.is_trusted());
    let trees = trusted.map(|(Standing { algorithm: name, .. }, figures)| Tree {
        name,
        look: field.looks.of(name),
        note: String::new(),
        ratio: figures.query_ns / unit,
        interval: None,
    });
    let mut trees: Vec<Tree> = trees.collect();
    trees.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    let axis = format!("over that of {} ({})", baseline.algorithm, text::duration(unit));
    let caption = "Preparing is left out. These are ratios of geometric means, with no intervals.";
    (field.ranking.key.many_queries && trees.len() > 1)
        .then(|| Chart::new("query", "Time for a query", caption, forest(&trees, &axis)))
}
