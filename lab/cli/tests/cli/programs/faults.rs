//! A program's faults get the statuses that a library's get.

use serde_json::json;

use super::row;
use crate::support::{MEASURES_MEMORY, TestDir, peak_mb, project};

const FAULTS: &[(&str, &str, &str)] = &[
    ("wrong-cost", "wrong", "but the path costs"),
    ("through-wall", "wrong", "wall"),
    ("long-way", "wrong", "claims to be optimal"),
    ("no-path", "wrong", "it says there is no path"),
    ("out-of-range", "wrong", "4000000000"),
    ("panics", "crashed", "LookupError: lost in the maze, at faults.py:"),
    ("segfault", "crashed", "SIGSEGV"),
    ("endless-loop", "timeout", "more than 0.5 s while solving"),
    ("endless-allocation", "out-of-memory", "more than 16 MB"),
    ("exits", "crashed", "exit(0)"),
    ("floods", "timeout", "still looking"),
    ("writes-to-instance", "crashed", "read-only"),
    ("turns-wrong", "wrong", "it says there is no path"),
    ("gives-points", "wrong", "should be a list of nodes"),
    ("malformed", "crashed", "`hello, lab`, which is not a valid message"),
    ("endless-message", "crashed", "a reply of more than"),
    ("ends-at-once", "crashed", "exit(3) while solving"),
];

fn dir_with_faults() -> TestDir {
    let dir = TestDir::new();
    for file in ["honest.py", "faults.py", "untrue.py"] {
        dir.write(file, std::fs::read(project("plugins/testing").join(file)).unwrap());
    }
    dir
}

#[test]
fn every_fault_of_a_solver_gets_its_status_and_cause() {
    let dir = dir_with_faults();
    dir.scenario(json!({"problem": "maze", "size": "9x9", "solvers": ["@user", "bfs"]}));
    dir.run("run scenario.json --out out --plugins faults.py --samples 1 --seconds 0.5 --memory-mb 16")
        .exits(1);
    assert_eq!(dir.processes(), 0);
    let rows = dir.rows("out");
    for (algorithm, status, cause) in FAULTS {
        let row = row(&rows, algorithm);
        assert!(row["status"] == *status && row["detail"].as_str().unwrap().contains(cause), "{row}");
        assert!(row["median_ns"].is_null() && row["cost"].is_null(), "{row}");
    }
    let traceback = row(&rows, "panics")["detail"].as_str().unwrap();
    assert!(
        traceback.ends_with("in panics (`get_lost()`)") && !traceback.contains("_calls.py"),
        "{traceback}"
    );
    for algorithm in ["bfs", "leaves-a-child", "chatters", "false-clock"] {
        assert_eq!(row(&rows, algorithm)["status"], "ok", "{}", row(&rows, algorithm));
    }
    assert!(row(&rows, "chatters")["warning"].as_str().unwrap().contains("it prints"));
    assert!(row(&rows, "false-clock")["median_ns"].as_u64().unwrap() >= 20_000_000);
    assert!(
        row(&rows, "false-clock")["warning"].as_str().unwrap().contains("far less time than the lab saw")
    );
}

#[test]
fn a_solver_whose_answers_are_right_gets_only_true_figures() {
    let dir = dir_with_faults();
    dir.scenario(json!({"problem": "maze", "size": "9x9", "instances": 2, "solvers": "@user"}));
    dir.run("run scenario.json --out out --plugins untrue.py --samples 1 --seconds 1 --jobs 1").exits(0);
    for row in dir.rows("out") {
        let number = |field: &str| row[field].as_u64().unwrap();
        let is_true = match row["algorithm"].as_str().unwrap() {
            "remembers" => {
                row["warning"].as_str().unwrap().contains("keep results") && number("median_ns") >= 20_000_000
            }
            "uses-globals" => peak_mb(&row) == MEASURES_MEMORY.then_some(16),
            "works-in-release" => number("release_ns") >= 2_000_000,
            _ => true,
        };
        assert!(row["status"] == "ok" && is_true, "{row}");
    }
}

#[test]
fn a_generator_that_breaks_a_rule_makes_no_instance() {
    let dir = dir_with_faults();
    dir.scenario(json!({"problem": "maze", "size": "3x997", "generators": "@user", "solvers": "bfs"}));
    dir.run("run scenario.json --out out --plugins faults.py --only bfs").exits(1);
    let rows = dir.rows("out");
    for (generator, cause) in [("has-loops", "2 loops"), ("one-sided", "0,0"), ("ignores-seed", "same seed")]
    {
        let row = row(&rows, generator);
        assert!(row["status"] == "wrong" && row["detail"].as_str().unwrap().contains(cause), "{row}");
    }
}

#[test]
fn a_failing_instance_runs_under_pdb() {
    let dir = dir_with_faults();
    dir.run("generate maze --size 3x3 -o small.maze").exits(0);
    let commands = "p ('start', start)\ncontinue\nwhere\ncontinue\n";
    dir.run_on("solve small.maze --solver panics --plugins faults.py --debug", commands)
        .exits(1)
        .prints("('start', 0)")
        .prints("-> raise LookupError")
        .says("Traceback");
}
