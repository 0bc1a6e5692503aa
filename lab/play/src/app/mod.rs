//! Everything between the rules and a face: menus, commands, animation and work in the background.
//!
//! A face passes on [`Input`] and the passing of time, and draws the [`Scene`], the [`Status`] and the [`Panel`].

mod actions;
mod backdrop;
mod camera;
mod choices;
mod glide;
mod input;
mod keeping;
mod overview;
mod pace;
mod pages;
mod panel;
mod playing;
mod reports;
mod scene;
mod show;
mod stage;
mod status;

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Error, Result};

pub use camera::Camera;
pub use choices::Choices;
pub use glide::Pose;
pub use input::{Input, Key};
pub use overview::{Mark, Overview};
pub use panel::{Panel, Row, RowKind};
pub use scene::{Ground, Scene};
pub use status::Status;

use crate::{
    rules::{Game, Puzzle},
    store::{Entry, HighScores, Origin, Record, Store},
    workshop::{Cancel, Job, Recipe, Workshop},
};
use {backdrop::Backdrop, show::Show, stage::Stage};

/// How often a saved game's tally is written down while it is played.
const SETTLE_EVERY: Duration = Duration::from_secs(1);
const NOTICE_LASTS: Duration = Duration::from_secs(4);

pub struct App {
    store: Store,
    workshop: Workshop,
    choices: Choices,
    /// The open pages, with the topmost last. While there are any, the game's clock stands still.
    pages: Vec<OpenPage>,
    stage: Option<Stage>,
    show: Option<Show>,
    backdrop: Backdrop,
    /// What goes into the high scores.
    player: String,
    file_name: String,
    /// Whether the next letter adds to the selected field, rather than replace it.
    is_typing: bool,
    has_trail: bool,
    has_minimap: bool,
    /// The time since the program began.
    now: Duration,
    settled_at: Duration,
    notice: Option<(String, Duration)>,
    /// The last key pressed in the maze, and when.
    held: Option<(Key, Duration)>,
    is_done: bool,
}

struct OpenPage {
    page: Page,
    selected: usize,
}

enum Page {
    Menu { can_continue: bool },
    Generators,
    Solvers,
    Load(Vec<PathBuf>),
    SaveGame,
    SaveMaze,
    Scores { scores: HighScores, table: usize },
    Help,
    Pause,
    GiveUp,
    Escaped,
    Message(String),
    Waiting { work: String, since: Duration, job: Job<Ready> },
}

/// A game that is ready to begin.
struct Ready {
    record: Record,
    warnings: Vec<String>,
    /// Set if the player wants to see it carved first.
    carve: Option<Recipe>,
}

/// Makes a maze, and puts the mouse at its centre.
fn new_game(workshop: &Workshop, recipe: &Recipe, fog: bool, cancel: &Cancel) -> Result<Record> {
    let puzzle = Puzzle::from_centre(workshop.generate(recipe, cancel)?)?;
    let origin = Origin::Generated { generator: recipe.generator.clone(), seed: recipe.seed };
    Ok(Record::new(Game::new(Arc::new(puzzle), fog), origin))
}

impl App {
    /// Opens at the menu.
    pub fn new(store: Store, workshop: Workshop, choices: Choices) -> Self {
        let player = std::env::var("USER").unwrap_or_else(|_| "Mouse".into());
        let mut app = Self {
            store,
            workshop,
            choices,
            pages: Vec::new(),
            stage: None,
            show: None,
            backdrop: Backdrop::default(),
            player,
            file_name: String::new(),
            is_typing: false,
            has_trail: true,
            has_minimap: true,
            now: Duration::ZERO,
            settled_at: Duration::ZERO,
            notice: None,
            held: None,
            is_done: false,
        };
        app.open_menu();
        app
    }

    /// Begins a game at once.
    pub fn begin(&mut self, record: Record, warnings: &[String]) {
        let left = self.leave_game();
        self.pages.clear();
        self.backdrop = Backdrop::default();
        let counts = record.game.tally().counts();
        self.stage = Some(Stage::new(record));
        self.notify(if counts {
            "Find the way out"
        } else {
            "This game has ended before, so it will not score"
        });
        if !warnings.is_empty() {
            self.notify(warnings.join(" "));
        }
        self.report(left);
    }

    pub fn game(&self) -> Option<&Game> {
        self.stage.as_ref().map(Stage::game)
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether the picture will change without any input, beyond the clock's seconds.
    pub fn is_moving(&self) -> bool {
        match self.pages.last().map(|open| &open.page) {
            Some(Page::Waiting { .. }) => true,
            Some(Page::Escaped) | None => {
                self.show.is_some() || self.stage.as_ref().is_some_and(Stage::is_moving)
            }
            Some(_) => false,
        }
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Key(Key::Control('c' | 'q')) => self.is_done = true,
            _ if !self.pages.is_empty() => self.handle_on_page(input),
            _ if self.show.is_some() => self.handle_in_show(input),
            _ => self.handle_in_maze(input),
        }
    }

    pub fn tick(&mut self, time: Duration) {
        self.now += time;
        self.notice.take_if(|(_, since)| self.now > *since + NOTICE_LASTS);
        let (seconds, is_covered) = (time.as_secs_f64(), !self.pages.is_empty());
        if let Some(show) = &mut self.show {
            if !is_covered {
                let outcome = show.advance(seconds);
                self.end_show(outcome);
            }
        } else if let Some(stage) = &mut self.stage {
            if !is_covered {
                stage.play(time);
            }
            stage.animate(seconds);
            self.notice_escape();
        }
        if self.now > self.settled_at + SETTLE_EVERY {
            self.settle();
        }
        self.collect_work();
    }

    /// Keeps the menu's backdrop alive, for a face that shows one.
    pub fn tick_backdrop(&mut self, time: Duration) {
        if self.stage.is_none() {
            self.backdrop.tick(&self.workshop, &self.choices, time);
        }
    }

    pub fn backdrop(&self) -> Option<Scene<'_>> {
        self.backdrop.scene()
    }

    /// Keeps an unfinished game, and stops all work.
    pub fn close(mut self) -> Result<()> {
        self.leave_game()
    }

    fn collect_work(&mut self) {
        let Some(OpenPage { page: Page::Waiting { job, .. }, .. }) = self.pages.last_mut() else { return };
        let Some(outcome) = job.poll() else { return };
        self.pages.pop();
        match outcome {
            Ok(Ready { record, warnings, carve }) => {
                self.begin(record, &warnings);
                if let Some(recipe) = carve {
                    self.watch_carving(recipe);
                }
            }
            Err(error) => self.complain(&error),
        }
    }

    /// Once the mouse is out, stores the score at once, so that it is kept even if no name is ever entered.
    fn notice_escape(&mut self) {
        let is_playing = self.pages.is_empty() && self.show.is_none();
        let Some(stage) = self.stage.as_mut().filter(|stage| is_playing && stage.game().is_over()) else {
            return;
        };
        stage.walking = None;
        let mut stored = Ok(());
        if stage.entry.is_none() && stage.game().score().is_some() {
            if let Some(latest) = self.store.high_scores().latest() {
                self.player.clone_from(&latest.name);
            }
            stage.entry = Entry::new(&stage.record, &self.player);
            stored = stage.entry.as_ref().map_or(Ok(()), |entry| self.store.enter(entry));
        }
        self.open(Page::Escaped);
        self.report(stored);
    }

    fn leave_game(&mut self) -> Result<()> {
        self.show = None;
        self.stage.take().map_or(Ok(()), |mut stage| self.store.put_away(&mut stage.record))
    }

    fn settle(&mut self) {
        self.settled_at = self.now;
        if let Some(Err(error)) = self.stage.as_mut().map(|stage| self.store.settle(&mut stage.record)) {
            self.notify(format!("{error:#}"));
        }
    }

    fn open(&mut self, page: Page) {
        self.notice = None;
        self.settle();
        self.is_typing = false;
        self.pages.push(OpenPage { page, selected: 0 });
    }

    fn open_menu(&mut self) {
        let left = self.leave_game();
        self.workshop.rescan();
        self.pages.clear();
        self.open(Page::Menu { can_continue: self.store.unfinished().exists() });
        self.report(left);
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), self.now));
    }

    fn complain(&mut self, error: &Error) {
        self.open(Page::Message(format!("{error:#}")));
    }

    fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.complain(&error);
        }
    }
}
