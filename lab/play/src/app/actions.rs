//! What keys do on a page, and what its rows set going.

use std::{path::PathBuf, time::Duration};

use anyhow::Result;

use super::{
    App, Input, Key, OpenPage, Page, Ready,
    choices::turned,
    new_game,
    panel::{Action, Field},
    reports::NAME_LETTERS,
};
use crate::{
    rules::Direction,
    store::{Origin, Record},
    workshop::{Cancel, Job, Role},
};

/// A key that comes again within this time is taken to be still held down.
const REPEATS_WITHIN: Duration = Duration::from_millis(150);
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
const FIELD_LETTERS: usize = 1000;

impl App {
    pub(super) fn handle_on_page(&mut self, input: Input) {
        if matches!(input, Input::Key(key) if self.is_still_held(key)) {
            return;
        }
        let Some(panel) = self.panel() else { return };
        let Some(action) = panel.selected_row().and_then(|row| panel.rows[row].action.clone()) else {
            return;
        };
        let count = panel.selectable().count();
        let key = match input {
            Input::Key(key) => key,
            Input::Hover(index) if index != panel.selected => return self.select(index),
            Input::Zoom(steps) => return self.select(panel.selected.saturating_add_signed(-steps as isize)),
            _ => return,
        };
        match (key, action) {
            (Key::Char(letter), Action::Edit(field)) => self.edit(field, Some(letter)),
            (Key::Backspace, Action::Edit(field)) => self.edit(field, None),
            (Key::Arrow(Direction::North) | Key::Char('w'), _) => {
                self.select(turned(panel.selected, -1, count))
            }
            (Key::Arrow(Direction::South) | Key::Char('s') | Key::Tab, _) => {
                self.select(turned(panel.selected, 1, count));
            }
            (Key::PageUp, _) => self.select(panel.selected.saturating_sub(10)),
            (Key::PageDown, _) => self.select(panel.selected + 10),
            (Key::Arrow(Direction::West) | Key::Char('a'), action) => self.turn(&action, -1),
            (Key::Arrow(Direction::East) | Key::Char('d'), action) => self.turn(&action, 1),
            (Key::Enter, _) if self.has_just_ordered() => {}
            (Key::Enter | Key::Char(' '), action) => self.act(action),
            (Key::Escape, _) => self.back(),
            (Key::Char('q'), _) if self.is_on(|page| matches!(page, Page::Pause | Page::Menu { .. })) => {
                self.is_done = true;
            }
            (Key::Char('p'), _) if self.is_on(|page| matches!(page, Page::Pause)) => self.back(),
            (Key::Char('?') | Key::Help, _) if self.is_on(|page| matches!(page, Page::Help)) => self.back(),
            (Key::Char('?') | Key::Help, _) => self.open(Page::Help),
            _ => {}
        }
    }

    /// The key that carried the mouse out may still be down, and must not spell the player's name.
    fn is_still_held(&mut self, key: Key) -> bool {
        let is_escape = self.is_on(|page| matches!(page, Page::Escaped));
        let repeats =
            |&(held, at): &(Key, Duration)| is_escape && held == key && self.now <= at + REPEATS_WITHIN;
        self.held = self.held.filter(repeats).map(|_| (key, self.now));
        self.held.is_some()
    }

    /// A double press of "Play" must not also press "Cancel".
    fn has_just_ordered(&self) -> bool {
        self.is_on(|page| matches!(page, Page::Waiting { since, .. } if self.now < *since + DOUBLE_PRESS))
    }

    fn is_on(&self, test: impl Fn(&Page) -> bool) -> bool {
        self.pages.last().is_some_and(|open| test(&open.page))
    }

    pub(super) fn select(&mut self, index: usize) {
        self.is_typing = false;
        if let Some(open) = self.pages.last_mut() {
            open.selected = index;
        }
    }

    fn back(&mut self) {
        if self.is_on(|page| matches!(page, Page::Escaped)) {
            self.open_menu();
        } else if !self.is_on(|page| matches!(page, Page::Menu { .. })) {
            self.pages.pop();
        }
    }

    /// Adds a letter to a field, or takes one off.
    fn edit(&mut self, field: Field, letter: Option<char>) {
        let (text, most) = match field {
            Field::Size => (&mut self.choices.size, 30),
            Field::Seed => (&mut self.choices.seed, 20),
            Field::Player => (&mut self.player, NAME_LETTERS),
            Field::FileToOpen | Field::GameToSave | Field::MazeToSave => (&mut self.file_name, FIELD_LETTERS),
        };
        match letter {
            None => _ = text.pop(),
            Some(letter) if !self.is_typing => *text = letter.into(),
            Some(letter) => text.extend((text.chars().count() < most).then_some(letter)),
        }
        self.is_typing = true;
    }

    fn turn(&mut self, action: &Action, by: isize) {
        if let Some(OpenPage { page: Page::Scores { scores, table }, selected }) = self.pages.last_mut() {
            (*table, *selected) = (turned(*table, by, scores.tables.len()), 0);
        }
        let choices = &mut self.choices;
        match action {
            Action::TurnPreset => choices.turn_preset(by),
            Action::TurnTopology => choices.turn_topology(by),
            Action::TurnFog => choices.fog = !choices.fog,
            Action::TurnCarving => choices.watch_carving = !choices.watch_carving,
            Action::TurnGenerator => {
                let catalogue = self.workshop.catalogue();
                let tools: Vec<_> = catalogue
                    .of(Role::Generator)
                    .filter(|tool| tool.supports(choices.topology as usize))
                    .collect();
                let now = tools.iter().position(|tool| tool.name == choices.generator);
                if let Some(tool) = tools.get(now.map_or(0, |now| turned(now, by, tools.len()))) {
                    choices.generator.clone_from(&tool.name);
                }
                self.workshop.rescan();
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Back => self.back(),
            Action::Play | Action::Edit(Field::Size | Field::Seed) => self.play(),
            Action::PlayAnother => self.play_another(),
            Action::Open(path) => self.load_file(path),
            Action::TurnGenerator => self.list_generators(),
            Action::TurnPreset
            | Action::TurnTopology
            | Action::TurnFog
            | Action::TurnCarving
            | Action::TurnTable => {
                self.turn(&action, 1);
            }
            Action::UseGenerator(name) => {
                self.choices.generator = name;
                self.back();
            }
            Action::WatchSolver(name) => self.choose_solver(name),
            Action::Edit(Field::Player) => self.enter_name(),
            Action::Edit(Field::FileToOpen) => {
                let typed = PathBuf::from(self.file_name.trim());
                self.load_file(if typed.exists() {
                    typed
                } else {
                    self.store.path_of(self.file_name.trim(), "")
                });
            }
            Action::Edit(field @ (Field::GameToSave | Field::MazeToSave)) => {
                let saved = self.save_file(field);
                self.report(saved);
            }
            Action::ShowRoute | Action::WalkOut => self.give_up(action == Action::WalkOut),
            Action::GiveUp => self.open(Page::GiveUp),
            Action::Solvers => {
                self.workshop.rescan();
                self.open(Page::Solvers);
            }
            Action::SaveGame => self.ask_file_name(Page::SaveGame),
            Action::SaveMaze => self.ask_file_name(Page::SaveMaze),
            Action::Load => self.open_saves(),
            Action::Scores => self.open_scores(),
            Action::Help => self.open(Page::Help),
            Action::Menu => self.open_menu(),
            Action::Quit => self.is_done = true,
        }
    }

    /// Orders the maze that the menu describes, and begins when it is made.
    pub fn play(&mut self) {
        let recipe = match self.choices.recipe() {
            Ok(recipe) => recipe,
            Err(error) => return self.complain(&error),
        };
        let (workshop, fog, watches) = (self.workshop.clone(), self.choices.fog, self.choices.watch_carving);
        self.wait_for(format!("Making a {} maze of {}", recipe.topology, recipe.size), move |cancel| {
            let record = new_game(&workshop, &recipe, fog, cancel)?;
            Ok(Ready { record, warnings: Vec::new(), carve: watches.then_some(recipe) })
        });
    }

    /// A new maze like the last, if that was generated.
    fn play_another(&mut self) {
        if let Some(Record { game, origin: Origin::Generated { generator, .. }, .. }) =
            self.stage.as_ref().map(|stage| &stage.record)
        {
            (self.choices.topology, self.choices.size) = (game.maze().topology, game.maze().size.to_string());
            self.choices.generator.clone_from(generator);
        }
        self.choices.seed.clear();
        self.play();
    }

    pub(super) fn wait_for(
        &mut self,
        work: String,
        job: impl FnOnce(&Cancel) -> Result<Ready> + Send + 'static,
    ) {
        self.open(Page::Waiting { work, since: self.now, job: Job::start(job) });
    }

    fn list_generators(&mut self) {
        self.workshop.rescan();
        self.open(Page::Generators);
        let catalogue = self.workshop.catalogue();
        let now = catalogue.of(Role::Generator).position(|tool| tool.name == self.choices.generator);
        self.select(now.unwrap_or(0));
    }

    /// A solver that cannot run on this maze does not cost the player the game.
    fn choose_solver(&mut self, name: String) {
        let topology = self.game().map_or(self.choices.topology, |game| game.maze().topology);
        match self.workshop.catalogue().find(Role::Solver, &name, topology) {
            Ok(_) => self.watch_solver(name),
            Err(error) => self.complain(&error),
        }
    }

    fn give_up(&mut self, walks: bool) {
        let Some(stage) = &mut self.stage else { return };
        if walks {
            stage.walk_out();
        } else {
            stage.show_route();
        }
        self.pages.clear();
        self.settle();
    }
}
