//! An algorithm at work: a solver searching, or a generator carving. What it tells is untrusted.

use std::{collections::VecDeque, sync::Arc};

use anyhow::Result;

use super::{Camera, Mark, Overview, pace::Pace};
use crate::{
    rules::{Game, Line, Maze, Place, Puzzle},
    workshop::{Event, Step, Trace},
};

/// How many of the latest places are lit.
const HEADS: usize = 6;
/// The view stays on a level for at least this many seconds.
const LEVEL_DWELL: f64 = 0.8;
const DISCARDED: u8 = 1;
const FIRST_SHADE: u8 = 2;

pub struct Show {
    pub name: String,
    pub subject: Subject,
    pub pace: Pace,
    pub camera: Camera,
    pub steps: u64,
    /// The places of the latest events, the newest last.
    pub heads: VecDeque<Place>,
    /// `None` once the algorithm has ended.
    trace: Option<Trace>,
    puzzle: Arc<Puzzle>,
    target: Place,
    level: u32,
    on_level_for: f64,
}

pub enum Subject {
    Search(Search),
    /// The maze so far.
    Carving(Maze),
}

pub struct Search {
    pub from: Place,
    /// For each place: 0, DISCARDED, or a shade that tells when it was first visited.
    marks: Vec<u8>,
    pub visited: u64,
    pub sealed: Line,
    pub route: Line,
    /// The moves of the answer, once there is one.
    pub found: Option<usize>,
    pub overview: Overview,
}

impl Search {
    pub fn is_discarded(&self, place: Place) -> bool {
        self.marks[place as usize] == DISCARDED
    }

    /// How late a place was first visited, from 0 to 1.
    pub fn lateness(&self, place: Place) -> Option<f32> {
        let shade = self.marks[place as usize].checked_sub(FIRST_SHADE)?;
        Some(f32::from(shade) / f32::from(u8::MAX - FIRST_SHADE))
    }

    fn apply(&mut self, maze: &Maze, event: Event) {
        match event {
            Event::Visit(place) if self.lateness(place).is_none() => {
                let shade = self.visited * u64::from(u8::MAX - FIRST_SHADE) / maze.cells.len() as u64;
                self.marks[place as usize] = FIRST_SHADE.saturating_add(shade.min(255) as u8);
                self.visited += 1;
            }
            Event::Discard(place) => self.marks[place as usize] = DISCARDED,
            Event::Wall(from, to) => draw(&mut self.sealed, maze, from, to),
            Event::Visit(_) | Event::Carve(..) => {}
        }
        self.overview.mark(maze, event.places()[1], Mark::Searched);
    }
}

impl Show {
    pub fn of_search(name: String, game: &Game, from: Place, trace: Trace) -> Self {
        let maze = game.maze();
        let overview = Overview::new(game);
        let (marks, sealed, route) = (vec![0; maze.places()], Line::new(maze), Line::new(maze));
        let search = Search { from, marks, visited: 0, sealed, route, found: None, overview };
        Self::new(name, Subject::Search(search), game, from, trace)
    }

    pub fn of_carving(name: String, game: &Game, trace: Trace) -> Self {
        Self::new(name, Subject::Carving(game.maze().walled_up()), game, game.mouse(), trace)
    }

    fn new(name: String, subject: Subject, game: &Game, target: Place, trace: Trace) -> Self {
        let (maze, level) = (game.maze(), game.maze().level(target));
        Self {
            name,
            subject,
            pace: Pace::to_fit(maze.cells.len(), 15.0),
            camera: Camera::new(maze.centre(target), level),
            steps: 0,
            heads: VecDeque::new(),
            trace: Some(trace),
            puzzle: Arc::clone(game.puzzle()),
            target,
            level,
            on_level_for: 0.0,
        }
    }

    pub fn is_running(&self) -> bool {
        self.trace.is_some()
    }

    /// Plays the events that are due. Gives the algorithm's outcome once, when it ends.
    pub fn advance(&mut self, seconds: f64) -> Option<Result<()>> {
        let mut outcome = None;
        for _ in 0..self.pace.due(seconds) {
            match self.trace.as_mut().map_or(Step::Pending, Trace::step) {
                Step::Event(event) => self.apply(event),
                Step::Pending => break,
                Step::End(answer) => outcome = Some(self.end(answer)),
            }
        }
        let maze = self.puzzle.maze();
        self.on_level_for += seconds;
        if self.on_level_for > LEVEL_DWELL && self.level != maze.level(self.target) {
            (self.level, self.on_level_for) = (maze.level(self.target), 0.0);
        }
        // Slowly, as a search may jump from one end of its frontier to the other at every step.
        self.camera.follow(maze.centre(self.target), self.level, 1.5, seconds);
        outcome
    }

    fn apply(&mut self, event: Event) {
        let (maze, [first, last]) = (self.puzzle.maze(), event.places());
        if first.max(last) as usize >= maze.places() {
            return;
        }
        match (&mut self.subject, event) {
            (Subject::Search(search), _) => search.apply(maze, event),
            (Subject::Carving(carved), Event::Carve(from, to)) => carved.set_passage(from, to, true),
            (Subject::Carving(carved), Event::Wall(from, to)) => {
                // A generator that begins by adding a wall works in an open room.
                if self.steps == 0 {
                    carved.open_up();
                }
                carved.set_passage(from, to, false);
            }
            (Subject::Carving(_), Event::Visit(_) | Event::Discard(_)) => {}
        }
        self.steps += 1;
        self.target = last;
        if self.heads.len() == HEADS {
            self.heads.pop_front();
        }
        self.heads.push_back(last);
    }

    /// `answer` has passed the checker.
    fn end(&mut self, answer: Result<Vec<Place>>) -> Result<()> {
        self.trace = None;
        self.heads.clear();
        let (maze, path) = (self.puzzle.maze(), answer?);
        if let Subject::Search(search) = &mut self.subject {
            for step in path.windows(2) {
                draw(&mut search.route, maze, step[0], step[1]);
                search.overview.mark(maze, step[0], Mark::Route);
            }
            search.found = Some(path.len().saturating_sub(1));
        }
        Ok(())
    }
}

fn draw(line: &mut Line, maze: &Maze, from: Place, to: Place) {
    if let Some(direction) = maze.direction(from, to) {
        line.set(maze, from, direction, true);
    }
}
