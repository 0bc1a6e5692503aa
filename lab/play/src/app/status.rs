//! The lines above and below the maze.

use pathlab_core::text::{count, printable};

use super::{
    App,
    show::{Show, Subject},
    stage::Stage,
};
use crate::rules::{Direction, Topology};

#[derive(Clone, Debug, Default)]
pub struct Status {
    /// What maze this is: all that a friend needs to play it too.
    pub title: String,
    /// Names and values, the most important first.
    pub facts: Vec<(&'static str, String)>,
    /// Keys and what they do, the most important first.
    pub keys: Vec<(&'static str, &'static str)>,
    /// A passing message.
    pub notice: Option<String>,
}

impl App {
    pub fn status(&self) -> Status {
        let mut status = Status::default();
        if let Some(stage) = &self.stage {
            status.title = stage.record.title();
            (status.facts, status.keys) = match &self.show {
                Some(show) => (show_facts(show, stage), show_keys(show)),
                None => (game_facts(stage), game_keys(stage)),
            };
            status.notice = self.show.is_none().then(|| whereabouts(stage)).flatten();
        }
        if !self.pages.is_empty() {
            status.keys = vec![("↑↓", "choose"), ("←→", "change"), ("Enter", "accept"), ("Esc", "back")];
            status.notice = None;
        }
        status.notice = self.notice.as_ref().map(|(text, _)| printable(text)).or(status.notice);
        status
    }
}

fn game_facts(stage: &Stage) -> Vec<(&'static str, String)> {
    let (game, tally) = (stage.game(), stage.game().tally());
    let mut facts = Vec::new();
    if !tally.counts() {
        facts.push(("", if tally.gave_up { "Gave up" } else { "Escaped" }.into()));
    }
    facts.extend(level_facts(stage, stage.camera.level()));
    facts.extend([("Moves", tally.moves.to_string()), ("Time", clock(tally.milliseconds))]);
    facts.push(match stage.walking {
        Some(pace) => ("Speed", pace.label()),
        None => ("Hints", tally.hints.to_string()),
    });
    if game.has_fog() {
        facts.push(("", "Fog".into()));
    }
    facts
}

fn level_facts(stage: &Stage, level: u32) -> Vec<(&'static str, String)> {
    let maze = stage.game().maze();
    let exit = stage.game().puzzle().exit_level();
    let facts =
        [("Level", format!("{}/{}", level + 1, maze.size.depth)), ("Exit on", (exit + 1).to_string())];
    if maze.topology == Topology::ThreeD { facts.into() } else { Vec::new() }
}

fn show_facts(show: &Show, stage: &Stage) -> Vec<(&'static str, String)> {
    let mut facts = vec![("", printable(&show.name))];
    facts.extend(level_facts(stage, show.camera.level()).into_iter().take(1));
    match &show.subject {
        Subject::Search(search) => {
            facts.extend(search.found.map(|moves| ("Found", count(moves, "move"))));
            facts.push(("Visited", search.visited.to_string()));
        }
        Subject::Carving(_) => facts.push(("Steps", show.steps.to_string())),
    }
    facts.extend(show.is_running().then(|| ("Speed", show.pace.label())));
    facts
}

const PACE_KEYS: [(&str, &str); 3] = [("←→", "speed"), ("Space", "pause"), ("Enter", "skip")];

fn show_keys(show: &Show) -> Vec<(&'static str, &'static str)> {
    let pace = if show.is_running() { &PACE_KEYS[..] } else { &[] };
    [pace, &[("Esc", "back"), ("+ -", "zoom"), ("IJKL", "look")]].concat()
}

fn game_keys(stage: &Stage) -> Vec<(&'static str, &'static str)> {
    if stage.walking.is_some() {
        return [&PACE_KEYS[..], &[("Esc", "take over"), ("+ -", "zoom")]].concat();
    }
    let moves: &[_] = match stage.game().maze().topology {
        Topology::Hex => &[("QWE ASD", "move")],
        Topology::ThreeD => &[("Arrows", "move"), ("E", "up ▲"), ("Q", "down ▼")],
        Topology::Square | Topology::Weave => &[("Arrows", "move")],
    };
    let others =
        [("?", "keys"), ("Space", "run"), ("H", "hint"), ("G", "give up"), ("Esc", "menu"), ("+ -", "zoom")];
    [moves, &others, &[("M", "map"), ("F", "fog")]].concat()
}

/// What the mouse's own picture may hide.
fn whereabouts(stage: &Stage) -> Option<String> {
    let (game, maze, mouse) = (stage.game(), stage.game().maze(), stage.game().mouse());
    let leads = |direction| {
        let is_shown = game.guide().has(maze, mouse, direction);
        maze.is_open(mouse, direction).then_some(if is_shown { ", the way out" } else { "" })
    };
    Some(match (leads(Direction::Up), leads(Direction::Down)) {
        _ if stage.walking.is_some() || game.is_over() => return None,
        _ if stage.camera.level() != maze.level(mouse) && !stage.glide.is_moving(game) => {
            format!("The mouse is on level {}; C looks at it again", maze.level(mouse) + 1)
        }
        (Some(up), Some(down)) => format!("Stairs: E goes up ▲{up}; Q goes down ▼{down}"),
        (Some(up), None) => format!("Stairs: E goes up ▲{up}"),
        (None, Some(down)) => format!("Stairs: Q goes down ▼{down}"),
        (None, None) if maze.is_beneath(mouse) => "Beneath the bridge".into(),
        (None, None) => return None,
    })
}

/// Minutes and seconds, and hours if there are any.
pub fn clock(milliseconds: u64) -> String {
    match (milliseconds / 3_600_000, milliseconds / 60_000 % 60, milliseconds / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
