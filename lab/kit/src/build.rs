//! Builds a plugin's project in a copy, so that the original is never changed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use pathlab_host::{Build, Launcher, MANIFEST_NAME, is_library};

/// The files that make a folder a project.
pub const BUILD_FILES: [&str; 4] = ["Cargo.toml", "Makefile", "makefile", "GNUmakefile"];
const BUILD_SECONDS: f64 = 1800.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuildTool {
    Cargo,
    Make,
}

impl BuildTool {
    /// The tool that builds this folder. A folder with a manifest has none, since the manifest says how it is built.
    pub fn of(folder: &Path) -> Option<Self> {
        let file = BUILD_FILES.iter().position(|name| folder.join(name).is_file())?;
        let tool = if file == 0 { Self::Cargo } else { Self::Make };
        (!folder.join(MANIFEST_NAME).exists()).then_some(tool)
    }

    /// The command that builds a project from scratch, in its folder.
    pub fn command(self) -> Vec<String> {
        let words: &[&str] = match self {
            Self::Cargo => &["cargo", "build", "--release", "--target-dir", "target"],
            Self::Make => &["make", "--always-make"],
        };
        words.iter().map(|&word| word.into()).collect()
    }

    /// Replaces `copy` by a copy of the project, builds that, and gives the shared library.
    pub(crate) fn build_copy(
        self,
        launcher: &Launcher,
        project: &Path,
        copy: &Path,
        environment: &[(&'static str, &str)],
    ) -> Result<PathBuf> {
        let _ = fs::remove_dir_all(copy);
        copy_sources(project, copy).with_context(|| format!("cannot copy {}", project.display()))?;
        Build { words: &self.command(), folder: copy, environment, seconds: BUILD_SECONDS }.run(launcher).1?;
        let output = if self == Self::Cargo { copy.join("target/release") } else { copy.to_owned() };
        let files = fs::read_dir(output)?.flatten().map(|entry| entry.path());
        files.filter(|path| is_library(path)).min().context("its build made no shared library")
    }
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if name == "target" || name == ".git" || is_library(&path) {
            continue;
        } else if path.is_dir() {
            copy_sources(&path, &to.join(name))?;
        } else if path.is_file() {
            fs::copy(&path, to.join(name))?;
        }
    }
    Ok(())
}
