//! Tells kinds of file apart by their content, and reads them.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::{Instance, Meaning, Problem, Problems, Source, Symbol, text};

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
    /// It may be of this kind. If nothing fits better, a user who named it gets this reader's error, and a walk through
    /// a folder skips it.
    Faint,
    /// It looks like a damaged file of this kind. It is read so only if nothing fits better, to get the reader's error.
    Damaged,
    /// It can be read so, with some allowance. It is read so only if nothing fits exactly.
    Loose,
    Exact,
}

/// What a reader made of a file.
#[derive(Default)]
pub struct Loaded {
    pub instances: Vec<Instance>,
    /// What was assumed or dropped. Each starts with the file's name.
    pub warnings: Vec<String>,
    /// How the start and the goals were chosen, if the file leaves that in doubt. It is not told to a user who gives them.
    pub assumed_ends: Option<String>,
    /// Where the outer wall is first open, in a format that has one. An instance does not keep this.
    pub open_border: Option<String>,
    /// What the file's symbols were taken to mean, in a format that takes a legend.
    pub legend: Vec<(Symbol, Meaning)>,
    /// The kind that it was read as. [`load`] fills this in.
    pub kind: &'static str,
    /// Other files that were read as parts of this one, and so are no instances of their own.
    pub companions: Vec<PathBuf>,
}

impl From<Instance> for Loaded {
    fn from(instance: Instance) -> Self {
        Self { instances: vec![instance], ..Self::default() }
    }
}

impl Loaded {
    /// The warnings for a user who takes the file's own start and goals.
    pub fn all_warnings(&self, source: &Source) -> Vec<String> {
        let ends = self
            .assumed_ends
            .iter()
            .map(|ends| source.warning(format!("{ends}; --from and --to choose others")));
        self.warnings.iter().cloned().chain(ends).collect()
    }
}

/// One way to read a file.
#[derive(Clone, Copy)]
struct Reading {
    problem: &'static dyn Problem,
    format: &'static Format,
    /// Whether the format is one of those that the problem takes only when a file is posed as it.
    is_posed: bool,
}

/// The ways that the user's `--problem` and `--as` leave open, in order of rank.
fn readings(problems: Problems, source: &Source) -> Result<Vec<Reading>> {
    let options = source.options();
    let of = |problem, formats: &'static [Format], is_posed| {
        formats.iter().map(move |format| Reading { problem, format, is_posed })
    };
    let mut readings: Vec<Reading> = match options.problem() {
        Some(problem) => {
            let posed = problem.posing().map_or(&[][..], |posing| posing.formats);
            of(problem, problem.formats(), false).chain(of(problem, posed, true)).collect()
        }
        None => problems.iter().flat_map(|problem| of(problem, problem.formats(), false)).collect(),
    };
    readings.sort_by_key(|reading| reading.format.rank);
    if let Some(kind) = options.kind() {
        let names = |reading: &Reading| [reading.problem.name(), reading.format.kind];
        let known: Vec<_> = readings.iter().flat_map(names).collect();
        let of_problem = problems.named(kind).map_or(&[][..], Problem::formats);
        readings.retain(|reading| {
            names(reading).iter().any(|name| name.eq_ignore_ascii_case(kind))
                || reading.is_posed && of_problem.iter().any(|format| format.kind == reading.format.kind)
        });
        if readings.is_empty() {
            return Err(anyhow!(text::unknown("kind of file", kind, known)));
        }
    }
    Ok(readings)
}

/// The best reading with its fit, and a reading as another problem that fits nearly as well.
struct Choice {
    reading: Reading,
    fit: Fit,
    rival: Option<&'static str>,
}

fn choose(readings: &[Reading], source: &Source) -> Result<Option<Choice>> {
    if let (&[reading], Some(_)) = (readings, source.options().kind()) {
        return Ok(Some(Choice { reading, fit: Fit::Exact, rival: None }));
    }
    let mut fits: Vec<(Reading, Fit)> = Vec::new();
    for peers in readings.chunk_by(|a, b| a.format.rank == b.format.rank) {
        if fits.iter().all(|&(_, fit)| fit < Fit::Exact) {
            fits.extend(peers.iter().map(|&peer| (peer, (peer.format.fit)(source))));
        }
    }
    let Some(&(reading, fit)) =
        fits.iter().rev().max_by_key(|(_, fit)| *fit).filter(|(_, fit)| *fit > Fit::No)
    else {
        return Ok(None);
    };
    let equals = fits.iter().filter(|(other, own)| *own == fit && other.format.rank == reading.format.rank);
    let kinds: Vec<_> = equals.map(|(other, _)| other.format.kind).collect();
    if kinds.len() > 1 && fit > Fit::Faint {
        return Err(source.whole_error(format!("this could be {}; say which with --as", kinds.join(" or "))));
    }
    let least = if fit == Fit::Exact { Fit::Loose } else { Fit::Damaged };
    let rival =
        fits.iter().find(|(other, own)| *own >= least && other.problem.name() != reading.problem.name());
    Ok(Some(Choice { reading, fit, rival: rival.map(|(other, _)| other.format.kind) }))
}

/// The kind that a file would be read as, or `None` if it is of no known kind.
pub fn recognise(problems: Problems, source: &Source) -> Result<Option<&'static str>> {
    let choice = choose(&readings(problems, source)?, source)?;
    Ok(choice.filter(|choice| choice.fit > Fit::Faint).map(|choice| choice.reading.format.kind))
}

/// Recognises and reads a problem file, as the source's options say.
pub fn load(problems: Problems, source: &Source) -> Result<(&'static dyn Problem, Loaded)> {
    let (readings, options) = (readings(problems, source)?, source.options());
    let Some(Choice { reading: Reading { problem, format, is_posed }, fit, rival }) =
        choose(&readings, source)?
    else {
        if source.text().trim().is_empty() {
            return Err(source.whole_error("the file is empty"));
        }
        let kinds: Vec<_> = readings.iter().map(|reading| reading.format.kind).collect();
        let hint = format!("to learn why, add --as with the kind that it should be: {}", kinds.join(", "));
        let known =
            options.problem().map_or("knows".into(), |problem| format!("can read as {}", problem.name()));
        return Err(source.whole_error(format!("this is not a kind of file that pathlab {known}; {hint}")));
    };
    let (kind, mut loaded) = (format.kind, (format.read)(source)?);
    if fit == Fit::Faint {
        let doubt =
            loaded.warnings.first().map(|doubt| format!(" (it would warn: {doubt})")).unwrap_or_default();
        return Err(source.whole_error(format!(
            "this hardly looks like a problem file; to read it anyway, add --as {kind}{doubt}"
        )));
    }
    if let Some(rival) = rival {
        loaded.warnings.push(
            source.warning(format!("this is read as {kind}, but could also be read with --as {rival}")),
        );
    }
    if loaded.legend.is_empty() && (options.inverts() || !options.legend().is_empty()) {
        loaded.warnings.push(
            source.warning(format!("--legend and --invert have no effect on a file of the kind {kind}")),
        );
    }
    if let Some(posing) = problem.posing().filter(|_| is_posed) {
        loaded = (posing.convert)(source, loaded)?;
    }
    Ok((problem, Loaded { kind, ..loaded }))
}
