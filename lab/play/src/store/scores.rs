//! The high-score list: a folder with a file for each escape.

use std::{cmp::Reverse, path::Path};

use anyhow::Result;
use pathlab_core::Source;
use serde::{Deserialize, Serialize};

use super::{GameRecord, Origin, Store, json};
use crate::rules::Topology;

const KIND: &str = "pathlab-score";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    pub id: String,
    pub name: String,
    pub points: u64,
    pub topology: Topology,
    pub size: String,
    pub origin: Origin,
    /// The points follow from this field and the next five.
    pub shortest: u64,
    pub forks: u64,
    pub moves: u64,
    pub milliseconds: u64,
    pub hints: u32,
    pub fog: bool,
    /// When the mouse escaped, in RFC 3339.
    pub date: String,
}

#[derive(Clone, Debug, Default)]
pub struct HighScores {
    /// A table for each topology and size, with the best first.
    pub tables: Vec<Vec<ScoreEntry>>,
    /// What is wrong with each file that would not read.
    pub errors: Vec<String>,
}

impl ScoreEntry {
    /// The entry for a game, if it has scored.
    pub fn new(record: &GameRecord, name: &str) -> Option<Self> {
        let (game, tally) = (&record.game, record.game.tally());
        Some(Self {
            id: record.id.clone(),
            name: name.to_owned(),
            points: game.score()?.points(),
            topology: game.maze().topology(),
            size: game.maze().lattice().size.to_string(),
            origin: record.origin.clone(),
            moves: tally.moves,
            shortest: game.puzzle().difficulty.shortest,
            forks: game.puzzle().difficulty.forks,
            milliseconds: tally.milliseconds,
            hints: tally.hints,
            fog: !tally.saw_all,
            date: humantime::format_rfc3339_seconds(std::time::SystemTime::now()).to_string(),
        })
    }

    fn read(path: &Path) -> Result<Self> {
        json::read(&Source::open_within(path, 1 << 20)?, KIND)
    }

    fn table(&self) -> (Topology, usize, String) {
        (self.topology, self.size.parse().map_or(0, pathlab_core::Size::cells), self.size.clone())
    }
}

impl HighScores {
    /// A game's table, and its index there.
    pub fn find(&self, id: &str) -> Option<(usize, usize)> {
        let mut tables = self.tables.iter().enumerate();
        tables.find_map(|(table, entries)| Some((table, entries.iter().position(|entry| entry.id == id)?)))
    }

    pub fn latest(&self) -> Option<&ScoreEntry> {
        self.tables.iter().flatten().max_by_key(|entry| &entry.date)
    }
}

impl Store {
    /// Adds an entry, or changes the one that its game has.
    pub fn enter(&self, entry: &ScoreEntry) -> Result<()> {
        let path = self.folder.join(format!("scores/{}.json", entry.id));
        if path.exists() {
            ScoreEntry::read(&path)?;
        }
        json::write(&path, KIND, entry)
    }

    pub fn high_scores(&self) -> HighScores {
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for path in self.files("scores") {
            match ScoreEntry::read(&path) {
                Ok(entry) => entries.push(entry),
                Err(error) => errors.push(format!("{error:#}")),
            }
        }
        entries.sort_by_cached_key(|entry| (entry.table(), Reverse(entry.points), entry.date.clone()));
        let tables = entries.chunk_by(|a, b| a.table() == b.table()).map(<[ScoreEntry]>::to_vec).collect();
        HighScores { tables, errors }
    }
}
