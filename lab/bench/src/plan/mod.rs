//! What a run is to do. The plan holds series and file names; instances exist only while they are measured.

mod cases;
mod entrants;
mod files;
mod inputs;
mod series;
mod work;

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use anyhow::{Result, bail, ensure};
use pathlab_core::{files::hash_bytes, limits, text};
use pathlab_host::{Algorithm, Catalog, Limits};
use pathlab_results::{Settings, Shard};

pub(crate) use self::{
    entrants::Entrant,
    files::FileSet,
    series::{Recipe, Series, Terms},
    work::{Supply, Unit},
};

/// What the user asked for.
#[derive(Clone, Default)]
pub struct Request {
    pub inputs: Vec<PathBuf>,
    /// The user's `--as`.
    pub kind: Option<String>,
    /// Empty for all.
    pub only: Vec<String>,
    pub settings: Settings,
    /// The scenarios that run by name, with their text.
    pub stock: &'static [(&'static str, &'static str)],
}

pub struct Plan {
    pub name: String,
    /// What the user should hear before the run starts.
    pub notes: Vec<String>,
    pub(crate) request: Request,
    pub(crate) scenarios: Vec<serde_json::Value>,
    pub(crate) groups: Vec<Group>,
}

/// Instances that belong together.
pub(crate) enum Group {
    /// Series that differ only in size, each at least twice the last. One seed's instances run in this order, in one
    /// lane of one shard, so that a time-out that is inferred does not depend on how the work is split.
    Chain(Vec<Arc<Series>>),
    File(Arc<FileSet>),
}

/// One instance of a plan, as a dry run shows it.
pub struct Planned {
    pub instance: String,
    pub algorithms: Vec<String>,
}

impl Plan {
    /// Reads and checks every input. Nothing that is wrong with one is found later.
    pub fn new(request: Request, catalog: &Catalog) -> Result<Self> {
        entrants::check_only(&request.only, catalog)?;
        let mut plan = inputs::gather(request, catalog)?;
        plan.groups.retain(|group| group.rows() > 0);
        let rows = plan.groups.iter().fold(0, |rows: u64, group| rows.saturating_add(group.rows()));
        ensure!(
            rows <= limits::ROWS,
            "the plan has {rows} rows, which is past the limit of {}",
            limits::ROWS
        );
        plan.notes.extend(plan.left_out(catalog));
        if rows == 0 {
            bail!(
                "there is nothing to run{}",
                plan.notes.iter().flat_map(|note| ["; ", note]).collect::<String>()
            );
        }
        Ok(plan)
    }

    /// Each instance in turn. No plugin is called, and no instance is made.
    pub fn listing(&self, shard: Option<Shard>) -> impl Iterator<Item = Planned> {
        let units: Box<dyn Iterator<Item = Unit>> =
            if shard.is_some() { Box::new(self.work(shard).flatten()) } else { Box::new(self.units()) };
        units.map(|unit| Planned {
            algorithms: unit.measured().map(|entrant| entrant.label.clone()).collect(),
            instance: unit.name,
        })
    }

    /// Every instance, in the order of the inputs.
    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> {
        self.groups.iter().flat_map(Group::work).flatten()
    }

    /// Names the instances and the settings. Runs that share it can be merged.
    pub fn hash(&self) -> String {
        let described: Vec<String> = self.groups.iter().map(Group::description).collect();
        hash_bytes(described.join("\n").as_bytes())
    }

    /// Each algorithm that has a part in the run, once.
    pub(crate) fn algorithms(&self) -> Vec<&Arc<Algorithm>> {
        let mut seen = HashSet::new();
        let algorithms = self.groups.iter().flat_map(Group::entrants).filter_map(Entrant::algorithm);
        algorithms.filter(|algorithm| seen.insert(Arc::as_ptr(algorithm))).collect()
    }

    /// Why each of the user's algorithms that gets no rows gets none.
    fn left_out(&self, catalog: &Catalog) -> Vec<String> {
        let entered = self.algorithms();
        let is_entered = |algorithm: &Algorithm| {
            entered
                .iter()
                .any(|own| own.name == algorithm.name && Arc::ptr_eq(&own.library, &algorithm.library))
        };
        let mut seen = HashSet::new();
        (catalog.algorithms.iter())
            .filter(|algorithm| !algorithm.library.stock && !is_entered(algorithm))
            .filter(|algorithm| seen.insert(&algorithm.name))
            .map(|algorithm| {
                let (name, origin) = (text::printable(&algorithm.name), algorithm.library.origin());
                format!("{name} ({origin}) gets no rows: {}", self.why_left_out(algorithm))
            })
            .collect()
    }

    fn why_left_out(&self, algorithm: &Algorithm) -> String {
        let (problem, role) = (algorithm.problem.name(), algorithm.role.name());
        let variants: Vec<usize> = self.groups.iter().flat_map(|group| group.variants_of(problem)).collect();
        if !entrants::is_chosen(&self.request.only, &algorithm.name) {
            "--only does not name it".into()
        } else if variants.is_empty() {
            format!("it is a {problem} {role}, and the run has no {problem} for it")
        } else if !variants.iter().any(|&variant| algorithm.supports(variant)) {
            algorithm.lack_of_support(variants[0]).unwrap_or_default()
        } else {
            format!("no case names it, \"*\" or \"@user\" among its \"{role}s\"")
        }
    }
}

impl Group {
    fn rows(&self) -> u64 {
        match self {
            Self::Chain(chain) => (chain.iter())
                .map(|series| series.instances.saturating_mul(series.measured().count() as u64))
                .fold(0, u64::saturating_add),
            Self::File(file) => file.members.iter().map(|member| member.solvers.len() as u64).sum(),
        }
    }

    fn entrants(&self) -> Vec<&Entrant> {
        match self {
            Self::Chain(chain) => chain[0].solvers.iter().chain([&chain[0].recipe.generator]).collect(),
            Self::File(file) => {
                let kinds = file.members.chunk_by(|a, b| a.variant == b.variant);
                kinds.flat_map(|members| members[0].solvers.iter()).collect()
            }
        }
    }

    fn variants_of(&self, problem: &str) -> Vec<usize> {
        match self {
            Self::Chain(chain) if chain[0].recipe.problem.name() == problem => vec![chain[0].recipe.variant],
            Self::File(file) if file.problem.name() == problem => {
                file.members.iter().map(|member| member.variant).collect()
            }
            _ => Vec::new(),
        }
    }

    fn description(&self) -> String {
        match self {
            Self::Chain(chain) => (chain.iter())
                .map(|series| format!("{} {} {};", series.name, series.instances, series.terms.description()))
                .collect(),
            Self::File(file) => format!("{} {} {}", file.name, file.hash, file.terms.description()),
        }
    }
}

impl Request {
    /// The limits that the command line sets, for work that belongs to no case.
    pub fn limits(&self) -> Limits {
        Terms::usual().overridden(&self.settings).limits
    }
}
