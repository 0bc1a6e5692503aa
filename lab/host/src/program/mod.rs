//! The back ends for plugins that are programs: a Python or JavaScript file, or a folder with a manifest.
//!
//! | Modules | Job |
//! |---|---|
//! | `manifest`, `sources`, `packages`, `building` | What a program is, and what it needs before it can start |
//! | `process` | A running program, whatever it speaks |
//! | `session`, `repeat`, `clock`, `warm_up` | The passes of a program that speaks the lab's protocol |
//! | `connection`, `hello`, `messages`, `instance_message` | That protocol's messages |
//! | `classic` | The passes of a program that reads standard input and prints the answer |
//! | `mms` | The attempts of a program that was written for the simulator mms |

mod building;
mod classic;
mod clock;
mod connection;
mod hello;
mod instance_message;
mod manifest;
mod messages;
mod mms;
mod packages;
mod process;
mod repeat;
mod session;
mod sources;
mod warm_up;

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, atomic::AtomicBool},
};

use anyhow::Result;
use pathlab_core::Problems;
use pathlab_sandbox::Sandbox;

pub use self::{
    building::Build,
    manifest::{MANIFEST_NAME, Manifest},
    packages::{PYTHON_VARIABLE, python},
};
use self::{
    classic::ClassicRunner,
    connection::Connection,
    manifest::Protocol,
    mms::MmsRunner,
    process::{Channel, Launch},
    session::{Served, Session},
    sources::Stamp,
};
pub(crate) use self::{packages::packages_folder, sources::Script};
use crate::{Backend, Failure, FailureKind, Launcher, Limits, backend::Description};

/// A program that has been built, and has said what it holds.
pub struct Program {
    /// Its one file, or its manifest.
    pub path: PathBuf,
    /// Whether a command line stands in for the manifest, so that `path` does not describe it.
    pub is_unsaved: bool,
    pub language: Option<String>,
    pub hash: String,
    /// The files that its hash covers.
    pub files: Vec<PathBuf>,
    launch: Launch,
    kind: Kind,
    /// The files that it starts from, as they were when it was listed.
    stamps: Vec<Stamp>,
    /// The process that said what the program holds, if it was kept for the first call.
    first_process: Mutex<Option<Connection>>,
}

enum Kind {
    Protocol { algorithms: Arc<[Served]>, has_jit: bool },
    Classic { counted: bool },
    Mms,
}

/// What opening any program takes.
#[derive(Clone, Copy)]
pub(crate) struct Opener<'a> {
    pub launcher: &'a Launcher,
    pub problems: Problems,
    pub limits: Limits,
    /// Whether the program is about to be called, so that its process is worth keeping.
    pub keeps_process: bool,
    pub unsaved_manifest: Option<&'a (PathBuf, Manifest)>,
}

impl Program {
    /// Whether a file that a user names is a program, and not a shared library.
    pub(crate) fn is_at(path: &Path) -> bool {
        Script::of(path).is_some()
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
    }

    /// Any error but a [`Failure`] of the lab is a cause to refuse the program.
    pub(crate) fn open(path: &Path, opener: Opener) -> Result<(Self, Vec<Description>)> {
        let path = std::path::absolute(path)?;
        // A program that `plugin add` has linked to works in its own folder.
        let unsaved = opener.unsaved_manifest.filter(|(own, _)| *own == path).map(|(_, manifest)| manifest);
        let file = if unsaved.is_some() { path.clone() } else { path.canonicalize()? };
        let folder = file.parent().unwrap_or(Path::new("/")).to_owned();
        let (manifest, words, files) = match Script::of(&path) {
            Some(script) => {
                (Manifest::default(), script_command(script, &file, opener.launcher)?, vec![file])
            }
            None => {
                let manifest = unsaved.cloned().map_or_else(|| Manifest::read(&path), Ok)?;
                building::build(opener.launcher, &manifest.build, &folder)?;
                let words = manifest.run.iter().map(OsString::from).collect();
                (manifest, words, sources::in_folder(&folder))
            }
        };
        let mut launch = Launch { words, folder, env: Vec::new(), channel: Channel::Standard };
        let mut language = manifest.language.clone().or_else(|| sources::language(&files).map(str::to_owned));
        let mut watched = Vec::from_iter(launch.words.iter().map(|word| launch.folder.join(word)));
        watched.retain(|file| file.starts_with(&launch.folder) && file.is_file());
        if Script::of(&path).is_some() {
            watched.clone_from(&files);
        }

        let mut first_process = None;
        let (kind, descriptions) = match manifest.protocol {
            Protocol::Pathlab => {
                (launch.env, launch.channel) = (packages::environment(&packages_folder()?), Channel::Extra);
                let (connection, hello) =
                    Connection::open(opener.launcher, &launch, opener.limits, Arc::default())?;
                first_process = opener.keeps_process.then_some(connection);
                language = manifest.language.or(hello.language).or(language);
                // A program in a sandbox must not have the lab read files for it.
                let is_allowed = |file: &PathBuf| {
                    opener.launcher.sandbox().is_none()
                        || file.canonicalize().is_ok_and(|file| file.starts_with(&launch.folder))
                };
                let files = hello.files.iter().map(|file| launch.folder.join(file));
                watched.extend(files.filter(|file| file.is_file() && is_allowed(file)));
                let described = hello.algorithms.iter().map(|declared| declared.describe(opener.problems));
                let (descriptions, algorithms): (_, Vec<_>) = described.collect::<Result<_>>()?;
                (Kind::Protocol { algorithms: algorithms.into(), has_jit: hello.jit }, descriptions)
            }
            Protocol::Mms => {
                launch.check_command()?;
                (
                    Kind::Mms,
                    vec![mms::describe(&manifest, manifest.name_in(&launch.folder)?, opener.problems)?],
                )
            }
            Protocol::Classic => {
                launch.check_command()?;
                let description =
                    classic::describe(&manifest, manifest.name_in(&launch.folder)?, opener.problems)?;
                (Kind::Classic { counted: manifest.counted }, vec![description])
            }
        };
        let stamps = watched.iter().map(|file| Stamp::of(file)).collect();
        let mut files = [files, watched].concat();
        files.sort();
        files.dedup();
        let hash = sources::hash(&launch.folder, &files);
        let language = language.map(|language| pathlab_core::text::shortened(&language, 40));
        let (first_process, is_unsaved) = (Mutex::new(first_process), unsaved.is_some());
        Ok((
            Self { path, is_unsaved, language, hash, files, launch, kind, stamps, first_process },
            descriptions,
        ))
    }

    pub(crate) fn start(
        &self,
        launcher: &Launcher,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> Result<Box<dyn Backend>, Failure> {
        // Its rows would otherwise be kept under the hash of other code.
        if let Some(stamp) = self.stamps.iter().find(|stamp| **stamp != Stamp::of(&stamp.path)) {
            let cause = format!("{} was changed while it was in use", stamp.path.display());
            return Err(Failure::new(FailureKind::Crashed, cause));
        }
        Ok(match &self.kind {
            Kind::Protocol { algorithms, has_jit } => {
                let connection = match self.first_process.lock().ok().and_then(|mut kept| kept.take()) {
                    Some(mut kept) => {
                        kept.process.cancel = cancel;
                        kept
                    }
                    None => Connection::open(launcher, &self.launch, limits, cancel)?.0,
                };
                Box::new(Session::new(connection, algorithms.clone(), *has_jit))
            }
            Kind::Mms => {
                Box::new(MmsRunner { launcher: launcher.clone(), launch: self.launch.clone(), cancel })
            }
            &Kind::Classic { counted } => {
                let (launcher, launch) = (launcher.clone(), self.launch.clone());
                Box::new(ClassicRunner { launcher, launch, counted, cancel, best: (u64::MAX, Vec::new()) })
            }
        })
    }

    /// Whether it was written for the classic statement of its problem, and is timed as a whole process.
    pub fn is_classic(&self) -> bool {
        matches!(self.kind, Kind::Classic { .. })
    }

    /// Whether a new process of it is slow until its code has been compiled, so that processes should be kept.
    pub fn has_jit(&self) -> bool {
        matches!(self.kind, Kind::Protocol { has_jit: true, .. })
    }
}

fn script_command(script: Script, path: &Path, launcher: &Launcher) -> Result<Vec<OsString>> {
    let (interpreter, runner) = match script {
        Script::Python => (
            launcher.sandbox().and_then(Sandbox::python).map_or_else(python, Into::into),
            "python/run_plugin.py",
        ),
        Script::JavaScript => ("node".into(), "javascript/run-plugin.js"),
    };
    Ok([interpreter, packages_folder()?.join(runner), path.to_owned()].map(OsString::from).into())
}
