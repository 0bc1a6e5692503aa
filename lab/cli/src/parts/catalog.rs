//! Finds the algorithms that a command can use.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use pathlab_host::{Catalog, Launcher, Limits, Search};

use super::{flags::Places, project, say};

/// The installed algorithms and those of `--plugins`. It says which files were refused, and what replaces what.
pub fn installed(places: &Places, limits: Limits) -> Result<Catalog> {
    let catalog = installed_quietly(places, limits)?;
    for refused in &catalog.refused {
        say::warning(format_args!("{} would not load: {}", refused.path.display(), refused.cause));
    }
    Ok(catalog)
}

/// Leaves it to the caller to show the refused files.
pub fn installed_quietly(places: &Places, limits: Limits) -> Result<Catalog> {
    let catalog = discover(&Search::usual(&program()?, &places.plugins), limits)?;
    catalog.notes.iter().for_each(say::note);
    places.plugins.iter().for_each(|place| project::warn_if_stale(place));
    Ok(catalog)
}

/// The built-in algorithms and those at one place, whatever else is installed.
pub fn at(place: Option<&Path>, limits: Limits) -> Result<Catalog> {
    let search = Search { standing: place.into_iter().map(Path::to_owned).collect(), ..Search::default() };
    let mut catalog = discover(&search, limits)?;
    // Some notes are of other places, such as a folder named plugins that was not loaded.
    let own = place.map(std::path::absolute).transpose()?;
    catalog.notes.retain(|note| own.as_ref().is_some_and(|own| note.contains(&*own.to_string_lossy())));
    Ok(catalog)
}

/// As [`at`], for a library or a project that a user names.
pub fn named(place: &Path, limits: Limits) -> Result<Catalog> {
    ensure!(place.exists(), "{}: there is no such file or folder", place.display());
    let catalog = at(Some(place), limits)?;
    let has_algorithms = catalog.algorithms.iter().any(|algorithm| !algorithm.library.stock);
    if !has_algorithms && catalog.refused.is_empty() && catalog.notes.is_empty() {
        let build = project::build_command(place).map(|build| format!("; build it with: {build}"));
        bail!("{} holds no shared library (*.so){}", place.display(), build.unwrap_or_default());
    }
    catalog.notes.iter().for_each(say::note);
    project::warn_if_stale(place);
    Ok(catalog)
}

fn discover(search: &Search, limits: Limits) -> Result<Catalog> {
    let program = program()?;
    // This stays the program that is running, even if its file is rebuilt meanwhile.
    let running = PathBuf::from(format!("/proc/{}/exe", std::process::id()));
    let is_same = std::fs::read_link(&running).is_ok_and(|target| target == program);
    let launcher = Launcher::Program(if is_same && !is_emulated() { running } else { program });
    Catalog::discover(launcher, pathlab_problems::ALL, search, limits)
}

pub fn program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

/// Under valgrind, the kernel's link to the running program leads to valgrind.
fn is_emulated() -> bool {
    std::env::var("LD_PRELOAD").is_ok_and(|preloaded| preloaded.contains("vgpreload"))
}
