//! Saving, loading and entering scores, at the player's command.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{App, Page, Ready, panel::Field};
use crate::store::{Origin, Reading};

impl App {
    pub(super) fn open_saves(&mut self) {
        self.file_name.clear();
        self.open(Page::Load(self.store.saves()));
    }

    pub(super) fn load_file(&mut self, path: PathBuf) {
        let (store, fog) = (self.store.clone(), self.choices.fog);
        self.wait_for(format!("Reading {}", path.file_name().unwrap_or_default().display()), move |_| {
            let (record, warnings) = store.open(&path, &Reading::default(), fog)?;
            Ok(Ready { record, warnings, carve: None })
        });
    }

    pub(super) fn ask_file_name(&mut self, page: Page) {
        let Some(stage) = &self.stage else { return };
        let (record, maze) = (&stage.record, stage.game().maze());
        let mark = match (&page, &record.origin) {
            (Page::SaveMaze, Origin::Generated { seed, .. }) => seed.to_string(),
            _ => record.id.to_string()[..4].to_owned(),
        };
        self.file_name = format!("{}-{}-{mark}", maze.topology, maze.size);
        self.open(page);
    }

    pub(super) fn save_file(&mut self, field: Field) -> Result<()> {
        let (Some(stage), name) = (&mut self.stage, self.file_name.trim()) else { return Ok(()) };
        ensure!(!name.is_empty(), "type a name for the file");
        let is_game = field == Field::GameToSave;
        let path = self.store.path_of(name, if is_game { "game" } else { "maze" });
        if is_game {
            self.store.save(&mut stage.record, &path)?;
        } else {
            self.store.save_maze(stage.game().puzzle(), &path)?;
        }
        self.pages.retain(|open| matches!(open.page, Page::Escaped));
        self.notify(format!("Saved {}", path.display()));
        Ok(())
    }

    pub(super) fn enter_name(&mut self) {
        let Some(entry) = self.stage.as_mut().and_then(|stage| stage.entry.as_mut()) else { return };
        if !self.player.trim().is_empty() {
            entry.name = self.player.trim().to_owned();
        }
        let entered = self.store.enter(entry);
        self.select(1);
        self.open_scores();
        self.report(entered);
    }

    /// Opens at this game's entry, or else at the latest.
    pub(super) fn open_scores(&mut self) {
        let scores = self.store.high_scores();
        let id = self.stage.as_ref().map(|stage| stage.record.id).or(scores.latest().map(|entry| entry.id));
        let (table, rank) = id.and_then(|id| scores.find(id)).unwrap_or_default();
        self.open(Page::Scores { scores, table });
        // The row that turns the tables comes first.
        self.select(rank + 1);
    }
}
