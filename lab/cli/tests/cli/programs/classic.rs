//! Programs that read a ship or a treasure map on standard input, and print the answer.

use serde_json::json;

use super::{copy_folder, edit, row};
use crate::support::{PATHLAB, TestDir};

#[test]
fn a_subtly_wrong_ship_program_is_told_from_a_right_one_and_shrunk() {
    let dir = TestDir::new();
    copy_folder(&dir, "plugins/examples/classic-ship", "ship");
    dir.run("plugin check ship --trials 100").exits(0).prints("pathlab run classic --plugins ship");
    // It forgets that the corner may be entered as it floods.
    edit(&dir, "ship/escape.c", " + is_corner;", " + 0 * is_corner;");
    std::fs::remove_file(dir.path("ship/escape")).unwrap();
    dir.run("plugin check ship --trials 200 --out failures")
        .exits(1)
        .prints("line 2 of its output is \"No Path Exists.\", but there is an escape of");
    let saved = std::fs::read_dir(dir.path("failures")).unwrap().map(|file| file.unwrap().path());
    let ship =
        std::fs::read_to_string(saved.into_iter().find(|file| file.extension().unwrap() == "txt").unwrap());
    assert!(ship.unwrap().matches(['O', 'F', 'Y']).count() <= 4);
}

#[test]
fn a_subtly_wrong_time_program_is_told_from_a_right_one_and_shrunk() {
    let dir = TestDir::new();
    copy_folder(&dir, "plugins/examples/classic-time", "time");
    dir.run("plugin check time --trials 25").exits(0);
    // It rounds the cost of sailing down.
    edit(&dir, "time/route.c", " + 999) / 1000", " + 0) / 1000");
    std::fs::remove_file(dir.path("time/route")).unwrap();
    dir.run("plugin check time --trials 25 --out failures")
        .exits(1)
        .prints("line 1 of its output is \"2\", but it should be \"3\"");
}

/// The lab's own commands print the classic forms, so here they stand in for a student's programs.
#[test]
fn every_task_has_a_classic_form_and_reports_say_that_starting_is_timed() {
    let dir = TestDir::new();
    let tasks =
        [("adjacent", false), ("value", false), ("value", true), ("time", false), ("time-known", false)];
    for (task, counted) in tasks {
        let run = [PATHLAB, "treasure", task].into_iter().chain(counted.then_some("--counted"));
        let manifest = json!({"format": 1, "protocol": "classic", "problem": "treasure", "task": task,
            "counted": counted, "language": "Rust", "run": Vec::from_iter(run)});
        dir.write(&format!("all/{task}-{counted}/pathlab-plugin.json"), manifest.to_string());
    }
    dir.scenario(
        json!({"problem": "treasure", "task": ["adjacent", "value", "time", "time-known"], "size": "12x9",
        "params": {"treasures": 0.3}, "solvers": "@user"}),
    );
    dir.run("run scenario.json --out out --plugins all --samples 1").exits(0);
    let rows = dir.rows("out");
    for (task, counted) in tasks {
        let own =
            |row: &&serde_json::Value| row["algorithm"] == format!("{task}-{counted}") && row["task"] == task;
        let row = rows.iter().find(own).unwrap();
        assert!(
            row["status"] == "ok" && row["includes_startup"] == true && row["language"] == "Rust",
            "{row}"
        );
    }
    assert!(row(&rows, "archipelago")["includes_startup"].is_null());
}

#[test]
fn the_classic_scenario_keeps_to_the_classic_limits() {
    let dir = TestDir::new();
    dir.run("run classic --out out --samples 1 --only open-deck,close-call,archipelago,union-find").exits(0);
    let rows = dir.rows("out");
    let texture = |instance: &serde_json::Value, key: &str| {
        let made = rows.iter().find(|row| row["instance"] == *instance && row["role"] == "generator");
        made.unwrap()["texture"][key].as_f64().unwrap()
    };
    assert!(rows.len() > 100);
    for row in &rows {
        assert!(
            row["size"].as_str().unwrap().split('x').all(|side| side.parse::<u32>().unwrap() <= 20),
            "{row}"
        );
        if row["problem"] == "ship" {
            assert_eq!(texture(&row["instance"], "bulkheads_percent"), 0.0);
        } else if row["algorithm"] == "union-find" && row["task"] == "value" {
            // A counted value is at most the plain one times the number of treasures.
            let value: f64 = row["cost"].as_str().unwrap().parse().unwrap();
            assert!(value * texture(&row["instance"], "treasures") < f64::from(i32::MAX), "{row}");
        }
    }
}
