//! `pathlab plugin`

mod check;
mod hints;
mod install;
mod list;
mod new;
mod shrink;
mod tell;

use std::path::Path;

use anyhow::{Result, ensure};
use pathlab_host::{Catalog, Launcher, Limits, Search};

pub(super) use self::hints::offer_shrinking;
use crate::{Exit, parts::plugins};

/// List, start, test and install plugins
#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    New(new::Args),
    Check(check::Args),
    Shrink(shrink::Args),
    Add(install::Add),
    Remove(install::Remove),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::List(args) => list::run(args),
        Command::New(args) => new::run(args),
        Command::Check(args) => check::run(args),
        Command::Shrink(args) => shrink::run(args),
        Command::Add(args) => install::add(args),
        Command::Remove(args) => install::remove(args),
    }
}

/// The built-in algorithms and those at one place, whatever else is installed.
fn catalog_of(place: Option<&Path>, limits: Limits) -> Result<Catalog> {
    let search = Search { standing: place.into_iter().map(Path::to_owned).collect(), ..Search::default() };
    let mut catalog =
        Catalog::discover(Launcher::Program(plugins::program()?), pathlab_problems::ALL, &search, limits)?;
    // Some notes are of other places, such as a folder named plugins that was not loaded.
    let own = place.map(std::path::absolute).transpose()?;
    catalog.notes.retain(|note| own.as_ref().is_some_and(|own| note.contains(&*own.to_string_lossy())));
    Ok(catalog)
}

/// As [`catalog_of`], for a library or a project that a user names.
fn named_catalog(place: &Path, limits: Limits) -> Result<Catalog> {
    ensure!(place.exists(), "{}: there is no such file or folder", place.display());
    let catalog = catalog_of(Some(place), limits)?;
    let has_algorithms = catalog.algorithms.iter().any(|algorithm| !algorithm.library.stock);
    if !has_algorithms && catalog.refused.is_empty() && catalog.notes.is_empty() {
        let build = hints::build(place).map(|build| format!("; build it with: {build}")).unwrap_or_default();
        anyhow::bail!("{} holds no shared library (*.so){build}", place.display());
    }
    Ok(catalog)
}
