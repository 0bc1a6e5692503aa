//! Builds a project several times with its code at different addresses, so that a comparison is of the source.
//!
//! Moving a hot loop by 16 bytes can change its speed by a third, so one build is only one sample. A project chooses
//! its own compiler and flags, so scripts that stand in for the compilers on the `PATH` add what moves the code.

use std::{
    collections::HashSet,
    env, fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use pathlab_core::files;
use pathlab_host::Launcher;
use pathlab_sdk::Rng;

use crate::BuildTool;

const LAYOUTS: usize = 16;
const COMPILERS: [&str; 6] = ["cc", "c++", "gcc", "g++", "clang", "clang++"];

const ADD_FLAGS: &str = r#"PATH=$PATHLAB_PATH exec "${0##*/}" "$@" $PATHLAB_FLAGS"#;
/// Rust takes long to compile, so it is compiled once, and its own linker pads the functions at random.
const LINK_AGAIN: &str = r#"PATH=$PATHLAB_PATH
case " $* " in *" -shared "*)
    for seed in $PATHLAB_SEEDS; do
        "${0##*/}" "$@" "-Wl,--randomize-section-padding=$seed" -o "$PATHLAB_LAYOUTS/$seed.so" 2>/dev/null
    done
esac
exec "${0##*/}" "$@""#;

/// Builds a copy of a project in the empty folder `scratch`. Gives a library for each layout; or just one, if the
/// project's tools do not let its code be moved.
pub fn build_layouts(
    launcher: &Launcher,
    tool: BuildTool,
    project: &Path,
    scratch: &Path,
) -> Result<Vec<PathBuf>> {
    let (copy, tools) =
        (among_its_neighbours(&fs::canonicalize(project)?, &scratch.join("root"))?, scratch.join("bin"));
    let (is_rust, path) = (tool == BuildTool::Cargo, launcher.search_path().to_string_lossy().into_owned());
    for name in
        COMPILERS.iter().filter(|name| env::split_paths(&path).any(|folder| folder.join(name).is_file()))
    {
        files::replace(
            &tools.join(name),
            format!("#!/bin/sh\n{}\n", if is_rust { LINK_AGAIN } else { ADD_FLAGS }).as_bytes(),
        )?;
        fs::set_permissions(tools.join(name), fs::Permissions::from_mode(0o755))?;
    }
    let (new_path, folder) = (format!("{}:{path}", tools.display()), scratch.to_string_lossy());
    let launcher = launcher.allowing(|sandbox| sandbox.writing(scratch));
    let build = |setting: (&'static str, &str)| {
        let environment =
            [("PATH", &*new_path), ("PATHLAB_PATH", &path), ("PATHLAB_LAYOUTS", &folder), setting];
        tool.build_copy(&launcher, project, &copy, &environment)
    };

    let libraries = Vec::from_iter((1..=LAYOUTS).map(|seed| scratch.join(format!("{seed}.so"))));
    let mut plain = libraries[0].clone();
    if is_rust {
        plain = build(("PATHLAB_SEEDS", &String::from_iter((1..=LAYOUTS).map(|seed| format!("{seed} ")))))?;
    } else {
        let mut rng = Rng::new(1);
        for (index, library) in libraries.iter().enumerate() {
            // Each function follows this many unused bytes. All four places within a cache line come equally often.
            let padding = 16 * (index % 4) + 64 * rng.below(64);
            let flags = format!("-falign-functions=64 -fpatchable-function-entry={padding},{padding}");
            fs::copy(build(("PATHLAB_FLAGS", &flags))?, library)?;
        }
    }
    let distinct: HashSet<_> =
        libraries.iter().filter_map(|library| files::hash_file(library).ok()).collect();
    Ok(if distinct.len() > LAYOUTS / 2 && libraries.iter().all(|library| library.exists()) {
        libraries
    } else {
        vec![plain]
    })
}

/// Gives a place under `root` for a copy of the project, with links to all that lies beside it and its ancestors. A
/// path such as `../include` then leads to the same files as from the original.
fn among_its_neighbours(project: &Path, root: &Path) -> Result<PathBuf> {
    let mirrored = |path: &Path| root.join(path.strip_prefix("/").unwrap_or(path));
    for (parent, child) in project.ancestors().skip(1).zip(project.ancestors()) {
        fs::create_dir_all(mirrored(parent))?;
        for entry in
            fs::read_dir(parent).into_iter().flatten().flatten().filter(|entry| entry.path() != child)
        {
            symlink(entry.path(), mirrored(&entry.path())).context("cannot prepare the build's folder")?;
        }
    }
    Ok(mirrored(project))
}
