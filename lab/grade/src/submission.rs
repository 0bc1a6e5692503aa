//! Works out what kind of program an unpacked submission is, and how to build it.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use pathlab_core::{Source, text};
use pathlab_host::{MANIFEST_NAME, Manifest, is_library};
use pathlab_kit::{BUILD_FILES, BuildTool, HEADERS};

const C: &[&str] = &["c"];
const CPP: &[&str] = &["cpp", "cc", "cxx"];
const SCRIPTS: &[&str] = &["py", "js", "cjs", "mjs"];
const DOCUMENTS: &[&str] = &["md", "txt", "pdf", "docx", "odt", "png", "jpg"];

pub struct Submission {
    /// The folder to build in, and then to look for plugins in.
    pub folder: PathBuf,
    /// The words of the command that builds it. There are none if it needs no build.
    pub build: Vec<String>,
}

impl Submission {
    /// `files` are the paths in `copy`, which this may change. `given` is the teacher's manifest.
    pub fn recognise(copy: &Path, files: &[PathBuf], given: Option<&Path>) -> Result<Self> {
        let folder_of = |file: &PathBuf| copy.join(file.parent().unwrap_or(Path::new("")));
        let topmost = |is_wanted: &dyn Fn(&PathBuf) -> bool| {
            files.iter().filter(|file| is_wanted(file)).min_by_key(|file| file.iter().count()).map(folder_of)
        };
        if let Some(folder) = topmost(&|file| file.ends_with(MANIFEST_NAME)) {
            return Self::of_manifest(folder);
        }
        if let Some(given) = given {
            let is_hidden =
                |file: &PathBuf| file.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
            let code: Vec<_> =
                files.iter().filter(|file| !has_ending(file, DOCUMENTS) && !is_hidden(file)).collect();
            let folder = code
                .first()
                .map(|file| folder_of(file))
                .context("it holds only documents, and no program")?;
            let holds_all = |folder: &&Path| code.iter().all(|file| copy.join(file).starts_with(folder));
            let folder = folder.ancestors().find(holds_all).unwrap_or(copy);
            if let [only] = code[..] {
                rename_as_expected(&copy.join(only), &Manifest::read(given)?)?;
            }
            fs::write(folder.join(MANIFEST_NAME), fs::read(given)?)?;
            return Self::of_manifest(folder.into());
        }

        let has_sources = files.iter().any(|file| has_ending(file, &[C, CPP, &["rs"]].concat()));
        let is_project = |file: &PathBuf| has_sources && BUILD_FILES.iter().any(|name| file.ends_with(name));
        let Some(folder) = topmost(&|file| {
            has_ending(file, &[C, CPP, SCRIPTS].concat()) || is_library(file) || is_project(file)
        }) else {
            let names: Vec<_> = files.iter().take(4).map(|file| file.to_string_lossy()).collect();
            bail!(
                "it has no Python, JavaScript, Rust, C or C++ plugin, and no {MANIFEST_NAME}; it holds {}",
                text::shortened(&names.join(", "), 200)
            );
        };
        let own: Vec<_> = files.iter().filter(|file| folder_of(file) == folder).collect();
        let build = match BuildTool::of(&folder).filter(|_| has_sources) {
            Some(tool) => tool.command(),
            None if own.iter().any(|file| has_ending(file, SCRIPTS) || is_library(file)) => Vec::new(),
            None => compile_loose(&folder, &own)?,
        };
        // It is the source that is marked, and not a library that was built from some other version of it.
        for library in own.iter().filter(|file| !build.is_empty() && is_library(file)) {
            fs::remove_file(copy.join(library))?;
        }
        Ok(Self { folder, build })
    }

    fn of_manifest(folder: PathBuf) -> Result<Self> {
        let build = Manifest::read(&folder.join(MANIFEST_NAME)).context(MANIFEST_NAME)?.build;
        Ok(Self { folder, build })
    }

    /// Takes the build out of its manifest, if it has one. Loading it would otherwise build it again, with no log
    /// and a far longer time limit.
    pub fn forget_build(&self) -> Result<()> {
        let path = self.folder.join(MANIFEST_NAME);
        if path.exists() {
            let mut keys: serde_json::Map<_, _> = serde_json::from_str(Source::open(&path)?.text())?;
            keys.remove("build");
            fs::write(path, serde_json::to_string(&keys)?)?;
        }
        Ok(())
    }
}

/// A loose file is named after its student, so it gets the name that the manifest's commands use for such a file.
fn rename_as_expected(file: &Path, manifest: &Manifest) -> Result<()> {
    let arguments = manifest.build.iter().skip(1).chain(&manifest.run).map(Path::new);
    let is_like = |word: &&Path| match file.extension() {
        Some(ending) => word.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)),
        None => word.starts_with(".") && manifest.build.is_empty(),
    };
    let names: BTreeSet<_> = arguments.filter(is_like).filter_map(Path::file_name).collect();
    if let (Some(name), 1) = (names.first(), names.len()) {
        fs::rename(file, file.with_file_name(name))?;
    }
    Ok(())
}

/// The command for C or C++ files that come with no Makefile. They get the lab's headers if they lack them.
fn compile_loose(folder: &Path, files: &[&PathBuf]) -> Result<Vec<String>> {
    for (name, text) in HEADERS.iter().filter(|(name, _)| !folder.join(name).exists()) {
        fs::write(folder.join(name), text)?;
    }
    let compiler = if files.iter().any(|file| has_ending(file, CPP)) { "c++" } else { "cc" };
    let sources = files.iter().filter(|file| has_ending(file, &[C, CPP].concat()));
    let sources = sources.filter_map(|file| Some(format!("./{}", file.file_name()?.to_string_lossy())));
    let flags = [compiler, "-O2", "-shared", "-fPIC", "-I.", "-o", "plugin.so"].map(String::from);
    Ok(flags.into_iter().chain(sources).chain(["-lm".into()]).collect())
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}
