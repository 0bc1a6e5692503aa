//! The pages that tell rather than ask: the result, the high scores and the keys.

use pathlab_core::text::{count, shortened};

use super::{
    Panel, Row, RowKind,
    panel::{Action, Field},
    status::clock,
};
use crate::{
    rules::{Game, Score},
    store::{HighScores, Record},
};

pub const NAME_LETTERS: usize = 16;

pub fn escaped(record: &Record, player: &str) -> Panel {
    let game = &record.game;
    let mut rows = match game.score() {
        Some(score) => reckoning(game, &score),
        None if game.tally().gave_up => vec![Row::text("You gave up, so this game scores nothing.")],
        None => vec![Row::text("The mouse has escaped in this game before, so it scores nothing more.")],
    };
    rows.push(Row::gap());
    if game.score().is_some() {
        rows.push(
            Row::field("Your name", player, Field::Player).noted("Type it, then Enter for the high scores."),
        );
    }
    rows.extend([
        Row::button("Another maze", Action::PlayAnother),
        Row::button("Watch a solver", Action::Solvers),
        Row::button("Save the maze", Action::SaveMaze).noted(record.title()),
        Row::button("Main menu", Action::Menu),
    ]);
    let title = if game.tally().gave_up { "Out, with help" } else { "Escaped!" };
    Panel { is_grand: true, ..Panel::new(title, rows) }
}

fn reckoning(game: &Game, score: &Score) -> Vec<Row> {
    let (tally, difficulty) = (game.tally(), game.puzzle().difficulty());
    let factor = |label: String, factor: f64| Row::new(RowKind::Plain, label, format!("× {factor:.2}"));
    let (route, forks) =
        (count(difficulty.shortest as usize, "move"), count(difficulty.forks as usize, "fork"));
    let par = clock((score.par_seconds * 1000.0) as u64);
    let stars = format!("{:☆<3}", "★".repeat(score.stars()));
    vec![
        Row::new(RowKind::Plain, format!("Difficulty: {route} past {forks}"), score.worth.to_string()),
        factor(format!("Moves: {}, against {}", tally.moves, difficulty.shortest), score.moves),
        factor(format!("Time: {}, against a par of {par}", clock(tally.milliseconds)), score.time),
        factor(format!("Hints: {}", tally.hints), score.hints),
        factor(format!("Fog all the way: {}", if tally.saw_all { "no" } else { "yes" }), score.fog),
        Row::new(RowKind::Strong, format!("Score  {stars}"), score.points().to_string()),
    ]
}

pub fn high_scores(scores: &HighScores, table: usize) -> Panel {
    let line = |[rank, name, points, moves, time, hints]: [&str; 6]| {
        let columns = format!("{rank:>3} {name:<NAME_LETTERS$} {points:>8} {moves:>11} {time:>7} {hints:>5}");
        Row::new(RowKind::Table, columns, "")
    };
    let mut rows = Vec::new();
    if let Some(entries @ [first, ..]) = scores.tables.get(table).map(Vec::as_slice) {
        let label = format!("Table {} of {}", table + 1, scores.tables.len());
        let kind = format!("{} {}", first.topology, first.size);
        rows.push(Row::new(RowKind::Choice, label, kind).does(Action::TurnTable));
        rows.push(line(["", "Name", "Score", "Moves", "Time", "Hints"]));
        rows.extend((1..).zip(entries).map(|(rank, entry)| {
            let (name, moves) =
                (shortened(&entry.name, NAME_LETTERS), format!("{}/{}", entry.moves, entry.shortest));
            let (points, time, hints) =
                (entry.points.to_string(), clock(entry.milliseconds), entry.hints.to_string());
            let (day, fog) =
                (entry.date.get(..10).unwrap_or_default(), if entry.fog { ", in fog" } else { "" });
            line([&format!("{rank}."), &name, &points, &moves, &time, &hints])
                .does(Action::Back)
                .noted(format!("{day}: {}{fog}", entry.origin))
        }));
    } else {
        rows.push(Row::text("No mouse has escaped yet."));
    }
    rows.push(Row::gap());
    rows.extend(scores.faults.iter().map(|fault| Row::text(format!("{fault}. The file is kept."))));
    rows.push(Row::button("Back", Action::Back));
    Panel::new("High scores", rows)
}

pub fn help() -> Panel {
    let keys = [
        ("Move", "arrows, or W A S D"),
        ("Move on hexagons", "Q W E over A S D"),
        ("Stairs up, down", "E, Q, or PgUp, PgDn"),
        ("Run to the next junction", "Space, or Shift and a move"),
        ("Move in a window", "click, or lead with the button held"),
        ("Hint, for 15% of the score", "H"),
        ("Give up", "G"),
        ("Pause", "P or Esc"),
        ("Save, load", "Ctrl-S, Ctrl-O"),
        ("Zoom", "+ -, or the wheel"),
        ("Look around", "I J K L, or drag with the right button"),
        ("Look a level down, up", "U, O"),
        ("Look at the mouse again", "C"),
        ("Trail, minimap, fog", "T, M, F"),
        ("Quit", "Ctrl-C"),
    ];
    Panel::new("Keys", keys.map(|(what, keys)| Row::new(RowKind::Plain, what, keys).does(Action::Back)))
}
