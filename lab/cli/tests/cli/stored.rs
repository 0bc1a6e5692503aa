//! What users stored with an earlier release still opens. The fixtures are frozen: add to them, and never edit them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, project};

fn desk() -> Desk {
    let (desk, fixtures) = (Desk::new(), project("lab/cli/tests/fixtures/format-1"));
    for name in ["scenario.json", "ship.txt", "run/results.jsonl", "run/run.json", "run/exhibits.jsonl"] {
        desk.write(name, fs::read(fixtures.join(name)).unwrap());
    }
    desk
}

#[test]
fn a_stored_scenario_makes_the_same_instances_and_costs() {
    let desk = desk();
    desk.run("run scenario.json --out again").exits(0);
    let gist = |folder| -> Vec<_> {
        let fields = ["role", "algorithm", "instance", "instance_hash", "status", "cost"];
        desk.rows(folder).iter().map(|row| fields.map(|field| row[field].clone())).collect()
    };
    assert_eq!(gist("again"), gist("run"));
}

#[test]
fn a_stored_run_is_reported_and_merged_whole() {
    let desk = desk();
    desk.run("report run").exits(0).prints("union-find");
    let summary: Value = serde_json::from_str(&desk.read("run/summary.json")).unwrap();
    assert_eq!((&summary["name"], &summary["rows"]), (&json!("frozen"), &json!(15)));
    desk.run("merge run --out merged").exits(0);
    assert_eq!(desk.read("merged/results.jsonl"), desk.read("run/results.jsonl"));
}

#[test]
fn a_run_from_a_later_release_is_refused_and_kept() {
    let desk = desk();
    let later = desk.read("run/results.jsonl").replace("\"format\":1", "\"format\":2");
    desk.write("run/results.jsonl", &later);
    desk.run("run scenario.json --out run --resume")
        .exits(2)
        .says("results.jsonl:1: format 2 is from a later pathlab");
    assert_eq!(desk.read("run/results.jsonl"), later);
}
