//! Tells kinds of file apart by their content.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::{Instance, Problem, Problems, Source, text};

/// One kind of file.
pub struct Format {
    /// Its name for `--as`, which may also be given the problem's name.
    pub kind: &'static str,
    /// Kinds are tried from the lowest rank up.
    pub rank: u8,
    /// Must be quick to say no, and must not allocate by what a header promises.
    pub fit: fn(&Source) -> Fit,
    pub read: fn(&Source) -> Result<Loaded>,
}

/// How well a file's content suits a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It looks like a damaged file of this kind. It is read so only if nothing fits better, to get the reader's error.
    Damaged,
    /// It can be read so, with some allowance. It is read so only if nothing fits exactly.
    Loose,
    Exact,
}

#[derive(Default)]
pub struct Loaded {
    pub instances: Vec<Instance>,
    /// Each starts with the file's name.
    pub warnings: Vec<String>,
    /// Other files that were read as parts of this one, and so are no instances of their own.
    pub companions: Vec<PathBuf>,
}

impl From<Instance> for Loaded {
    fn from(instance: Instance) -> Self {
        Self { instances: vec![instance], ..Self::default() }
    }
}

type Reading = (&'static dyn Problem, &'static Format);

/// The way to read a file, or `None` if it is of no known kind. `kind` is the user's `--as`.
pub fn recognise(problems: Problems, source: &Source, kind: Option<&str>) -> Result<Option<Reading>> {
    let mut readings: Vec<Reading> = problems
        .iter()
        .flat_map(|problem| problem.formats().iter().map(move |format| (problem, format)))
        .collect();
    readings.sort_by_key(|(_, format)| format.rank);
    if let Some(kind) = kind {
        let known: Vec<_> =
            readings.iter().flat_map(|(problem, format)| [problem.name(), format.kind]).collect();
        readings.retain(|(problem, format)| {
            [problem.name(), format.kind].iter().any(|name| name.eq_ignore_ascii_case(kind))
        });
        match readings[..] {
            [] => return Err(anyhow!(text::unknown("kind of file", kind, known))),
            [only] => return Ok(Some(only)),
            _ => {}
        }
    }
    let mut best = (Fit::No, Vec::<Reading>::new());
    for peers in readings.chunk_by(|(_, a), (_, b)| a.rank == b.rank) {
        let fits: Vec<Fit> = peers.iter().map(|(_, format)| (format.fit)(source)).collect();
        if let Some(&fit) = fits.iter().max().filter(|&&fit| fit > best.0) {
            best = (
                fit,
                peers.iter().zip(&fits).filter(|(_, own)| **own == fit).map(|(peer, _)| *peer).collect(),
            );
        }
        if best.0 == Fit::Exact {
            break;
        }
    }
    match &best.1[..] {
        [] => Ok(None),
        [only] => Ok(Some(*only)),
        several => {
            let kinds: Vec<_> = several.iter().map(|(_, format)| format.kind).collect();
            Err(source.whole_error(format!("this could be {}; say which with --as", kinds.join(" or "))))
        }
    }
}

/// Recognises and reads a problem file.
pub fn load(
    problems: Problems,
    source: &Source,
    kind: Option<&str>,
) -> Result<(&'static dyn Problem, Loaded)> {
    let Some((problem, format)) = recognise(problems, source, kind)? else {
        if source.text().trim().is_empty() {
            return Err(source.whole_error("the file is empty"));
        }
        let kinds: Vec<_> = problems.iter().flat_map(Problem::formats).map(|format| format.kind).collect();
        let hint = format!("to learn why it does not read as one, name it with --as: {}", kinds.join(", "));
        return Err(source.whole_error(format!("this is no kind of file that pathlab knows; {hint}")));
    };
    Ok((problem, (format.read)(source)?))
}
