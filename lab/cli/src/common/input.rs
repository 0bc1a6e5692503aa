//! Reads the problem file that a command is given.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use pathlab_core::{Instance, Meaning, Point, Problem, Source, Symbol, load, text};
use pathlab_read_flags::ReadFlags;

use super::print;

#[derive(clap::Args, Clone, Default)]
pub struct Reading {
    /// Start here, as x,y or x,y,z, and not where the file says
    #[arg(long, value_name = "POINT", requires = "to", allow_hyphen_values = true)]
    pub from: Option<Point>,
    /// End here, and not where the file says
    #[arg(long, value_name = "POINT", requires = "from", allow_hyphen_values = true)]
    pub to: Option<Point>,
    /// Use only the Nth instance of the file, counted from 1, such as its third ship
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub instance: Option<u64>,
    #[command(flatten)]
    pub flags: ReadFlags,
}

pub struct Input {
    pub source: Source,
    pub problem: &'static dyn Problem,
    pub instances: Vec<Instance>,
    pub kind: &'static str,
    pub legend: Vec<(Symbol, Meaning)>,
    /// These have been printed.
    pub warnings: Vec<String>,
}

impl Reading {
    /// For a command that takes one kind of file.
    pub fn of_kind(kind: &str) -> Self {
        Self { flags: ReadFlags(vec![("as", kind.into())]), ..Self::default() }
    }

    pub fn read(&self, path: &Path) -> Result<Input> {
        let options = self.flags.options()?;
        let source = Source::open(path)?.with_options(options);
        let (problem, loaded) = load(pathlab_problems::ALL, &source)?;
        // A file that is only a part of another holds no instance, and its warning says so.
        if let ([], [cause], None) = (&loaded.instances[..], &loaded.warnings[..], source.options().kind()) {
            return Err(anyhow!("{cause}"));
        }
        let warnings = if self.from.is_some() { loaded.warnings } else { loaded.all_warnings(&source) };
        warnings.iter().for_each(print::warning);
        let mut instances = loaded.instances;
        if let Some(number) = self.instance.map(|number| number as usize) {
            let count = text::count(instances.len(), "instance");
            ensure!(
                number <= instances.len(),
                source.whole_error(format!("it has {count}, so no number {number}"))
            );
            instances = vec![instances.swap_remove(number - 1)];
        }
        if let (Some(from), Some(to)) = (self.from, self.to) {
            for instance in &mut instances {
                let query = instance
                    .board
                    .query(from, to)
                    .map_err(|cause| source.whole_error(format!("{cause:#}")))?;
                (instance.queries, instance.published, instance.no_query_cause) =
                    (vec![query], Vec::new(), None);
            }
        }
        Ok(Input { source, problem, instances, kind: loaded.kind, legend: loaded.legend, warnings })
    }
}

impl Input {
    pub fn require_queries(&self) -> Result<()> {
        let Some(instance) = self.instances.iter().find(|instance| instance.queries.is_empty()) else {
            return Ok(());
        };
        let (path, cause) = (self.source.path().display(), instance.no_query_cause.as_deref());
        Err(match cause.unwrap_or("it names no start and goal") {
            cause if cause.contains("--from") || instance.board.interactive().is_some() => {
                anyhow!("{path}: {cause}")
            }
            cause => anyhow!("{path}: {cause}; give them with --from and --to"),
        })
    }
}
