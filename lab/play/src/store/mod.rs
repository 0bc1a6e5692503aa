//! What the game keeps in the user's data folder. Each game has files of its own, so two games that run at once
//! never write the same one, and a damaged file costs only what it held.

mod json;
mod mazes;
mod saves;
mod scores;
mod tallies;

use std::{
    fmt, fs,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Error, Result};
use etcetera::BaseStrategy;
use pathlab_core::{Source, text};
use serde::{Deserialize, Serialize};

pub use mazes::Reading;
pub use scores::{Entry, HighScores};

use crate::rules::Game;

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// A game, with what sets it apart from other games.
pub struct Record {
    pub id: GameId,
    pub origin: Origin,
    pub game: Game,
    /// A save of it exists, so what it costs from now on must be written down.
    pub is_saved: bool,
}

/// Where a maze came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Origin {
    Generated { generator: String, seed: u64 },
    File { file: String },
}

/// Names one game through all its saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl Store {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    pub fn of_user() -> Result<Self> {
        let base = etcetera::choose_base_strategy().context("cannot find your home folder")?;
        Ok(Self::at(base.data_dir().join("pathlab/game")))
    }

    /// Opens a saved game, or starts a game on a maze file. Also gives what the player should be warned of.
    pub fn open(&self, path: &Path, reading: &Reading, fog: bool) -> Result<(Record, Vec<String>)> {
        let source = Source::open(path)?;
        if !saves::is_save(&source) {
            return mazes::read(&source, reading, fog);
        }
        if reading.kind.is_some() || reading.ends.is_some() {
            return Err(source.whole_error("this is a saved game; --as, --from and --to are for maze files"));
        }
        let mut record = saves::read(&source)?;
        let warning = self.settle(&mut record).err().map(|error| {
            record.game.give_up();
            format!("{error:#}. What this game has cost is unknown, so it will not score.")
        });
        Ok((record, warning.into_iter().collect()))
    }

    /// The saved games and mazes, newest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let mut paths = self.files("saves");
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        paths
    }

    /// What a player means by a name: a path if it has a slash, and otherwise a file among the saves.
    pub fn path_of(&self, name: &str, ending: &str) -> PathBuf {
        let mut path = match (name.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ if name.contains('/') => name.into(),
            _ => self.folder.join("saves").join(name),
        };
        if !ending.is_empty() && path.extension().is_none_or(|own| own != ending) {
            path.add_extension(ending);
        }
        path
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut paths: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        paths
    }
}

impl Record {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self { id: GameId(random()), origin, game, is_saved: false }
    }

    /// What maze this is: all that a friend needs to play it too.
    pub fn title(&self) -> String {
        let maze = self.game.maze();
        format!("{} {}, {}", maze.topology, maze.size, self.origin)
    }
}

/// A number that differs from call to call and from process to process.
pub fn random() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Generated { generator, seed } => write!(out, "{}, seed {seed}", text::printable(generator)),
            Self::File { file } => out.write_str(&text::printable(file)),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        u64::from_str_radix(&text, 16).map(Self).context("a game's id must be 16 hexadecimal digits")
    }
}
