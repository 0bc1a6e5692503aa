//! A plugin's project folder: how it is built, and whether it has been.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use pathlab_kit::BuildTool;
use pathlab_results::shell::join;

use super::{commands::path, print};

const SOURCE_ENDINGS: &[&str] = &["rs", "c", "cpp", "h", "hpp"];

/// The command that builds a project, if the folder is one that the lab does not build itself.
pub fn build_command(folder: &Path) -> Option<String> {
    if BuildTool::of(folder)? == BuildTool::Make {
        return Some(join(&["make", "-C", &path(folder)]));
    }
    let manifest = folder.join("Cargo.toml");
    let mut command = join(&["cargo", "build", "--release", "--manifest-path", &path(&manifest)]);
    // Cargo looks for its settings from the working folder up, and not beside the manifest.
    let settings = folder.join(".cargo/config.toml");
    if settings.exists() {
        command += &format!(" {}", join(&["--config", &path(&settings)]));
    }
    // The lab looks for the library in the project's own target folder.
    let is_moved =
        ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].iter().any(|name| env::var_os(name).is_some());
    Some(if is_moved {
        format!("{command} {}", join(&["--target-dir", &path(&folder.join("target"))]))
    } else {
        command
    })
}

/// To test or to rank an edit that was never built is an easy slip.
pub fn warn_if_stale(folder: &Path) {
    let Some(build) = build_command(folder) else { return };
    let Some((built, _)) = newest(folder, "target/release", &pathlab_host::os::LIBRARY_ENDINGS) else {
        return print::warning(format_args!("{} is not built yet; build it with: {build}", folder.display()));
    };
    if let Some((_, edited)) = newest(folder, "src", SOURCE_ENDINGS).filter(|(changed, _)| *changed > built) {
        print::warning(format_args!(
            "{} is newer than the library; build it again with: {build}",
            edited.display()
        ));
    }
}

/// The last file to change that has one of these endings, in the folder or in one within it.
fn newest(folder: &Path, inner: &str, endings: &[&str]) -> Option<(SystemTime, PathBuf)> {
    let entries =
        [folder.to_owned(), folder.join(inner)].into_iter().flat_map(fs::read_dir).flatten().flatten();
    let has_ending = |file: &PathBuf| endings.iter().any(|ending| file.extension() == Some(ending.as_ref()));
    let files = entries.map(|entry| entry.path()).filter(has_ending);
    files.filter_map(|file| Some((fs::metadata(&file).ok()?.modified().ok()?, file))).max()
}
