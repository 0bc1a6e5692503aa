//! Starting the game, from its own program and from the lab's.

use std::{collections::BTreeSet, fs, process::Command};

use tempfile::TempDir;

use crate::support::{GAME, pathlab};

#[test]
fn bad_input_is_refused_before_the_screen_is_taken() {
    let cases = [
        ("--generator kruskall", "did you mean \"kruskal\""),
        ("--topology hex --size 3x3x3", "one level"),
        ("--load missing.maze", "missing.maze"),
        ("--terminal", "needs a terminal"),
    ];
    for (flags, cause) in cases {
        let folder = TempDir::new().unwrap();
        let output =
            Command::new(GAME).args(flags.split(' ')).env("XDG_DATA_HOME", folder.path()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn the_lab_says_how_to_install_a_missing_game() {
    // On the same file system, so that a link will do for a copy.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(pathlab(), folder.path().join("pathlab")).unwrap();
    let output =
        Command::new(folder.path().join("pathlab")).arg("play").env("PATH", folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cargo build --release -p pathlab-play"));
}

/// A package and all that it depends on, on any platform.
fn dependencies(package: &'static str) -> BTreeSet<&'static str> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![package]);
    while let Some(name) = waiting.pop() {
        if found.insert(name) {
            let (entries, head) =
                (include_str!("../../../../Cargo.lock").split("[[package]]"), format!("\nname = {name:?}"));
            let lines = entries.filter(|entry| entry.starts_with(&head)).flat_map(str::lines);
            waiting.extend(lines.filter_map(|line| line.strip_prefix(" \"")?.split([' ', '"']).next()));
        }
    }
    found
}

#[test]
fn the_lab_depends_on_no_window_library() {
    let (lab, game) = (dependencies("pathlab"), dependencies("pathlab-play"));
    assert!(lab.contains("libloading"));
    for library in ["winit", "softbuffer", "x11rb", "wayland-client"] {
        assert!(game.contains(library) && !lab.contains(library), "{library}");
    }
}
