//! The pages.

use anyhow::Result;
use minijinja::HtmlEscape;
use pathlab_results::{Replay, Stage};

use crate::{study::Study, terminal};

pub fn report(study: &Study) -> Result<String> {
    Ok(plain(
        &study.manifest.name,
        &format!("{} exhibits\n{}", study.exhibits.len(), terminal::report(study)),
    ))
}

/// A page that plays algorithms at work on one instance.
pub fn player_page(title: &str, _stage: &Stage, replays: &[Replay]) -> Result<String> {
    let outcomes: Vec<String> =
        replays.iter().map(|replay| format!("{}: {}", replay.algorithm, replay.outcome)).collect();
    Ok(plain(title, &terminal::joined(&outcomes)))
}

fn plain(title: &str, text: &str) -> String {
    format!(
        "<!doctype html><meta charset=utf-8><title>{}</title><pre>{}</pre>",
        HtmlEscape(title),
        HtmlEscape(text)
    )
}
