//! Our own `.maze` format: its version, a header, and then the rows of cells.

mod header;
pub mod rows;

use anyhow::{Result, bail, ensure};
use pathlab_core::{Board, Fit, Instance, Loaded, Source, limits};

use self::header::Header;
use crate::{maze::model::Maze, shared::words::quoted};

const SIGNATURE: &str = "pathlab maze";
const VERSION: u64 = 1;

pub fn fit(source: &Source) -> Fit {
    if lines(source).next().is_some_and(|(_, line)| version(line).is_some()) { Fit::Exact } else { Fit::No }
}

pub fn read(source: &Source) -> Result<Loaded> {
    let mut lines = lines(source).peekable();
    let (mut number, first) = lines.next().unwrap_or((1, ""));
    check_version(first).map_err(|cause| source.error(number, cause))?;
    let mut header = Header::default();
    while let Some((at, line)) = lines.next_if(|(_, line)| !line.starts_with('|')) {
        number = at;
        header.read_line(number, line).map_err(|cause| source.error(number, cause))?;
    }
    let in_header = |cause| source.error(number, cause);
    let (lattice, origin) = (header.lattice().map_err(in_header)?, header.origin().map_err(in_header)?);
    let maze = rows::read(source, lattice, number, lines)?;
    let queries = header.queries(source, &maze)?;
    let no_query_cause =
        queries.is_empty().then(|| "it names no start and goal; give --from and --to".to_owned());
    Ok(Instance { origin, no_query_cause, ..Instance::new(maze, queries) }.into())
}

pub fn write(maze: &Maze, instance: &Instance) -> Result<Vec<u8>> {
    let mut out = format!("{SIGNATURE} {VERSION}\n").into_bytes();
    header::write(maze, instance, &mut out)?;
    let (length, limit) = (rows::length(maze.size()), limits::FILE_BYTES);
    ensure!((out.len() + length) as u64 <= limit, "the file would be past the limit of {} MiB", limit >> 20);
    out.reserve_exact(length);
    rows::write(maze, &mut out);
    Ok(out)
}

/// The lines that are neither blank, nor a comment, nor the roof of a level.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_roof = |line: &str| line.bytes().all(|letter| matches!(letter, b'_' | b' '));
    source.filled_lines().filter(move |(_, line)| !line.starts_with('#') && !is_roof(line))
}

fn version(line: &str) -> Option<&str> {
    let (signature, version) = line.split_at_checked(SIGNATURE.len())?;
    signature.eq_ignore_ascii_case(SIGNATURE).then(|| version.trim())
}

fn check_version(line: &str) -> Result<()> {
    match version(line).map(str::parse::<u64>) {
        Some(Ok(VERSION)) => Ok(()),
        Some(Ok(newer)) if newer > VERSION => {
            bail!("a newer pathlab wrote this, in format {newer}; this one reads format {VERSION}")
        }
        _ => bail!("a .maze file begins with \"{SIGNATURE} {VERSION}\", not {}", quoted(line)),
    }
}
