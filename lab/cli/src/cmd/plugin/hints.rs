//! The commands that are printed for a user to paste.

use std::{env, fs, path::Path};

use anyhow::Result;
use pathlab_results::{Exhibit, RunFolder};

use crate::parts::{
    plugins::{self, Places},
    say,
};

/// Words as a shell needs them.
pub fn words(words: &[impl AsRef<str>]) -> String {
    let words: Vec<String> = words.iter().map(|word| word.as_ref().to_owned()).collect();
    pathlab_bench::shell_command(&words).trim_start_matches("pathlab").trim_start().to_owned()
}

/// A path that no command takes for a flag, or for a label.
pub fn path(path: &Path) -> String {
    let text = path.to_string_lossy();
    let is_odd =
        path.is_relative() && !text.starts_with('.') && (text.starts_with('-') || text.contains('='));
    if is_odd { format!("./{text}") } else { text.into_owned() }
}

/// This program with these arguments. It is named as the user named it, unless `pathlab` leads to it too.
pub fn pathlab(arguments: &[impl AsRef<str>]) -> String {
    let found = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .find_map(|folder| fs::canonicalize(folder.join("pathlab")).ok());
    let is_on_path = found.is_some_and(|found| plugins::program().is_ok_and(|own| own == found));
    let typed = env::args_os().next().filter(|_| !is_on_path);
    format!(
        "{} {}",
        words(&[typed.map_or("pathlab".into(), |typed| typed.to_string_lossy().into_owned())]),
        words(arguments)
    )
}

/// The command that is running.
pub fn this_command() -> String {
    pathlab(&env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect::<Vec<_>>())
}

/// The command that builds a project, if the folder is one.
pub fn build(folder: &Path) -> Option<String> {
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

/// Prints a heading, and commands beneath it.
pub fn offer(heading: &str, commands: &[String]) -> Result<()> {
    say::line(heading)?;
    Ok(commands.iter().try_for_each(|command| say::line(format_args!("  {command}")))?)
}

/// After a run that kept failures, says how to shrink them.
pub fn offer_shrinking(folder: &Path, places: &Places) {
    let exhibits = RunFolder::open(folder).and_then(|run| run.exhibits()).unwrap_or_default();
    if exhibits.iter().any(|exhibit| matches!(exhibit, Exhibit::Failure { .. })) {
        let mut arguments = vec!["plugin".into(), "shrink".into(), path(folder)];
        arguments.extend(
            places.plugins.iter().flat_map(|place| ["--plugins".into(), place.display().to_string()]),
        );
        say::note(format_args!("to cut each failure down to a small instance: {}", pathlab(&arguments)));
    }
}
