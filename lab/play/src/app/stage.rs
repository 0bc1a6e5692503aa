//! A game on the screen.

use std::time::Duration;

use super::{Camera, Overview, glide::Glide, pace::Pace};
use crate::{
    rules::Game,
    store::{Entry, Record},
};

pub struct Stage {
    pub record: Record,
    pub glide: Glide,
    pub camera: Camera,
    pub overview: Overview,
    /// Set while the mouse walks out by itself.
    pub walking: Option<Pace>,
    /// Its line in the high scores, once it has one.
    pub entry: Option<Entry>,
    /// Time that the game's clock, which counts whole milliseconds, has yet to hear of.
    spare: Duration,
}

impl Stage {
    pub fn new(record: Record) -> Self {
        let (maze, mouse) = (record.game.maze(), record.game.mouse());
        let camera = Camera::new(maze.centre(mouse), maze.level(mouse));
        Self {
            glide: Glide::new(&record.game),
            camera,
            overview: Overview::new(&record.game),
            record,
            walking: None,
            entry: None,
            spare: Duration::ZERO,
        }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn hint(&mut self) {
        self.record.game.hint();
        self.overview.follow_guide(&self.record.game);
    }

    pub fn show_route(&mut self) {
        self.record.game.reveal();
        self.overview.follow_guide(&self.record.game);
    }

    pub fn walk_out(&mut self) {
        let game = &mut self.record.game;
        game.give_up();
        self.walking = Some(Pace::to_fit(game.puzzle().route(game.mouse()).count(), 20.0));
        self.camera.stop_looking();
    }

    /// Runs the game's clock, and walks the mouse if it is walking by itself.
    pub fn play(&mut self, time: Duration) {
        self.spare += time;
        let whole = Duration::from_millis(self.spare.as_millis() as u64);
        self.spare -= whole;
        self.record.game.pass_time(whole);
        for _ in 0..self.walking.as_mut().map_or(0, |pace| pace.due(time.as_secs_f64()).min(5000)) {
            self.record.game.step_by_itself();
        }
    }

    pub fn animate(&mut self, seconds: f64) {
        let game = &self.record.game;
        self.overview.follow_mouse(game);
        self.glide.advance(game, seconds);
        let pose = self.glide.pose(game);
        self.camera.follow(pose.at, game.maze().level(pose.place), 7.0, seconds);
    }

    pub fn is_moving(&self) -> bool {
        self.walking.is_some() || self.glide.is_moving(self.game()) || self.camera.is_moving()
    }
}
