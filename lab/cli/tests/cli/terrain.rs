//! Terrain: the rules in commands, rows and reports; every solver against the reference; and the manual's Tiled level.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::support::{TestDir, json_lines, project};

/// Writes a scenario with all ten pairs of rules.
fn all_rules(dir: &TestDir) {
    let case = |diagonals: Value, step_cost: Value| {
        json!({"problem": "terrain", "size": "20x17", "generators": "*", "params": {"scale": 6}, "queries": 12,
            "diagonals": diagonals, "step_cost": step_cost})
    };
    dir.scenario(json!([
        case(json!(["never", "clear", "one", "always"]), json!(["enter", "ends"])),
        case(json!(["never", "clear"]), json!("cells")),
    ]));
}

#[test]
fn solve_follows_the_chosen_rules() {
    let dir = TestDir::new();
    dir.write("costs.csv", "2,5\n0,4\n");
    let cost = |flags: &str| {
        let ran = dir.run(&format!("solve costs.csv --from 0,0 --to 1,1 --json {flags}")).exits(0);
        json_lines(&ran.out)[0]["cost"].as_f64().unwrap()
    };
    assert_eq!([cost("--problem terrain"), cost("--step-cost ends")], [9.0, 8.0]);
    assert_eq!(cost("--diagonals one"), 4.0 * std::f64::consts::SQRT_2);
    dir.run("solve costs.csv --diagonals one --step-cost cells")
        .exits(2)
        .says("needs --diagonals clear or never");
    dir.run("generate terrain --diagonals one --step-cost cells").exits(2).says("cannot be used together");
    dir.run("generate maze --diagonals one").exits(2).says("a generated maze has no diagonals");
}

#[test]
fn every_solver_agrees_with_the_reference_under_all_ten_pairs_of_rules_and_each_pair_is_ranked_apart() {
    let dir = TestDir::new();
    all_rules(&dir);
    dir.run("run scenario.json --samples 1 --out out").exits(0);
    let rows = dir.rows("out");
    assert!(rows.iter().all(|row| row["status"] == "ok"), "{rows:?}");
    for solver in
        ["dijkstra", "bidirectional", "pathfinding-astar", "astar", "weighted-jps", "contraction-hierarchy"]
    {
        let own = || rows.iter().filter(|row| row["algorithm"] == solver);
        let rules: BTreeSet<_> = own().map(|row| row["rules"].as_str().unwrap()).collect();
        assert!(rules.len() == 10 && own().all(|row| row["excess"] == 0.0), "{solver}");
    }
    assert!(rows.iter().any(|row| row["algorithm"] == "hpa-star" && row["excess"].as_f64() > Some(0.0)));
    let summary: Value = serde_json::from_str(&dir.read("out/summary.json")).unwrap();
    let of_solvers =
        summary["rankings"].as_array().unwrap().iter().filter(|ranking| ranking["role"] == "solver");
    assert_eq!(of_solvers.count(), 10);
    assert!(dir.read("out/report.html").contains("diagonals=one, step-cost=ends"));
    assert!(dir.read("out/results.csv").contains("diagonals=one,step-cost=ends"));
}

#[test]
fn the_frozen_plugin_still_makes_and_solves_terrain_under_the_rules_that_it_declares() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/frozen-terrain-1/plugin.c", "frozen.so", &[]);
    all_rules(&dir);
    dir.run("run scenario.json --plugins frozen.so --only frozen-solver --samples 1 --out out").exits(0);
    let rows = dir.rows("out");
    assert_eq!(rows.iter().filter(|row| row["generator"] == "frozen-maker").count(), 10);
    for row in rows {
        let is_declared = row["rules"] != "diagonals=never,step-cost=cells";
        assert_eq!(row["status"], if is_declared { "ok" } else { "unsupported" }, "{row}");
    }
}

#[test]
fn the_manuals_commands_lead_from_a_tiled_level_to_a_report() {
    let dir = TestDir::new();
    for file in ["examples/tiled/village.tmx", "examples/tiled/tiles.tsx"] {
        dir.write(file, fs::read(project(file)).unwrap());
    }
    let page = fs::read_to_string(project("docs/choosing-a-solver.md")).unwrap();
    let commands: Vec<_> = page.lines().filter_map(|line| line.strip_prefix("pathlab ")).collect();
    for command in &commands {
        let brief = if command.starts_with("run ") { " --samples 1" } else { "" };
        let ran = dir.run(&(command.replace("--queries 500", "--queries 20") + brief)).exits(0);
        assert!(!ran.err.contains("read as"), "the level leaves nothing in doubt: {}", ran.err);
    }
    assert!(commands.len() >= 3 && dir.read("reports/village/report.html").contains("contraction-hierarchy"));
}
