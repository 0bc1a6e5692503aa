//! Each algorithm's time over the baseline's.

use super::{Chart, Field, SHOWN};
use crate::draw::{Tree, forest};

pub fn chart(field: &Field) -> Option<Chart> {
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
    let canvas = forest(&trees, &format!("time over that of {baseline}"));
    (!trees.is_empty()).then(|| Chart::new("ranking", "Ranking", caption, canvas))
}
