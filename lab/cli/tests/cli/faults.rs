//! No plugin can take a run down, and no number comes from a wrong answer.

use serde_json::{Value, json};

use crate::support::{MEASURES_MEMORY, TestDir, json_lines, peak_mb};

const FAULTS: &[(&str, &str, &str)] = &[
    ("wrong-cost", "wrong", "but the path costs"),
    ("through-wall", "wrong", "wall"),
    ("long-way", "wrong", "claims to be optimal"),
    ("no-path", "wrong", "it says there is no path"),
    ("out-of-range", "wrong", "4000000000"),
    ("panics", "crashed", "panics.rs:17:9: lost in the maze"),
    ("segfault", "crashed", "SIGSEGV"),
    ("endless-loop", "timeout", "more than 0.5 s"),
    ("endless-allocation", "out-of-memory", "more than 64 MB"),
    ("exits", "crashed", "exit(0)"),
    ("floods", "timeout", "still looking"),
    ("writes-to-instance", "crashed", "wrote to the instance"),
    ("turns-wrong", "wrong", "it says there is no path"),
];

const REFUSALS: &[(&str, &str)] = &[
    ("crash.so", "SIGSEGV"),
    ("hang.so", "more than 3 s"),
    ("version.so", "ABI version 99"),
    ("libchanged_layout.so", "its layout of PathlabMaze"),
    ("text.so", "not a shared library"),
];

fn of<'a>(rows: &'a [Value], algorithm: &'a str) -> impl Iterator<Item = &'a Value> {
    rows.iter().filter(move |row| row["algorithm"] == algorithm)
}

#[test]
fn every_fault_gets_its_status_and_cause_beside_the_good_plugins() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "plugins/faults.so", &[]);
    for (flag, library) in [("-DCRASH", "crash"), ("-DHANG", "hang"), ("-DVERSION", "version")] {
        dir.compile("plugins/testing/loading.c", &format!("plugins/{library}.so"), &[flag]);
    }
    dir.add_rust_plugin("panics");
    dir.add_rust_plugin("changed_layout");
    dir.write(
        "plugins/text.so",
        "This is no library, although it is long enough to have the header of one.\n",
    );
    dir.scenario(json!({"problem": "maze", "size": "9x9", "instances": 2, "solvers": ["@user", "bfs", "pathfinding-bfs"]}));

    let ran = dir
        .run("run scenario.json --out out --plugins plugins --samples 3 --seconds 0.5 --memory-mb 64")
        .exits(1);
    assert_eq!(dir.processes(), 0);
    let rows = dir.rows("out");
    assert_eq!(rows.len(), 2 * (FAULTS.len() + 5));
    for (algorithm, status, cause) in FAULTS {
        assert!(ran.out.contains(algorithm) && of(&rows, algorithm).count() == 2, "{algorithm}");
        for row in of(&rows, algorithm) {
            assert!(row["status"] == *status && row["detail"].as_str().unwrap().contains(cause), "{row}");
            assert!(["median_ns", "samples_ns", "cost"].iter().all(|number| row[number].is_null()), "{row}");
        }
    }
    for algorithm in ["backtracker", "bfs", "pathfinding-bfs", "leaves-a-child", "chatters"] {
        assert_eq!(of(&rows, algorithm).filter(|row| row["status"] == "ok").count(), 2, "{algorithm}");
    }
    assert!(of(&rows, "chatters").all(|row| row["warning"].as_str().unwrap().contains("it prints")));
    for (file, cause) in REFUSALS {
        assert!(
            ran.err.lines().any(|line| line.contains(file) && line.contains(cause)),
            "{file}: {}",
            ran.err
        );
    }
}

#[test]
fn a_generator_that_breaks_a_rule_makes_no_instance() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "faults.so", &[]);
    dir.scenario(json!({"problem": "maze", "size": "3x9973", "generators": "@user", "solvers": "bfs"}));
    dir.run("run scenario.json --out out --plugins faults.so --only bfs").exits(1);
    let rows = dir.rows("out");
    assert_eq!(rows.len(), 3);
    for (generator, cause) in [("has-loops", "2 loops"), ("one-sided", "0,0"), ("ignores-seed", "same seed")]
    {
        let row = of(&rows, generator).next().unwrap();
        assert!(row["status"] == "wrong" && row["detail"].as_str().unwrap().contains(cause), "{row}");
    }
    dir.run("generate maze --generator has-loops --plugins faults.so -o m.maze")
        .exits(1)
        .says("claims to be perfect");
    assert!(!dir.path("m.maze").exists());
}

#[test]
fn a_failure_comes_with_the_command_that_repeats_it() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "it's here/faults.so", &[]);
    dir.scenario(json!({"problem": "maze", "size": "6x6", "solvers": "through-wall"}));
    dir.run("run scenario.json --out 'my run' --plugins \"it's here\"").exits(1);
    let exhibits = json_lines(&dir.read("my run/exhibits.jsonl"));
    let failure = exhibits.iter().find(|exhibit| exhibit["kind"] == "failure").unwrap();
    assert!(failure["given"].is_string() && failure["given"] != failure["right"]);
    let arguments = failure["command"].as_str().unwrap().strip_prefix("pathlab ").unwrap();
    dir.run(arguments).exits(1).prints(failure["cause"].as_str().unwrap());
    let answer = &json_lines(&dir.run(&format!("{arguments} --json")).exits(1).out)[0];
    assert_eq!(
        (&answer["found"], &answer["path"], &answer["status"]),
        (&json!(false), &json!([]), &json!("wrong"))
    );
}

#[test]
fn memory_is_measured_and_a_solver_that_remembers_is_flagged() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/known.c", "known.so", &["-DROUNDS=400"]);
    dir.scenario(json!({"problem": "maze", "size": "40x40", "solvers": ["takes-16", "remembers"]}));
    dir.run("run scenario.json --out out --plugins known.so --samples 3").exits(0);
    let rows = dir.rows("out");
    assert_eq!(peak_mb(of(&rows, "takes-16").next().unwrap()), MEASURES_MEMORY.then_some(16));
    assert!(
        of(&rows, "remembers").next().unwrap()["warning"]
            .as_str()
            .unwrap()
            .contains("keep results between calls")
    );
}

#[test]
fn every_stock_solver_is_right_on_every_problem() {
    let dir = TestDir::new();
    dir.scenario(json!([
        {"problem": "maze", "topology": ["square", "hex", "weave"], "size": ["1x1", "7x6"], "generators": "kruskal", "queries": 3},
        {"problem": "maze", "topology": ["square", "hex", "weave"], "size": "7x6", "generators": "braid", "queries": 3},
        {"problem": "maze", "size": "4x4x3", "generators": "braid", "queries": 3},
        {"problem": "ship", "size": "12x12", "generators": "*", "instances": 4},
        {"problem": "treasure", "task": ["value", "time", "time-known"], "size": "15x12", "instances": 2, "queries": 4},
        {"problem": "grid", "size": "20x17", "generators": "*", "queries": 5},
        {"problem": "dynamic", "size": "20x17", "queries": 5},
        {"problem": "terrain", "diagonals": ["never", "clear"], "step_cost": "cells", "size": "20x17", "queries": 5},
        {"problem": "mouse", "size": "16x16", "generators": "contest"},
    ]));
    dir.run("run scenario.json --out out --samples 1").exits(0);
    let (rows, listed) = (dir.rows("out"), dir.run("plugin list --json").exits(0));
    let listed: Vec<Value> = serde_json::from_str(&listed.out).unwrap();
    for solver in listed.iter().filter(|entry| entry["role"] == "solver" && entry["name"] != "reference") {
        let mut own =
            of(&rows, solver["name"].as_str().unwrap()).filter(|row| row["problem"] == solver["problem"]);
        // Contest mazes are made to defeat a wall follower.
        let is_defeated = solver["problem"] == "mouse" && solver["name"] == "wall-follower";
        assert!(own.any(|row| row["status"] == if is_defeated { "gave-up" } else { "ok" }), "{solver}");
    }
}
