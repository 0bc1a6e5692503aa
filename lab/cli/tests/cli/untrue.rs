//! A plugin whose answers are legal still gets only true numbers.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::{MEASURES_MEMORY, PATHLAB, TestDir, json_lines, peak_mb};

/// Runs solvers from `untrue.c` on mazes, and gives their rows.
fn run(dir: &TestDir, solvers: &str, case: Value, flags: &str, exit_code: i32) -> Vec<Value> {
    dir.compile("plugins/testing/untrue.c", "untrue.so", &["-pthread"]);
    let mut case = case;
    (case["problem"], case["size"]) = (json!("maze"), json!("30x30"));
    dir.scenario(case);
    dir.run(&format!("run scenario.json --out out --plugins untrue.so --samples 3 --only {solvers} {flags}"))
        .exits(exit_code);
    dir.rows("out")
}

#[track_caller]
fn row<'a>(rows: &'a [Value], algorithm: &str) -> &'a Value {
    rows.iter().find(|row| row["algorithm"] == algorithm).unwrap()
}

fn number(row: &Value, field: &str) -> u64 {
    row[field].as_u64().unwrap_or_else(|| panic!("{field} is missing from {row}"))
}

#[track_caller]
fn assert_warns(rows: &[Value], algorithm: &str, words: &str) {
    let row = row(rows, algorithm);
    assert!(row["warning"].as_str().is_some_and(|warning| warning.contains(words)), "{row}");
}

#[test]
fn the_cost_is_that_of_the_timed_answers() {
    let rows = run(&TestDir::new(), "longer-later,bfs", json!({}), "", 0);
    let (longer, best) = (row(&rows, "longer-later"), number(row(&rows, "bfs"), "cost"));
    assert_eq!(number(longer, "cost"), best + 2);
    assert!((longer["excess"].as_f64().unwrap() - 2.0 / best as f64).abs() < 1e-12);
}

#[test]
fn globals_count_as_memory_on_every_instance() {
    let rows = run(&TestDir::new(), "uses-globals", json!({"instances": 3}), "--jobs 1", 0);
    assert_eq!(Vec::from_iter(rows.iter().map(peak_mb)), [MEASURES_MEMORY.then_some(1); 3]);
}

#[test]
fn whatever_is_left_running_is_ended_and_named() {
    let dir = TestDir::new();
    let rows = run(&dir, "busy-thread,busy-child,bfs", json!({}), "", 0);
    for culprit in ["busy-thread", "busy-child"] {
        assert_warns(&rows, culprit, "leaves a thread or a process running");
    }
    assert!(row(&rows, "bfs")["warning"].is_null() && dir.processes() == 0);
}

#[test]
fn releasing_is_timed() {
    let rows = run(&TestDir::new(), "works-in-release", json!({}), "", 0);
    let row: pathlab_results::Row = serde_json::from_value(rows[0].clone()).unwrap();
    assert!(row.release_ns >= Some(1_900_000) && row.total_ns() > row.release_ns, "{row:?}");
    assert_eq!(row.release_samples_ns.len(), 3);
}

#[test]
fn a_slow_first_call_is_shown_apart_and_is_no_sample() {
    let rows = run(&TestDir::new(), "builds-a-table,bfs", json!({}), "", 0);
    let row = row(&rows, "builds-a-table");
    assert!(number(row, "first_ns") > 1_000_000_000 && row["warning"].is_null(), "{row}");
    assert!(
        row["samples_ns"].as_array().unwrap().iter().all(|time| time.as_u64() < Some(1_000_000_000)),
        "{row}"
    );
}

#[test]
fn a_cache_of_some_answers_of_the_preparation_or_in_a_file_is_flagged() {
    let rows = run(
        &TestDir::new(),
        "caches-half,caches-preparation,caches-in-a-file,honest",
        json!({"queries": 12}),
        "",
        0,
    );
    assert_warns(&rows, "caches-half", "keep results between calls");
    assert_warns(&rows, "caches-preparation", "keep results between calls");
    if !cfg!(feature = "posix") {
        assert_warns(&rows, "caches-in-a-file", "keep results in files");
    }
    assert!(row(&rows, "honest")["warning"].is_null());
    assert_ne!(row(&rows, "caches-half")["rounds"], row(&rows, "honest")["rounds"]);
}

#[test]
fn each_algorithm_has_processes_and_temporary_folders_of_its_own() {
    let dir = TestDir::new();
    let rows = run(&dir, "damages-its-library,innocent,needs-own-folder", json!({"instances": 2}), "", 0);
    assert!(rows.len() == 6 && rows.iter().all(|row| row["status"] == "ok"), "{rows:?}");

    fs::create_dir(dir.path("tmp")).unwrap();
    let mut again =
        dir.command("run scenario.json --out again --plugins untrue.so --only needs-own-folder --samples 3");
    assert!(again.env("TMPDIR", dir.path("tmp")).output().unwrap().status.success());
    assert_eq!(fs::read_dir(dir.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_solver_that_makes_the_instance_writable_changes_it_for_no_other() {
    let rows = run(&TestDir::new(), "walls-it-up,honest,bfs", json!({"instances": 2}), "", 1);
    for (algorithm, status) in [("walls-it-up", "wrong"), ("honest", "ok"), ("bfs", "ok")] {
        assert_eq!(
            rows.iter().filter(|row| row["algorithm"] == algorithm && row["status"] == status).count(),
            2
        );
    }
}

#[test]
fn a_null_pointer_after_a_failed_allocation_is_a_crash() {
    let rows = run(&TestDir::new(), "survives-malloc", json!({}), "", 1);
    assert!(rows[0]["status"] == "crashed" && rows[0]["detail"].as_str().unwrap().contains("null pointer"));
}

#[test]
fn a_figure_that_cannot_be_read_is_absent_and_a_warning_counts_what_was_timed() {
    let rows = run(&TestDir::new(), "closes-files,prints-later", json!({}), "", 0);
    let closing = row(&rows, "closes-files");
    assert!(closing["status"] == "ok" && closing["peak_bytes"].is_null(), "{closing}");
    assert_warns(&rows, "prints-later", "it prints");
    assert!(!row(&rows, "prints-later")["warning"].as_str().unwrap().contains("(0 B"));
}

#[test]
fn a_worker_that_is_killed_or_suspended_is_tried_again() {
    let rows = run(&TestDir::new(), "killed-once,suspended-once", json!({}), "--seconds 1", 0);
    assert!(rows.len() == 2 && rows.iter().all(|row| row["status"] == "ok"), "{rows:?}");
}

#[test]
fn a_library_beside_the_program_is_not_trusted_for_its_name() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "bin/libpathlab_search.so", &[]);
    // A program that was just written may still be open in a process that another test is starting, so `cp` writes it.
    assert!(Command::new("cp").arg(PATHLAB).arg(dir.path("bin")).status().unwrap().success());
    dir.run("generate maze --size 9x9 -o m.maze").exits(0);
    let solve = |flags: &str| {
        let arguments = format!("solve m.maze --json --solver long-way {flags}");
        Command::new(dir.path("bin/pathlab"))
            .args(arguments.split_whitespace())
            .current_dir(dir.path(""))
            .output()
            .unwrap()
    };
    assert_eq!(solve("").status.code(), Some(2));
    let loaded = solve("--plugins bin");
    assert_eq!(json_lines(&String::from_utf8_lossy(&loaded.stdout))[0]["status"], "wrong");
}
