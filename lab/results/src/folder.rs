//! Reads a run's folder. What is damaged is passed over with a warning, so that every good row still counts.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::Write,
    ops::Range,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::{Source, text};
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::{
    Exhibit, FORMAT, Manifest, Row,
    lines::{self, LINE_LIMIT, Unreadable},
};

pub const RESULTS: &str = "results.jsonl";
pub const MANIFEST: &str = "run.json";
pub const EXHIBITS: &str = "exhibits.jsonl";
/// Where the instances that algorithms failed on are kept.
pub const FAILURES: &str = "failures";
/// Where the damaged parts of those files go before they are written again.
const DAMAGED: &str = "damaged.txt";

pub struct RunFolder {
    path: PathBuf,
    warnings: Mutex<BTreeSet<String>>,
}

impl RunFolder {
    /// Takes the folder, or its `results.jsonl`.
    pub fn open(path: &Path) -> Result<Self> {
        let path = if path.ends_with(RESULTS) { path.parent().unwrap_or(path) } else { path };
        ensure!(
            path.join(RESULTS).is_file(),
            "{}: there is no {RESULTS} here; `pathlab run` makes one",
            path.display()
        );
        Ok(Self { path: path.to_owned(), warnings: Mutex::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What was damaged or missing in the files that have been read so far.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    fn warn(&self, warning: String) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert(warning);
    }

    /// The manifest; an empty one if the folder has none that can be read.
    pub fn manifest(&self) -> Result<Manifest> {
        Ok(self.read_manifest()?.unwrap_or(Manifest {
            format: FORMAT,
            finished: true,
            ..Manifest::default()
        }))
    }

    fn read_manifest(&self) -> Result<Option<Manifest>> {
        let path = self.path.join(MANIFEST);
        if !path.exists() {
            return Ok(None);
        }
        let source = Source::open_within(&path, LINE_LIMIT)?;
        match lines::parse(source.text().as_bytes()) {
            Ok(manifest) => return Ok(Some(manifest)),
            Err(Unreadable::Later(cause)) => return Err(source.error(1, cause)),
            Err(Unreadable::Damaged { line, cause }) => {
                self.warn(format!("{MANIFEST}:{line}: {cause}; the file is damaged, so the run's settings and its algorithms' claims are not known"));
            }
        }
        Ok(None)
    }

    /// Gives each row in turn, holding only one in memory. The rows of one instance lie together.
    pub fn for_each_row(&self, mut each: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let mut count = 0;
        let damage = self.read_rows(&mut |row, _| {
            count += 1;
            each(row)
        })?;
        if let Some(damage) = damage.filter(|_| count == 0) {
            bail!("{}", self.path.join(damage).display());
        }
        let manifest = self.manifest()?;
        if let Some(written) = manifest.rows.filter(|&written| manifest.finished && count < written) {
            self.warn(format!("{RESULTS} holds only {count} of the run's {written} rows; run it again with --resume to measure the rest"));
        }
        Ok(())
    }

    /// Gives each row with the bytes of the file that hold it, even if the rest of the file is all damaged.
    pub fn for_each_row_at(&self, mut each: impl FnMut(Row, Range<u64>) -> Result<()>) -> Result<()> {
        self.read_rows(&mut each).map(drop)
    }

    /// It is not generic, so that the parser of rows is compiled once, in this optimised crate.
    fn read_rows(&self, each: &mut dyn FnMut(Row, Range<u64>) -> Result<()>) -> Result<Option<String>> {
        self.for_each_line(RESULTS, each)
    }

    pub fn exhibits(&self) -> Result<Vec<Exhibit>> {
        let mut exhibits = Vec::new();
        if self.path.join(EXHIBITS).exists() {
            self.for_each_line(EXHIBITS, |exhibit, _| {
                exhibits.push(exhibit);
                Ok(())
            })?;
        }
        Ok(exhibits)
    }

    /// Gives the first damage, if there is any, as `file:line: cause`.
    fn for_each_line<T: DeserializeOwned>(
        &self,
        name: &str,
        each: impl FnMut(T, Range<u64>) -> Result<()>,
    ) -> Result<Option<String>> {
        let (mut first, mut count) = (None, 0);
        lines::read(&self.path.join(name), each, |line, cause, _| {
            first.get_or_insert_with(|| format!("{name}:{line}: {cause}"));
            count += 1;
            Ok(())
        })?;
        if let Some(first) = &first {
            self.warn(format!("{first}; left out {}, and kept the rest", text::count(count, "damaged line")));
        }
        Ok(first)
    }

    /// Adds all that is damaged to a file of its own, and gives that file's path. Call it after reading the folder, and
    /// before writing it again.
    pub fn set_damage_aside(&self) -> Result<Option<PathBuf>> {
        if self.warnings().is_empty() {
            return Ok(None);
        }
        let path = self.path.join(DAMAGED);
        let mut aside = File::options()
            .create(true)
            .append(true)
            .open(&path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let mut keep = |bytes: &[u8]| Ok(aside.write_all(&[bytes.trim_ascii_end(), b"\n"].concat())?);
        lines::read(&self.path.join(RESULTS), |_: Row, _| Ok(()), |_, _, bytes| keep(bytes))?;
        if self.path.join(EXHIBITS).exists() {
            lines::read(&self.path.join(EXHIBITS), |_: IgnoredAny, _| Ok(()), |_, _, bytes| keep(bytes))?;
        }
        if let (None, Ok(bytes)) = (self.read_manifest()?, fs::read(self.path.join(MANIFEST))) {
            keep(&bytes)?;
        }
        Ok(Some(path))
    }
}
