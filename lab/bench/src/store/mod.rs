//! Writes a run's folder, so that whatever happens meanwhile, what was measured stays.

mod index;
mod merge;
pub(crate) mod queries;

use std::{
    fs::{self, File, TryLockError},
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, bail};
use pathlab_core::files;
use pathlab_referee::CheckedRow;
use pathlab_results::{EXHIBITS, Exhibit, FAILURES, MANIFEST, Manifest, QUERIES_CSV, RESULTS, RunFolder};

pub(crate) use self::index::{RowId, RowIndex, StoredRow, instance_id};
pub(crate) use self::merge::INCOMPLETE;
pub use self::merge::{Merged, merge};

const LOCK: &str = ".lock";

/// What to do if a folder holds results already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Existing {
    #[default]
    Refuse,
    Resume,
    Overwrite,
}

/// The right to write a folder. It ends with the process, however that ends.
pub(crate) struct Store {
    pub path: PathBuf,
    _lock: File,
}

impl Store {
    pub(crate) fn open(path: &Path, existing: Existing, advice: &str) -> Result<Self> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| File::options().create(true).append(true).open(path.join(LOCK)));
        let lock = lock.with_context(|| format!("cannot write to {}", path.display()))?;
        // A file system that has no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("{}: another pathlab is writing to this folder", path.display());
        }
        let store = Self { path: path.to_owned(), _lock: lock };
        let has_results = has_rows(path);
        match existing {
            Existing::Refuse if has_results => bail!("{} holds results already; {advice}", path.display()),
            Existing::Resume if has_results => {}
            _ => store.clear()?,
        }
        Ok(store)
    }

    fn clear(&self) -> Result<()> {
        if self.path.join(MANIFEST).exists() {
            let _ = fs::remove_dir_all(self.path.join(FAILURES));
            self.remove_queries();
        }
        for name in [RESULTS, EXHIBITS, MANIFEST].map(|name| self.path.join(name)) {
            if name.is_file() {
                fs::remove_file(&name).with_context(|| name.display().to_string())?;
            }
        }
        self.appender(RESULTS).map(drop)
    }

    /// Removes the figures of single queries, if the run that the folder holds wrote them.
    pub(crate) fn remove_queries(&self) {
        if self
            .folder()
            .and_then(|folder| folder.manifest())
            .is_ok_and(|manifest| manifest.settings.per_query)
        {
            let _ = fs::remove_file(self.path.join(QUERIES_CSV));
        }
    }

    pub(crate) fn folder(&self) -> Result<RunFolder> {
        RunFolder::open(&self.path)
    }

    pub(crate) fn appender(&self, name: &str) -> Result<Appender> {
        let path = self.path.join(name);
        let file = File::options().create(true).append(true).open(&path);
        Ok(Appender {
            file: Mutex::new(file.with_context(|| format!("cannot write {}", path.display()))?),
            path,
        })
    }

    pub(crate) fn write_manifest(&self, manifest: &Manifest) -> Result<()> {
        files::replace(&self.path.join(MANIFEST), (serde_json::to_string_pretty(manifest)? + "\n").as_bytes())
    }

    pub(crate) fn write_exhibits(&self, exhibits: &[Exhibit]) -> Result<()> {
        files::replace(&self.path.join(EXHIBITS), &lines(exhibits.iter().map(Exhibit::to_json))?)
    }
}

/// Removes the results that a folder holds.
pub fn clear(folder: &Path) -> Result<()> {
    Store::open(folder, Existing::Overwrite, "").map(drop)
}

pub fn has_rows(folder: &Path) -> bool {
    fs::metadata(folder.join(RESULTS)).is_ok_and(|file| file.len() > 0)
}

pub(crate) struct Appender {
    path: PathBuf,
    file: Mutex<File>,
}

impl Appender {
    pub(crate) fn append_rows(&self, rows: &[CheckedRow]) -> Result<()> {
        self.append(lines(rows.iter().map(|checked| checked.row().to_json()))?)
    }

    pub(crate) fn append_queries(&self, rows: &[CheckedRow]) -> Result<()> {
        self.append(queries::lines(rows)?)
    }

    pub(crate) fn append_exhibits(&self, exhibits: &[Exhibit]) -> Result<()> {
        self.append(lines(exhibits.iter().map(Exhibit::to_json))?)
    }

    /// Writes all of the bytes or, on a full disk, none.
    fn append(&self, bytes: Vec<u8>) -> Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let length = file.metadata()?.len();
        let written = file.write_all(&bytes).inspect_err(|_| drop(file.set_len(length)));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn lines(values: impl Iterator<Item = serde_json::Result<String>>) -> Result<Vec<u8>> {
    Ok(values.map(|json| Ok(json? + "\n")).collect::<Result<String>>()?.into_bytes())
}
