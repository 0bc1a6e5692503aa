//! A game in progress. It holds the whole maze, so it opens without the plugin that made it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use pathlab_core::Source;
use serde::{Deserialize, Serialize};

use super::{GameId, Origin, Record, Store, json, json::Stored};
use crate::{
    board,
    rules::{Direction, Game, Maze, Place, Puzzle, Tally, Topology},
};

#[derive(Serialize, Deserialize)]
struct Save {
    id: GameId,
    origin: Origin,
    topology: Topology,
    size: String,
    start: Place,
    goals: Vec<Place>,
    fog: bool,
    tally: Tally,
    history: Vec<Direction>,
    /// The ABI's bytes, in Base64.
    cells: String,
}

impl Stored for Save {
    const KIND: &'static str = "pathlab-game";
}

impl Store {
    /// Saves a game. The only file that it will replace is a sound save of the same game.
    pub fn save(&self, record: &mut Record, path: &Path) -> Result<()> {
        if let Some(id) = occupant(path)? {
            ensure!(id == record.id, "{} holds another game; choose another name", path.display());
        }
        self.write(record, path)
    }

    /// Where the game that was last left unfinished is kept.
    pub fn unfinished(&self) -> PathBuf {
        self.path_of("unfinished", "game")
    }

    /// Keeps a game that the player is leaving, so that it can be continued, or forgets it if it has ended.
    pub fn put_away(&self, record: &mut Record) -> Result<()> {
        let path = self.unfinished();
        if record.game.tally().counts() && !record.game.history().is_empty() {
            occupant(&path).context("the unfinished game was not kept")?;
            return self.write(record, &path);
        }
        if record.is_saved && record.game.is_over() && occupant(&path).is_ok_and(|id| id == Some(record.id)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        self.settle(record)
    }

    fn write(&self, record: &mut Record, path: &Path) -> Result<()> {
        record.is_saved = true;
        self.settle(record)?;
        let (game, maze) = (&record.game, record.game.maze());
        let save = Save {
            id: record.id,
            origin: record.origin.clone(),
            topology: maze.topology,
            size: maze.size.to_string(),
            start: game.puzzle().start(),
            goals: game.puzzle().goals().to_vec(),
            fog: game.has_fog(),
            tally: game.tally(),
            history: game.history().to_vec(),
            cells: BASE64_STANDARD.encode(&maze.cells),
        };
        json::write(path, &save)
    }
}

pub fn is_save(source: &Source) -> bool {
    source.path().extension().is_some_and(|ending| ending == "game")
        || (source.text().trim_start().starts_with('{') && source.text().contains("\"pathlab-game\""))
}

pub fn read(source: &Source) -> Result<Record> {
    let save: Save = json::read(source)?;
    let restore = || -> Result<Game> {
        let cells = BASE64_STANDARD.decode(&save.cells).context("its cells are not Base64")?;
        let maze = Maze { topology: save.topology, size: save.size.parse()?, cells };
        board::from_maze(&maze)?;
        let puzzle = Puzzle::new(maze, save.start, save.goals)?;
        Game::resume(Arc::new(puzzle), save.fog, &save.history, save.tally)
    };
    let game = restore().map_err(|error| source.whole_error(format!("the file is damaged: {error:#}")))?;
    Ok(Record { id: save.id, origin: save.origin, game, is_saved: true })
}

/// The game that is saved at a path. Any other file there is an error.
fn occupant(path: &Path) -> Result<Option<GameId>> {
    if !path.exists() {
        return Ok(None);
    }
    let record = Source::open(path).and_then(|source| read(&source));
    Ok(Some(record.context("a file is in the way, and is left as it is")?.id))
}
