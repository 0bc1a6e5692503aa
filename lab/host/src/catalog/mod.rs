//! The installed algorithms. Each plugin is asked about itself in a worker.

mod algorithm;
mod labels;
mod library;
mod plugin;
mod sandbox;
mod search;

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, anyhow, bail};
use pathlab_core::{AlgorithmId, Claims, Problem, Problems, REFERENCE, Role, text};

use self::search::Found;
pub use self::{
    algorithm::{Algorithm, Call},
    plugin::Plugin,
    sandbox::{SANDBOX_READ_VARIABLE, SANDBOX_VARIABLE, for_plugins, new_sandbox},
    search::{Search, WHAT_A_PLUGIN_IS, holds_plugin, is_library, user_plugin_folder},
};
use crate::{Failure, Launcher, Limits, backend::Description, library::Code, program::Opener};

/// How many plugins are asked at once, so that those that hang are waited for together.
const ASKED_AT_ONCE: usize = 16;

pub struct Catalog {
    pub launcher: Launcher,
    pub problems: Problems,
    /// By problem, role and name.
    pub algorithms: Vec<Arc<Algorithm>>,
    pub refused: Vec<Refused>,
    /// What the user should be told, such as which of two algorithms with one name is used.
    pub notes: Vec<String>,
}

/// A file that would not load.
#[derive(Clone, Debug)]
pub struct Refused {
    pub path: PathBuf,
    pub cause: String,
}

impl Catalog {
    pub fn discover(launcher: Launcher, problems: Problems, search: &Search, limits: Limits) -> Result<Self> {
        crate::os::raise_open_file_limit();
        let opener =
            Opener { launcher: &launcher, problems, limits, keeps_process: false, unsaved_manifest: None };
        let (built_in, descriptions) =
            Plugin::open(None, opener).context("the worker program does not work")?;
        let mut catalog = Self::empty(launcher, problems);
        catalog.add(&Arc::new(built_in), None, descriptions);
        catalog.add_references();
        catalog.add_found(search, limits, false)?;
        Ok(catalog)
    }

    /// Only the algorithms at one place, with no stock ones, for a caller that runs them at once. `launcher` may
    /// have a sandbox.
    pub fn of_place(launcher: Launcher, problems: Problems, place: PathBuf, limits: Limits) -> Result<Self> {
        let mut catalog = Self::empty(launcher, problems);
        catalog.add_found(&Search { given: vec![place], ..Search::default() }, limits, true)?;
        Ok(catalog)
    }

    fn empty(launcher: Launcher, problems: Problems) -> Self {
        Self { launcher, problems, algorithms: Vec::new(), refused: Vec::new(), notes: Vec::new() }
    }

    fn add_found(&mut self, search: &Search, limits: Limits, keeps_process: bool) -> Result<()> {
        let (files, problems) = (search.find(&mut self.notes)?, self.problems);
        let launcher = if files.is_empty() { self.launcher.clone() } else { for_plugins(&self.launcher)? };
        let (opener, mut opened) = (
            Opener {
                unsaved_manifest: search.unsaved_manifest.as_ref(),
                launcher: &launcher,
                problems,
                limits,
                keeps_process: keeps_process && files.len() == 1,
            },
            Vec::new(),
        );
        for batch in files.chunks(ASKED_AT_ONCE) {
            let replies: Vec<_> = std::thread::scope(|scope| {
                let ask = |found: &'_ Found| Plugin::open(Some(&found.path), opener);
                let asked: Vec<_> = batch.iter().map(|found| scope.spawn(move || ask(found))).collect();
                asked.into_iter().map(|thread| thread.join().expect("asking does not panic")).collect()
            });
            for (found, reply) in batch.iter().zip(replies) {
                match reply {
                    Ok((plugin, descriptions)) => opened.push((found, Arc::new(plugin), descriptions)),
                    Err(error) if error.downcast_ref().is_none_or(Failure::is_result) => {
                        let path = std::path::absolute(&found.path)?;
                        self.refused.push(Refused { path, cause: format!("{error:#}") });
                    }
                    Err(error) => bail!("the worker program does not work: {error:#}"),
                }
            }
        }

        // A later place replaces an earlier one's algorithms, but within a given place none comes later.
        let mut labels = Vec::new();
        for place in opened.chunk_by(|(one, ..), (next, ..)| one.given == next.given) {
            let unlabelled = place.iter().map(|(found, plugin, descriptions)| {
                let may_clash = found.given.is_some() && found.label.is_none();
                (plugin.path().unwrap_or(&found.path), if may_clash { &descriptions[..] } else { &[] })
            });
            labels.extend(labels::for_shared_names(&Vec::from_iter(unlabelled)));
        }
        for ((found, plugin, descriptions), label) in opened.into_iter().zip(labels) {
            if let (Some(label), Some(first)) = (&label, descriptions.first()) {
                self.notes.push(format!(
                    "{} shares a name with another plugin, so its algorithms get a label, as in {label}:{}",
                    plugin.origin(),
                    first.name
                ));
            }
            self.add(&plugin, label.as_deref().or(found.label.as_deref()), descriptions);
        }
        let position = |algorithm: &Algorithm| {
            problems.iter().position(|problem| problem.name() == algorithm.problem.name())
        };
        self.algorithms
            .sort_by_cached_key(|algorithm| (position(algorithm), algorithm.role, algorithm.name.clone()));
        Ok(())
    }

    /// Gives the algorithms with this label several layouts: libraries that were built from the source of theirs.
    pub fn use_layouts(&mut self, label: &str, libraries: &[PathBuf]) -> Result<()> {
        let launcher = for_plugins(&self.launcher)?;
        let layouts = libraries
            .iter()
            .map(|path| Ok(Arc::new(Plugin::library(path, &launcher)?)))
            .collect::<Result<Vec<_>>>()?;
        for algorithm in
            self.algorithms.iter_mut().filter(|algorithm| algorithm.id.label.as_deref() == Some(label))
        {
            Arc::get_mut(algorithm).expect("no call has been planned yet").layouts = layouts.clone();
        }
        Ok(())
    }

    pub fn of(&self, problem: &dyn Problem, role: Role) -> impl Iterator<Item = &Arc<Algorithm>> + use<'_> {
        let problem = problem.name();
        self.algorithms
            .iter()
            .filter(move |algorithm| algorithm.problem.name() == problem && algorithm.role == role)
    }

    pub fn named(&self, problem: &dyn Problem, role: Role, name: &str) -> Result<&Arc<Algorithm>> {
        let exact = self.of(problem, role).find(|algorithm| algorithm.name == name);
        exact
            .or_else(|| self.of(problem, role).find(|algorithm| algorithm.name.eq_ignore_ascii_case(name)))
            .ok_or_else(|| {
                let known = self.of(problem, role).map(|algorithm| &algorithm.name);
                anyhow!(text::unknown(&format!("{} {}", problem.name(), role.name()), name, known))
            })
    }

    fn add(&mut self, plugin: &Arc<Plugin>, label: Option<&str>, descriptions: Vec<Description>) {
        let origin = plugin.origin();
        if descriptions.is_empty() && !plugin.is_stock() {
            self.notes.push(format!("{origin} lists no algorithms"));
        }
        for (index, description) in descriptions.into_iter().enumerate() {
            let Description { name, about, problem, role, variants, claims, params, saves_preprocessing } =
                description;
            let id = AlgorithmId { label: label.map(str::to_owned), name, ..AlgorithmId::default() };
            let name = id.to_string();
            let Some(problem) =
                self.problems.iter().find(|known| known.abi_id().to_bytes() == problem.as_bytes())
            else {
                self.notes.push(format!(
                    "{origin}: {name:?} is for the problem {problem:?}, which this pathlab does not know"
                ));
                continue;
            };
            if name == REFERENCE {
                self.notes.push(format!(
                    "{origin}: the name {REFERENCE:?} belongs to the lab, so that algorithm is left out"
                ));
                continue;
            }
            let is_same =
                |known: &Arc<Algorithm>| known.name == name && known.problem.name() == problem.name();
            if let Some(old) =
                self.algorithms.iter().position(is_same).map(|old| self.algorithms.swap_remove(old))
                && !plugin.is_stock()
            {
                let old = if old.is_stock() {
                    "the stock one".into()
                } else {
                    format!("the one in {}", old.plugin.origin())
                };
                self.notes.push(format!(
                    "using the {} {} {name:?} in {origin}, which replaces {old}",
                    problem.name(),
                    role.name()
                ));
            }
            let (claims, plugin) = (Claims::from_bits(claims), plugin.clone());
            self.algorithms.push(Arc::new(Algorithm {
                id,
                name,
                about,
                role,
                problem,
                claims,
                params,
                saves_preprocessing,
                plugin,
                variants,
                index,
                layouts: Vec::new(),
            }));
        }
    }

    fn add_references(&mut self) {
        let plugin = Arc::new(Plugin::built_in(Code::Reference));
        self.algorithms.extend(self.problems.iter().enumerate().map(|(index, problem)| {
            Arc::new(Algorithm {
                id: AlgorithmId { name: REFERENCE.into(), ..AlgorithmId::default() },
                name: REFERENCE.into(),
                about:
                    "The lab's plain solver, by which the others are judged; it runs only when it is named"
                        .into(),
                role: Role::Solver,
                problem,
                claims: Claims { optimal: true, complete: true, ..Claims::default() },
                params: Vec::new(),
                saves_preprocessing: false,
                plugin: plugin.clone(),
                variants: u32::MAX,
                index,
                layouts: Vec::new(),
            })
        }));
    }
}
