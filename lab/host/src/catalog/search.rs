//! Where plugins come from. Never the working folder unasked, since a plugin is native code with the user's rights.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use etcetera::BaseStrategy;

use crate::{MANIFEST_NAME, Manifest, program::Script};

pub const WHAT_A_PLUGIN_IS: &str =
    "a shared library (*.so), a .py or .js file that imports pathlab, or a pathlab-plugin.json";

/// The places to look in. An algorithm from a later one replaces one of the same name from an earlier, except that
/// those from given places are all kept, under labels.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The user's standing places, which need not exist.
    pub standing: Vec<PathBuf>,
    /// The files and folders given with `--plugins`, each of which may start with `LABEL=`.
    pub given: Vec<PathBuf>,
    /// A program that a command line describes, with the path that its manifest would have.
    pub unsaved_manifest: Option<(PathBuf, Manifest)>,
}

pub(super) struct Found {
    pub path: PathBuf,
    /// Which of the given places it is from, if any.
    pub given: Option<usize>,
    pub label: Option<String>,
}

/// The folder that `pathlab plugin add` fills.
pub fn user_plugin_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("pathlab").join("plugins"))
}

impl Search {
    /// The user's folder, `PATHLAB_PLUGINS`, and the given places.
    pub fn usual(given: &[PathBuf]) -> Self {
        let listed = env::var_os("PATHLAB_PLUGINS").unwrap_or_default();
        let listed = env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty());
        Self {
            standing: user_plugin_folder().into_iter().chain(listed).collect(),
            given: given.to_vec(),
            unsaved_manifest: None,
        }
    }

    pub(super) fn find(&self, notes: &mut Vec<String>) -> Result<Vec<Found>> {
        let mut found = Vec::new();
        let standing = self.standing.iter().flat_map(|place| plugins_at(place));
        found.extend(standing.map(|path| Found { path, given: None, label: None }));
        for (index, given) in self.given.iter().enumerate() {
            let (label, place) = match given.to_str().and_then(|given| given.split_once('=')) {
                Some((label, place)) if !given.exists() && !label.contains('/') => {
                    (Some(label), Path::new(place))
                }
                _ => (None, given.as_path()),
            };
            ensure!(place.exists(), "--plugins {}: there is no such file or folder", place.display());
            let plugins = plugins_at(place);
            if plugins.is_empty() && !place.ends_with("plugins") {
                notes.push(format!("{} holds no plugin: {WHAT_A_PLUGIN_IS}", place.display()));
            }
            found.extend(plugins.into_iter().map(|path| Found {
                path,
                given: Some(index),
                label: label.map(str::to_owned),
            }));
        }

        found.extend(self.unsaved_manifest.iter().map(|(path, _)| Found {
            path: path.clone(),
            given: Some(self.given.len()),
            label: None,
        }));

        let mut seen = std::collections::HashSet::new();
        found.retain(|found| {
            seen.insert((fs::canonicalize(&found.path).unwrap_or(found.path.clone()), found.label.clone()))
        });
        let unasked = plugins_in(Path::new("plugins"));
        if let Some(path) = unasked
            .iter()
            .find(|path| !seen.iter().any(|(seen, _)| fs::canonicalize(path).is_ok_and(|path| path == *seen)))
        {
            notes.push(format!(
                "{} was not loaded; `--plugins plugins` loads the plugins there",
                path.display()
            ));
        }
        Ok(found)
    }
}

/// Whether a file is named like a shared library.
pub fn is_library(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| crate::os::LIBRARY_ENDINGS.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// Whether a file is a plugin, or a folder has one.
pub fn holds_plugin(path: &Path) -> bool {
    if path.is_dir() {
        !plugins_at(path).is_empty()
    } else {
        is_library(path) || Script::of(path).is_some() || path.ends_with(MANIFEST_NAME)
    }
}

/// A file itself; a folder's manifest; or the plugins in a folder, and the libraries that Cargo built there.
fn plugins_at(place: &Path) -> Vec<PathBuf> {
    match [place.to_owned(), place.join(MANIFEST_NAME)].into_iter().find(|path| path.is_file()) {
        Some(file) => vec![file],
        None => [plugins_in(place), plugins_in(&place.join("target/release"))].concat(),
    }
}

fn plugins_in(folder: &Path) -> Vec<PathBuf> {
    let plugin = |path: PathBuf| {
        if path.is_dir() {
            return Some(path.join(MANIFEST_NAME)).filter(|manifest| manifest.is_file());
        }
        // A link to a library that has gone counts, so that the user is told.
        let is_plugin = match Script::of(&path) {
            Some(script) => path.is_file() && script.is_plugin(&path),
            None => is_library(&path) && (path.is_file() || !path.exists()),
        };
        is_plugin.then_some(path)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.filter_map(|entry| plugin(entry.path())).collect();
    paths.sort();
    paths
}
