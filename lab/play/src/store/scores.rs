//! The high-score list: a folder with a file for each escape.

use std::{cmp::Reverse, path::Path};

use anyhow::Result;
use pathlab_core::Source;
use serde::{Deserialize, Serialize};

use super::{GameId, Origin, Record, Store, json, json::Stored};
use crate::rules::Topology;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub name: String,
    pub points: u64,
    pub topology: Topology,
    pub size: String,
    pub origin: Origin,
    /// With the next five, all that the points are worked out from.
    pub shortest: u64,
    pub forks: u64,
    pub moves: u64,
    pub milliseconds: u64,
    pub hints: u32,
    pub fog: bool,
    /// When the mouse escaped, in RFC 3339.
    pub date: String,
}

impl Stored for Entry {
    const KIND: &'static str = "pathlab-score";
}

#[derive(Clone, Debug, Default)]
pub struct HighScores {
    /// A table for each topology and size, with the best first.
    pub tables: Vec<Vec<Entry>>,
    /// What is wrong with each file that would not read.
    pub faults: Vec<String>,
}

impl Entry {
    /// The entry for a game, if it has scored.
    pub fn new(record: &Record, name: &str) -> Option<Self> {
        let (game, tally) = (&record.game, record.game.tally());
        Some(Self {
            id: record.id,
            name: name.to_owned(),
            points: game.score()?.points(),
            topology: game.maze().topology,
            size: game.maze().size.to_string(),
            origin: record.origin.clone(),
            moves: tally.moves,
            shortest: game.puzzle().difficulty().shortest,
            forks: game.puzzle().difficulty().forks,
            milliseconds: tally.milliseconds,
            hints: tally.hints,
            fog: !tally.saw_all,
            date: format!("{:.0}", jiff::Timestamp::now()),
        })
    }

    fn read(path: &Path) -> Result<Self> {
        json::read(&Source::open_within(path, 1 << 20)?)
    }

    fn table(&self) -> (Topology, usize, String) {
        (self.topology, self.size.parse().map_or(0, pathlab_core::Size::cells), self.size.clone())
    }
}

impl HighScores {
    /// A game's table, and its index there.
    pub fn find(&self, id: GameId) -> Option<(usize, usize)> {
        let mut tables = self.tables.iter().enumerate();
        tables.find_map(|(table, entries)| Some((table, entries.iter().position(|entry| entry.id == id)?)))
    }

    pub fn latest(&self) -> Option<&Entry> {
        self.tables.iter().flatten().max_by_key(|entry| &entry.date)
    }
}

impl Store {
    /// Adds an entry, or changes the one that its game has.
    pub fn enter(&self, entry: &Entry) -> Result<()> {
        let path = self.folder.join(format!("scores/{}.json", entry.id));
        if path.exists() {
            Entry::read(&path)?;
        }
        json::write(&path, entry)
    }

    pub fn high_scores(&self) -> HighScores {
        let (mut entries, mut faults) = (Vec::new(), Vec::new());
        for path in self.files("scores") {
            match Entry::read(&path) {
                Ok(entry) => entries.push(entry),
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        entries.sort_by_cached_key(|entry| (entry.table(), Reverse(entry.points), entry.date.clone()));
        let tables = entries.chunk_by(|a, b| a.table() == b.table()).map(<[Entry]>::to_vec).collect();
        HighScores { tables, faults }
    }
}
