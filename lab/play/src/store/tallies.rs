//! What each saved game has cost so far. It is kept apart from the saves, so that going back to one undoes nothing.

use anyhow::Result;
use pathlab_core::Source;

use super::{Record, Store, json, json::Stored};
use crate::rules::Tally;

impl Stored for Tally {
    const KIND: &'static str = "pathlab-tally";
}

impl Store {
    /// Brings a saved game's tally and the stored one up to the worse of the two.
    pub fn settle(&self, record: &mut Record) -> Result<()> {
        if !record.is_saved {
            return Ok(());
        }
        let path = self.folder.join(format!("tallies/{}.json", record.id));
        let stored: Option<Tally> =
            if path.exists() { Some(json::read(&Source::open(&path)?)?) } else { None };
        record.game.charge(stored.unwrap_or_default());
        if stored == Some(record.game.tally()) { Ok(()) } else { json::write(&path, &record.game.tally()) }
    }
}
