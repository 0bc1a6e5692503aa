use serde_json::json;

use super::{EMPTY, assert_row, row};
use crate::support::{TestDir, project};

/// A directory with an empty maze, and a folder in `mice` for each fault.
fn dir_with(faults: &[&str]) -> TestDir {
    let dir = TestDir::new();
    dir.write("maze.txt", EMPTY);
    for fault in faults {
        dir.write(
            &format!("mice/{fault}/Main.py"),
            std::fs::read(project("plugins/testing/mms_mouse.py")).unwrap(),
        );
        // -E makes Python ignore a PYTHONUNBUFFERED in the environment.
        let manifest = json!({"format": 1, "protocol": "mms", "run": ["python3", "-E", "Main.py", fault]});
        dir.write(&format!("mice/{fault}/pathlab-plugin.json"), manifest.to_string());
    }
    dir
}

#[test]
fn a_program_for_mms_is_scored_stopped_or_failed_by_what_it_does() {
    let dir = dir_with(&["honest", "spins", "floods", "never-reads", "dies"]);
    dir.run("run maze.txt --problem mouse --plugins mice --seconds 100 --out out").exits(1);
    let rows = dir.rows("out");
    assert_row(row(&rows, "honest"), "ok", Some(7.7), "");
    assert_row(row(&rows, "spins"), "ok", Some(507.3), "stopped after 5000 replies");
    assert_row(row(&rows, "floods"), "gave-up", Some(2000.0), "the last of them `setColor 0 0 g`");
    assert_row(row(&rows, "never-reads"), "gave-up", Some(2000.0), "stopped after 5000 replies");
    assert_row(row(&rows, "dies"), "crashed", None, "out of cheese; it was in cell 2,2");
}

#[test]
fn a_program_that_falls_silent_is_explained_in_its_own_terms() {
    let dir = dir_with(&["typo", "no-flush", "no-line-end", "idles"]);
    // Each waits for the limit, so they run at once. Python must start within half of it.
    let solve = |name| {
        let ran = dir.run(&format!(
            "solve maze.txt --problem mouse --plugins mice/{name} --solver {name} --seconds 6"
        ));
        ran.exits(0)
    };
    std::thread::scope(|scope| {
        scope.spawn(|| {
            solve("typo")
                .prints("timeout")
                .prints("waiting for a reply to `moveFoward 2`, which is not a command")
        });
        scope.spawn(|| {
            solve("no-flush").prints("timeout").prints("does not flush").prints("it had sent no command")
        });
        scope.spawn(|| solve("no-line-end").prints("timeout").prints("`mazeWidth`, has no line end"));
        scope.spawn(|| solve("idles").prints("score 7.7").says("it did not exit"));
    });
}

#[test]
fn a_folder_and_a_run_command_are_enough_and_the_manifest_can_be_saved() {
    let dir = dir_with(&["mine"]);
    std::fs::remove_file(dir.path("mice/mine/pathlab-plugin.json")).unwrap();
    let command = "mouse mice/mine --run 'python3 Main.py honest' maze.txt --seconds 100";
    dir.run(&format!("{command} --out out")).exits(0).prints("champion");
    assert_row(row(&dir.rows("out"), "mine"), "ok", Some(7.7), "");
    assert!(!dir.path("mice/mine/pathlab-plugin.json").exists());
    dir.run("repeat out").exits(2).says("is not `pathlab run`");
    dir.run("mouse mice/mine --run false maze.txt --only mine --out failed").exits(1);
    let exhibits = dir.read("failed/exhibits.jsonl");
    assert!(exhibits.contains("--save") && !exhibits.contains("pathlab-plugin.json"));

    dir.run(&format!("{command} --save --dry-run")).exits(0);
    let solve = "solve maze.txt --problem mouse --plugins mice --solver mine,champion --trace race.html --seconds 100";
    dir.run(solve).exits(0).prints("score 7.7");
    let page = dir.read("race.html");
    assert!(page.contains(r"\u003cb>turn\u003c/b") && !page.contains("<b>turn"));
    dir.run(&format!("{command} --save")).exits(2).says("exists already");
    dir.run("mouse nowhere --run x").exits(2).says("no such folder");

    for file in ["Main.py", "pathlab-plugin.json"] {
        dir.write(&format!("copy/{file}"), dir.read(&format!("mice/mine/{file}")));
    }
    dir.run("gate copy mice/mine maze.txt --problem mouse --seconds 100").exits(0);
}

const PYTHON: &str = r#"
import pathlab

@pathlab.solver("diagonal", problem="mouse")
def diagonal(mouse):
    assert mouse.wall("left") and not mouse.wall("front", 8) and mouse.stat("best-run-turns") is None
    mouse.forward_half()
    mouse.turn_right(45)
    mouse.forward_half(3)
    assert mouse.in_goal() and (mouse.position, mouse.heading) == ((4, 5), 45)
    assert mouse.stat("score") == 4.95

@pathlab.solver("spins", problem="mouse")
def spins(mouse):
    while True:
        try:
            mouse.turn_left()
        except Exception:
            pass

@pathlab.solver("raises", problem="mouse")
def raises(mouse):
    assert not mouse.forward(9)
    mouse.turn_left(30)
"#;

const JAVASCRIPT: &str = r#"
const pathlab = require("pathlab");
pathlab.solver("square", { problem: "mouse" }, (mouse) => {
  for (const command of ["moveForward 2", "turnRight", `moveForward ${mouse.width >> 1}`]) mouse.ask(command);
});
"#;

#[test]
fn python_and_javascript_mice_sense_and_move() {
    let dir = dir_with(&[]);
    dir.write("mice/mine.py", PYTHON);
    dir.write("mice/mine.js", JAVASCRIPT);
    dir.run("run maze.txt --problem mouse --plugins mice --seconds 100 --out out").exits(1);
    let rows = dir.rows("out");
    assert_row(row(&rows, "diagonal"), "ok", Some(4.95), "");
    assert_row(row(&rows, "square"), "ok", Some(7.7), "");
    assert_row(row(&rows, "spins"), "gave-up", Some(2000.0), "stopped after 5000 replies");
    assert_row(row(&rows, "raises"), "crashed", None, "it was in cell 0,4");
}

const LEFT_HAND: &str = r#"
import pathlab

@pathlab.solver("left-hand", problem="mouse")
def run(mouse):
    for _ in range(2 * mouse.width * mouse.height):
        if mouse.in_goal():
            return
        if not mouse.wall("left"):
            mouse.turn_left()
        while mouse.wall("front"):
            mouse.turn_right()
        mouse.forward()
"#;

#[test]
fn check_shrinks_the_maze_of_a_mouse_that_knows_the_size_and_the_saved_maze_repeats_it() {
    let dir = TestDir::new();
    dir.write("mine.py", LEFT_HAND);
    dir.run("plugin check mine.py --trials 1 --seconds 100")
        .exits(1)
        .prints("from 16x16 to 3x3")
        .prints("--problem");
    let saved = std::fs::read_dir(dir.path("failures")).unwrap().next().unwrap().unwrap().path();
    let solve = format!("solve {} --problem mouse --plugins mine.py --solver left-hand", saved.display());
    dir.run(&solve).exits(0).prints("never reached the centre");
}

#[test]
fn a_new_python_mouse_passes_its_check() {
    let dir = TestDir::new();
    dir.run("plugin new mine --lang c --problem mouse").exits(2).says("no template for a mouse solver in C");
    dir.run("plugin new mine --lang python --problem mouse").exits(0);
    assert!(dir.read("mine/README.md").contains("pathlab run mice --plugins . --focus mine"));
    assert!(!dir.run("plugin check mine --trials 8 --seconds 100").exits(0).out.contains("determinism"));
}
