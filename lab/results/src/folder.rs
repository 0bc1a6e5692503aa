//! Reads a run's folder.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{Exhibit, FORMAT, Manifest, Row};

pub const RESULTS: &str = "results.jsonl";
pub const MANIFEST: &str = "run.json";
pub const EXHIBITS: &str = "exhibits.jsonl";
/// Where the instances that algorithms failed on are kept.
pub const FAILURES: &str = "failures";

/// The longest line that is read, in bytes.
const LINE_LIMIT: u64 = 64 << 20;

pub struct RunFolder {
    path: PathBuf,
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
        Ok(Self { path: path.to_owned() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The manifest; an empty one if the folder has only its results.
    pub fn manifest(&self) -> Result<Manifest> {
        let path = self.path.join(MANIFEST);
        if !path.exists() {
            return Ok(Manifest { format: FORMAT, finished: true, ..Manifest::default() });
        }
        let source = pathlab_core::Source::open_within(&path, LINE_LIMIT)?;
        parse(source.text().as_bytes()).map_err(|(line, cause)| source.error(line, cause))
    }

    /// Gives each row in turn, holding only one in memory. The rows of one instance lie together.
    pub fn for_each_row(&self, mut each: impl FnMut(Row) -> Result<()>) -> Result<()> {
        self.for_each_row_at(|row, _| each(row))
    }

    /// As [`RunFolder::for_each_row`], with the bytes of the file that hold each row.
    pub fn for_each_row_at(&self, each: impl FnMut(Row, Range<u64>) -> Result<()>) -> Result<()> {
        for_each_line(&self.path.join(RESULTS), each)
    }

    pub fn exhibits(&self) -> Result<Vec<Exhibit>> {
        let (path, mut exhibits) = (self.path.join(EXHIBITS), Vec::new());
        if path.exists() {
            for_each_line(&path, |exhibit, _| {
                exhibits.push(exhibit);
                Ok(())
            })?;
        }
        Ok(exhibits)
    }
}

/// A last line that has no end and does not parse was torn by a crash, and is passed over.
fn for_each_line<T: DeserializeOwned>(
    path: &Path,
    mut each: impl FnMut(T, Range<u64>) -> Result<()>,
) -> Result<()> {
    let mut reader =
        BufReader::with_capacity(1 << 16, File::open(path).with_context(|| path.display().to_string())?);
    let (mut line, mut end) = (Vec::new(), 0);
    for number in 1.. {
        line.clear();
        match (&mut reader).take(LINE_LIMIT).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LINE_LIMIT => {
                bail!("{}:{number}: the line is past the limit of {} MiB", path.display(), LINE_LIMIT >> 20)
            }
            length => end += length,
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii_start();
        let start = end - text.len() as u64;
        let text = text.trim_ascii_end();
        match parse(text) {
            Ok(value) => each(value, start..start + text.len() as u64)?,
            Err(_) if text.is_empty() || (text.starts_with(b"{") && !line.ends_with(b"\n")) => {}
            Err((_, cause)) => return Err(anyhow!("{}:{number}: {cause}", path.display())),
        }
    }
    Ok(())
}

/// Parses one object of a known format, or gives the line within it and the cause.
fn parse<T: DeserializeOwned>(text: &[u8]) -> Result<T, (usize, String)> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    // The lab writes the format first, so its own lines are parsed only once.
    if !text.starts_with(b"{\"format\":1,")
        && let Ok(Versioned { format }) = serde_json::from_slice(text)
        && format > FORMAT
    {
        return Err((1, format!("format {format} is from a later pathlab; this one reads format {FORMAT}")));
    }
    serde_json::from_slice(text).map_err(|error| (error.line(), pathlab_core::text::json_cause(&error)))
}
