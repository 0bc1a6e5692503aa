//! `pathlab plugin add` and `pathlab plugin remove`: the user's own plugin folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::{files, text};
use pathlab_host::{Catalog, Limits, MANIFEST_NAME, user_plugin_folder};

use crate::{
    Exit,
    common::{catalog, print},
};

/// Copy a plugin into your plugin folder, so that every command and the game load it
#[derive(clap::Args)]
pub struct Add {
    /// A shared library, a Python or JavaScript file, or a folder that holds such plugins
    path: PathBuf,
}

/// Delete a plugin from your plugin folder
#[derive(clap::Args)]
pub struct Remove {
    /// The name of one of its algorithms, or of its file
    name: String,
}

/// Files, each with the names of its algorithms.
type PluginFiles = BTreeMap<PathBuf, BTreeSet<String>>;

/// A manifest stands for its folder.
fn place_of(file: &Path) -> &Path {
    file.parent().filter(|_| file.ends_with(MANIFEST_NAME)).unwrap_or(file)
}

fn plugin_files(catalog: &Catalog) -> PluginFiles {
    let mut plugin_files = PluginFiles::new();
    for algorithm in &catalog.algorithms {
        if let Some(path) = algorithm.plugin.path() {
            plugin_files.entry(place_of(path).to_owned()).or_default().insert(algorithm.name.clone());
        }
    }
    plugin_files
}

fn folder() -> Result<PathBuf> {
    user_plugin_folder().context("there is no home folder to keep plugins in; set HOME or XDG_DATA_HOME")
}

fn listed(names: &BTreeSet<String>) -> String {
    Vec::from_iter(names.iter().map(String::as_str)).join(", ")
}

pub fn add(args: Add) -> Result<Exit> {
    let (catalog, folder) = (catalog::named(&args.path, Limits::default())?, folder()?);
    for refused in &catalog.refused {
        print::error(format_args!(
            "{} would not load, so it was not added: {}",
            refused.path.display(),
            refused.cause
        ));
    }
    let (new, installed) =
        (plugin_files(&catalog), plugin_files(&catalog::at(Some(&folder), Limits::default())?));
    for (library, names) in &new {
        let mut programs = catalog.algorithms.iter().filter_map(|algorithm| algorithm.plugin.program());
        let program = programs.find(|program| place_of(&program.path) == library);
        let copy = folder.join(match (program, names.first()) {
            (Some(_), Some(name)) => installed_program_name(library, name),
            _ => installed_name(library),
        });
        // Files of one name need not be one plugin.
        if let Some(old) = installed.get(&copy).filter(|old| old.is_disjoint(names)) {
            bail!(
                "{} holds another plugin ({}); remove that, or rename this one's file",
                copy.display(),
                listed(old)
            );
        }
        let verb = if copy.exists() { "Updated" } else { "Added" };
        // A program with several files, or with packages in its folder, works only where it is.
        let is_linked = program.is_some_and(|program| {
            library.is_dir() || program.files.len() > 1 || library.with_file_name("node_modules").exists()
        });
        install(library, &copy, is_linked).with_context(|| format!("cannot add {}", library.display()))?;
        let how = if is_linked { format!(", a link to {}", library.display()) } else { String::new() };
        print::line(format_args!("{verb} {}{how}: {}", copy.display(), listed(names)))?;
        for (other, theirs) in installed.iter().filter(|(other, _)| **other != copy) {
            theirs.intersection(names).for_each(|name| {
                print::warning(format_args!("{} has an algorithm named {name} too", other.display()))
            });
        }
    }
    Ok(Exit::faulty_if(new.is_empty() || !catalog.refused.is_empty()))
}

fn install(plugin: &Path, copy: &Path, is_linked: bool) -> Result<()> {
    let plugin = plugin.canonicalize()?;
    // Writing through an old link would change the file that it leads to.
    if copy.is_symlink() || (is_linked && copy.is_file() && copy != plugin) {
        fs::remove_file(copy)?;
    }
    if !is_linked {
        return files::replace(copy, &fs::read(plugin)?);
    }
    fs::create_dir_all(folder()?)?;
    Ok(std::os::unix::fs::symlink(plugin, copy)?)
}

/// Most programs' files have a name such as `plugin.py`, so a program is installed under that of its algorithm.
fn installed_program_name(program: &Path, algorithm: &str) -> String {
    let ending =
        program.extension().filter(|_| program.is_file()).map(|ending| format!(".{}", ending.display()));
    format!("{}-plugin{}", text::slug(algorithm), ending.unwrap_or_default())
}

/// In a folder, only a visible file with the ending of a library is loaded.
fn installed_name(library: &Path) -> String {
    let name = library.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches('.');
    if pathlab_host::is_library(name.as_ref()) { name.into() } else { format!("{name}.so") }
}

pub fn remove(args: Remove) -> Result<Exit> {
    let (name, folder) = (args.name.as_str(), folder()?);
    let catalog = catalog::at(Some(&folder), Limits::default())?;
    // A file that will not load, or whose algorithms another's replace, can be removed too.
    let mut installed = plugin_files(&catalog);
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    for file in entries.map(|entry| entry.path()).filter(|path| path.is_symlink() || !path.is_dir()) {
        installed.entry(file).or_default();
    }
    let file_name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_named = |(path, names): &(&PathBuf, &BTreeSet<String>)| {
        let stem = path.file_stem().filter(|_| pathlab_host::is_library(path)).unwrap_or_default();
        names.contains(name) || file_name(path) == name || stem == name || stem == &*format!("lib{name}")
    };
    match installed.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [(path, names)] => {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
            let names = if names.is_empty() { String::new() } else { format!(": {}", listed(names)) };
            print::line(format_args!("Removed {}{names}", path.display()))?;
            Ok(Exit::Done)
        }
        [] => {
            let is_stock = catalog.algorithms.iter().any(|algorithm| algorithm.name == name);
            ensure!(
                !is_stock,
                "{name} comes with pathlab, and cannot be removed; `run --only` leaves it out"
            );
            ensure!(!installed.is_empty(), "no plugin is named {name:?}: {} holds none", folder.display());
            let known =
                installed.iter().flat_map(|(path, names)| names.iter().cloned().chain([file_name(path)]));
            bail!(text::unknown("plugin", name, known))
        }
        ref several => {
            let files: Vec<_> = several.iter().map(|(path, _)| file_name(path)).collect();
            bail!("{name} could be {}; name the file", files.join(" or "))
        }
    }
}
