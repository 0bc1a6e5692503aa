//! A plugin's project folder: how it is built, and whether it has been.

use std::{env, fs, path::Path};

use pathlab_host::Catalog;

use super::{
    hints::{path, words},
    say,
};

const SOURCE_ENDINGS: [&str; 5] = ["rs", "c", "cpp", "h", "hpp"];

/// The command that builds a project, if the folder is one.
pub fn build_command(folder: &Path) -> Option<String> {
    let manifest = folder.join("Cargo.toml");
    if !manifest.exists() {
        return folder.join("Makefile").exists().then(|| words(&["make", "-C", &path(folder)]));
    }
    let command = words(&["cargo", "build", "--release", "--manifest-path", &path(&manifest)]);
    // The lab looks for the library in the project's own target folder.
    let is_moved =
        ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].iter().any(|name| env::var_os(name).is_some());
    Some(if is_moved {
        format!("{command} {}", words(&["--target-dir", &path(&folder.join("target"))]))
    } else {
        command
    })
}

/// To test or to rank an edit that was never built is an easy slip.
pub fn warn_if_stale(folder: &Path, catalog: &Catalog) {
    let (Some(build), Ok(own)) = (build_command(folder), fs::canonicalize(folder)) else { return };
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let is_own = |library: &&Path| fs::canonicalize(library).is_ok_and(|library| library.starts_with(&own));
    let libraries = catalog.algorithms.iter().filter_map(|algorithm| algorithm.library.path());
    let Some(built) = libraries.filter(is_own).filter_map(changed).max() else { return };

    let entries = [folder.to_owned(), folder.join("src")].into_iter().flat_map(fs::read_dir).flatten();
    let edited = entries.flatten().map(|entry| entry.path()).find(|file| {
        SOURCE_ENDINGS.iter().any(|ending| file.extension() == Some(ending.as_ref()))
            && changed(file) > Some(built)
    });
    if let Some(edited) = edited {
        say::warning(format_args!(
            "{} is newer than the library; build it again with: {build}",
            edited.display()
        ));
    }
}
