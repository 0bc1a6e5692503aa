//! Commands given in the maze, while playing it or watching an algorithm.

use std::sync::Arc;

use anyhow::Result;

use super::{
    App, Camera, Input, Key, Page, input,
    pace::Pace,
    show::{Show, Subject},
    stage::Stage,
};
use crate::{
    rules::{Direction, Game, Place},
    workshop::Recipe,
};

/// Cells that the view moves at one press.
const PAN: f64 = 4.0;

impl App {
    pub(super) fn handle_in_maze(&mut self, input: Input) {
        let Some(stage) = &mut self.stage else { return };
        if move_view(&mut stage.camera, stage.record.game.maze().size.depth, input) {
            return;
        }
        match (input, &mut stage.walking) {
            (Input::Key(Key::Escape), Some(_)) => stage.walking = None,
            (Input::Key(key), Some(pace)) => {
                if change_pace(pace, key) {
                    return;
                }
                self.command(key);
            }
            (Input::Key(key), None) => {
                self.held = Some((key, self.now));
                if !steer(stage, key) {
                    self.command(key);
                }
            }
            (Input::Click(cell) | Input::Lead(cell), None) => {
                let is_click = input == Input::Click(cell);
                if click(&mut stage.record.game, cell, is_click) {
                    stage.camera.stop_looking();
                } else if is_click {
                    self.notify("The mouse cannot see the way there: click along a passage");
                }
            }
            _ => {}
        }
        self.notice_escape();
    }

    fn command(&mut self, key: Key) {
        let Some(stage) = &mut self.stage else { return };
        let game = &mut stage.record.game;
        match lower_case(key) {
            Key::Char('h') => {
                stage.hint();
                self.settle();
            }
            Key::Char(' ') => self.notify("There is a choice here: pick a way"),
            Key::Char('f') => game.set_fog(!game.has_fog()),
            Key::Char('t') => self.has_trail = !self.has_trail,
            Key::Char('m') => self.has_minimap = !self.has_minimap,
            Key::Char('g') => self.open(Page::GiveUp),
            Key::Char('p' | 'q') | Key::Escape => self.open(Page::Pause),
            Key::Char('?') | Key::Help => self.open(Page::Help),
            Key::Control('s') => self.ask_file_name(Page::SaveGame),
            Key::Control('o') => self.open_saves(),
            _ => {}
        }
    }

    pub(super) fn handle_in_show(&mut self, input: Input) {
        let (Some(show), Some(stage)) = (&mut self.show, &self.stage) else { return };
        if move_view(&mut show.camera, stage.game().maze().size.depth, input) {
            return;
        }
        let Input::Key(key) = input else { return };
        let can_hurry = show.is_running() && matches!(show.subject, Subject::Search(_));
        match lower_case(key) {
            Key::Enter if can_hurry => show.pace.hurry(),
            Key::Enter | Key::Escape => self.show = None,
            Key::Char('m') => self.has_minimap = !self.has_minimap,
            Key::Char('?') | Key::Help => self.open(Page::Help),
            key => _ = change_pace(&mut show.pace, key),
        }
        self.notice_escape();
    }

    /// Searches from the mouse, or from the start once the mouse is out. Before that, it is a way of giving up.
    pub(super) fn watch_solver(&mut self, name: String) {
        let Some(stage) = &mut self.stage else { return };
        stage.walking = None;
        let game = &mut stage.record.game;
        game.give_up();
        let from = if game.is_over() { game.puzzle().start() } else { game.mouse() };
        let trace = self.workshop.trace_search(name.clone(), Arc::clone(game.puzzle()), from);
        self.show = Some(Show::of_search(name, game, from, trace));
        self.pages.clear();
        self.notice = None;
        self.settle();
    }

    pub(super) fn watch_carving(&mut self, recipe: Recipe) {
        let Some(Stage { record, .. }) = &mut self.stage else { return };
        record.game.glimpse();
        let name = recipe.generator.clone();
        self.show = Some(Show::of_carving(name, &record.game, self.workshop.trace_carving(recipe)));
        self.notice = None;
    }

    /// A search that ends well stays on the screen; anything else gives way to the game.
    pub(super) fn end_show(&mut self, outcome: Option<Result<()>>) {
        let Some(outcome) = outcome else { return };
        let is_over = |show: &mut Show| outcome.is_err() || matches!(show.subject, Subject::Carving(_));
        if let Some(show) = self.show.take_if(is_over) {
            self.notice_escape();
            if outcome.is_ok() && show.steps == 0 {
                self.notify(format!("{} does not show its work", show.name));
            }
        }
        self.report(outcome);
    }
}

fn lower_case(key: Key) -> Key {
    if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key }
}

fn steer(stage: &mut Stage, key: Key) -> bool {
    let game = &mut stage.record.game;
    let Some((direction, runs)) = input::steering(key, game) else { return false };
    if runs {
        game.run(direction);
    } else {
        game.step(direction);
    }
    if game.maze().topology.bit(direction) != 0 {
        stage.glide.face(direction);
    }
    stage.camera.stop_looking();
    true
}

/// A click on the mouse itself takes the stairs, and if there are two flights, not the one that it came by.
fn click(game: &mut Game, cell: Place, takes_stairs: bool) -> bool {
    if cell != game.mouse() || !takes_stairs {
        return game.walk_to(cell);
    }
    let first = if game.history().last() == Some(&Direction::Down) { Direction::Down } else { Direction::Up };
    _ = game.step(first) || game.step(first.opposite());
    true
}

fn change_pace(pace: &mut Pace, key: Key) -> bool {
    match lower_case(key) {
        Key::Arrow(Direction::East | Direction::North) | Key::Char('d' | 'w') => pace.shift(1),
        Key::Arrow(_) | Key::Char('a' | 's') => pace.shift(-1),
        Key::Char(' ' | 'p') => pace.toggle_pause(),
        Key::Enter => pace.hurry(),
        _ => return false,
    }
    true
}

fn move_view(camera: &mut Camera, levels: u32, input: Input) -> bool {
    match input {
        Input::Pan(by) => camera.pan(by),
        Input::Zoom(steps) => camera.zoom_by(steps),
        Input::Key(key) => match lower_case(key) {
            Key::Char('+' | '=') => camera.zoom_by(1),
            Key::Char('-' | '_') => camera.zoom_by(-1),
            Key::Char('i') => camera.pan([0.0, -PAN]),
            Key::Char('j') => camera.pan([-PAN, 0.0]),
            Key::Char('k') => camera.pan([0.0, PAN]),
            Key::Char('l') => camera.pan([PAN, 0.0]),
            Key::Char('u') => camera.look_at_level(camera.level().saturating_sub(1)),
            Key::Char('o') => camera.look_at_level((camera.level() + 1).min(levels - 1)),
            Key::Char('c') => camera.stop_looking(),
            _ => return false,
        },
        _ => return false,
    }
    true
}
