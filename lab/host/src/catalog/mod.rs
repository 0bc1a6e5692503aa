//! The installed algorithms. Each library is asked about itself in a worker.

mod algorithm;
mod library;
mod search;

use std::{path::PathBuf, sync::Arc};

use anyhow::{Result, anyhow, bail};
use pathlab_core::{Claims, Problem, Problems, REFERENCE, Role, text};

pub use self::{
    algorithm::Algorithm,
    library::Library,
    search::{Search, user_plugin_folder},
};
use crate::{
    Failure, FailureKind, Launcher, Limits, client::Worker, description::Description, protocol::Code,
};

/// How many libraries are asked at once, so that those that hang are waited for together.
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
        let mut catalog =
            Self { launcher, problems, algorithms: Vec::new(), refused: Vec::new(), notes: Vec::new() };
        let mut libraries = vec![(Arc::new(Library::carried(Code::BuiltIn)), None)];
        for found in search.find(&mut catalog.notes)? {
            match Library::open(&found.path, found.stock) {
                Ok(library) => libraries.push((Arc::new(library), found.label)),
                Err(error) => catalog.refused.push(Refused { path: found.path, cause: error.to_string() }),
            }
        }
        for batch in libraries.chunks(ASKED_AT_ONCE) {
            let launcher = &catalog.launcher;
            let replies: Vec<_> = std::thread::scope(|scope| {
                let asked: Vec<_> =
                    batch.iter().map(|(library, _)| scope.spawn(|| ask(launcher, library, limits))).collect();
                asked.into_iter().map(|thread| thread.join().expect("asking does not panic")).collect()
            });
            for ((library, label), reply) in batch.iter().zip(replies) {
                match (reply, library.path()) {
                    (Ok(descriptions), _) => catalog.add(library, label.as_deref(), descriptions),
                    (Err(failure), Some(path)) if failure.kind != FailureKind::Lab => {
                        catalog.refused.push(Refused { path: path.to_owned(), cause: failure.cause });
                    }
                    (Err(failure), _) => bail!("the worker program does not work: {failure}"),
                }
            }
        }
        catalog.add_references();
        let position = |algorithm: &Algorithm| {
            problems.iter().position(|problem| problem.name() == algorithm.problem.name())
        };
        catalog
            .algorithms
            .sort_by_cached_key(|algorithm| (position(algorithm), algorithm.role, algorithm.name.clone()));
        Ok(catalog)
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

    fn add(&mut self, library: &Arc<Library>, label: Option<&str>, descriptions: Vec<Description>) {
        let origin = library.origin();
        if descriptions.is_empty() && !library.stock {
            self.notes.push(format!("{origin} lists no algorithms"));
        }
        for (index, description) in descriptions.into_iter().enumerate() {
            let Description { name, about, problem, role, variants, claims, params } = description;
            let name = label.map_or(name.clone(), |label| format!("{label}:{name}"));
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
                && !library.stock
            {
                let old = if old.library.stock {
                    "the stock one".into()
                } else {
                    format!("the one in {}", old.library.origin())
                };
                self.notes.push(format!(
                    "using the {} {} {name:?} in {origin}, which replaces {old}",
                    problem.name(),
                    role.name()
                ));
            }
            let (claims, library) = (Claims::from_bits(claims), library.clone());
            self.algorithms.push(Arc::new(Algorithm {
                name,
                label: label.map(str::to_owned),
                about,
                role,
                problem,
                claims,
                params,
                library,
                variants,
                index,
            }));
        }
    }

    fn add_references(&mut self) {
        let library = Arc::new(Library::carried(Code::Reference));
        self.algorithms.extend(self.problems.iter().enumerate().map(|(index, problem)| {
            Arc::new(Algorithm {
                name: REFERENCE.into(),
                label: None,
                about:
                    "The lab's plain solver, by which the others are judged; it runs only when it is named"
                        .into(),
                role: Role::Solver,
                problem,
                claims: Claims { optimal: true, complete: true, ..Claims::default() },
                params: Vec::new(),
                library: library.clone(),
                variants: u32::MAX,
                index,
            })
        }));
    }
}

fn ask(launcher: &Launcher, library: &Library, limits: Limits) -> Result<Vec<Description>, Failure> {
    Ok(Worker::start(launcher, library.code()?, library.load_limits(limits), Arc::default())?.1)
}
