//! `run` on good plugins: its inputs, its flags and its rows.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{MEASURES_MEMORY, TestDir, json_lines};

const MAZE: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

fn names(rows: &[Value], field: &str) -> Vec<String> {
    let names: BTreeSet<_> = rows.iter().map(|row| row[field].as_str().unwrap().to_owned()).collect();
    names.into_iter().collect()
}

#[test]
fn lists_multiply_out_into_checked_rows() {
    let dir = TestDir::new();
    dir.scenario(json!([{"problem": "maze", "topology": ["square", "hex"], "size": ["4x4", "9x5"],
        "generators": "kruskal", "instances": 2, "queries": 3, "solvers": ["bfs", "dfs"]}]));
    dir.run("run scenario.json --out out --samples 4").exits(0).prints("bfs").prints("out/report.html");
    let rows = dir.rows("out");
    assert_eq!((rows.len(), names(&rows, "instance").len()), (24, 8));
    assert_eq!(rows[0]["instance"], "maze/square/4x4/kruskal/queries=3/seed=1");
    for row in &rows {
        assert_eq!((&row["status"], row["samples_ns"].as_array().unwrap().len()), (&json!("ok"), 4), "{row}");
        assert!(
            row["median_ns"].as_u64().unwrap() > 0 && row["peak_bytes"].is_u64() == MEASURES_MEMORY,
            "{row}"
        );
        assert_eq!(row["queries"].as_u64(), (row["role"] == "solver").then_some(3));
    }
    assert!(rows[1]["counters"]["expanded"].as_u64().unwrap() > 0);
    assert!(rows[0]["texture"]["dead_ends_percent"].is_number());
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_and_the_nearest_name() {
    let dir = TestDir::new();
    for (case, cause) in [
        (r#""problem": "mase""#, r#"unknown problem "mase"; did you mean "maze""#),
        (r#""problem": "maze", "solver": "bfs""#, r#"unknown key "solver"; did you mean "solvers""#),
        (
            r#""problem": "maze", "solvers": ["bfs", "djikstra"]"#,
            r#"unknown solver "djikstra"; did you mean "dijkstra""#,
        ),
        (r#""problem": "maze", "topology": "hexx""#, r#"unknown topology "hexx"; did you mean "hex""#),
        (r#""problem": "maze", "size": "99999x99999""#, "99999x99999 is past the limit"),
        (r#""problem": "maze", "instances": -1"#, "invalid value: integer `-1`, expected a whole number"),
        (
            r#""problem": "grid", "params": {"wieght": 2}"#,
            r#"unknown parameter "wieght"; did you mean "weight""#,
        ),
        (r#""problem": "grid", "params": {"weight": 0}"#, "weighted-astar: weight must be a number"),
        (r#""problem": "ship", "limits": {"seconds": 0}"#, "a time must be more than 0"),
        (r#""files": "none/*.txt""#, "no file matches"),
        (r#""problem": "maze",,"#, "key must be a string"),
    ] {
        dir.write("bad.json", format!("\u{feff}{{\"format\": 1,\r\n\"cases\": [{{\r\n{case}\r\n}}]}}"));
        dir.run("run bad.json --out out").exits(2).says(&format!("error: bad.json:3: {cause}"));
    }
    dir.write("bad.json", r#"{"format": 2, "trials": []}"#);
    dir.run("run bad.json --out out").exits(2).says("bad.json:1: this pathlab reads format 1, and not 2");
    assert!(!dir.path("out").exists());
}

#[test]
fn only_chooses_rows_and_names_what_it_cannot_run() {
    let dir = TestDir::new();
    dir.scenario(json!({"problem": "maze", "size": "5x5"}));
    dir.run("run scenario.json --only bsf").exits(2).says("unknown algorithm \"bsf\"");
    dir.run("run scenario.json --out out --samples 1 --only bfs,jps,reference").exits(0);
    let rows = dir.rows("out");
    let statuses: Vec<_> =
        rows.iter().map(|row| format!("{} {}", row["algorithm"], row["status"]).replace('"', "")).collect();
    assert_eq!(
        BTreeSet::from_iter(statuses),
        ["bfs ok", "jps unsupported", "reference ok"].map(String::from).into()
    );
}

#[test]
fn focus_keeps_the_variants_on_which_an_algorithm_competes_and_its_rivals_there() {
    let dir = TestDir::new();
    dir.scenario(json!([
        {"problem": "maze", "topology": ["square", "hex"], "solvers": ["bfs", "pledge"], "generators": "kruskal"},
        {"problem": "maze", "topology": ["hex", "weave"], "solvers": ["bfs", "pledge"], "generators": "wilson"},
        {"problem": "grid", "solvers": ["bfs", "jps"]},
    ]));
    let listed = |focus: &str| dir.run(&format!("run scenario.json --dry-run --focus {focus}"));
    listed("jps").exits(0).prints("rooms bfs jps\n3 rows on 1 instance");
    for focus in ["kruskal", "pledge"] {
        listed(focus).exits(0).prints("maze/hex/20x20/wilson").prints("on 3 instances");
    }
    listed("jps,wilson").exits(0).prints("on 4 instances");
    listed("dfs").exits(2).says("dfs has no part in this run");
    listed("jsp").exits(2).says("--focus: unknown algorithm");
}

#[test]
fn a_list_of_values_sweeps_a_parameter() {
    let dir = TestDir::new();
    dir.scenario(
        json!({"problem": "grid", "solvers": ["jps", "weighted-astar"], "params": {"weight": [1.5, 3]}}),
    );
    dir.run("run scenario.json --out out --samples 1").exits(0);
    let expected = ["jps", "rooms", "weighted-astar[weight=1.5]", "weighted-astar[weight=3]"];
    assert_eq!(names(&dir.rows("out"), "algorithm"), expected);
}

#[test]
fn a_folder_is_walked_and_what_it_skips_is_listed() {
    let dir = TestDir::new();
    dir.write("set/a/maze.txt", MAZE);
    dir.write("set/b/maze.txt", MAZE);
    dir.write("set/notes.md", "Nothing to see here.\n");
    dir.write("set/g.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    dir.write("set/g.map.scen", "version 1\n0 g.map 3 1 0 0 2 0 2\n0 g.map 3 1 0 0 1 0 7\n");
    let ran = dir.run("run set --out out --samples 1 --only dijkstra").exits(0);
    ran.says("skipped 1 file of no known kind: notes.md").says("g.map.scen:3: the file publishes 7");
    let rows = dir.rows("out");
    let found: Vec<_> =
        rows.iter().map(|row| (row["instance"].as_str().unwrap(), row["cost"].as_u64().unwrap())).collect();
    assert_eq!(found, [("a/maze.txt", 6), ("b/maze.txt", 6), ("g.map.scen", 3)]);
}

#[test]
fn a_dropped_in_plugin_joins_the_next_run() {
    let dir = TestDir::new();
    dir.compile("plugins/c-example/bfs.c", "plugins/libc_bfs.so", &[]);
    dir.run_on("run - --out unasked --samples 1 --only bfs", MAZE).exits(0).says("`--plugins plugins` loads");
    dir.run_on("run - --out out --samples 1 --plugins plugins", MAZE).exits(0).prints("c-bfs");
    assert!(dir.rows("out").iter().any(|row| row["algorithm"] == "c-bfs" && row["cost"] == 6));

    dir.scenario(json!({"problem": "maze", "topology": "hex"}));
    let ran = dir.run("run scenario.json --dry-run --plugins plugins").exits(0);
    ran.says("gets no rows: it supports square, 3d, and not hex")
        .prints("maze/hex/20x20/backtracker/seed=1: backtracker");
}

#[test]
fn of_two_plugins_with_one_name_the_later_is_used_unless_they_have_labels() {
    let dir = TestDir::new();
    dir.write("maze.txt", MAZE);
    dir.compile("plugins/c-example/bfs.c", "a/lib.so", &[]);
    dir.compile("plugins/c-example/bfs.c", "b/lib.so", &["-O2"]);
    let ran = dir.run("solve maze.txt --solver c-bfs --plugins a --plugins b --json").exits(0);
    assert_eq!(json_lines(&ran.out)[0]["cost"], 6);
    ran.says("b/lib.so, which replaces the one in");
    dir.run("run maze.txt --out out --samples 1 --only c-bfs --plugins old=a --plugins new=b").exits(0);
    assert_eq!(names(&dir.rows("out"), "algorithm"), ["new:c-bfs", "old:c-bfs"]);
}

#[test]
fn the_generators_of_one_seed_are_measured_together() {
    let dir = TestDir::new();
    dir.scenario(
        json!({"problem": "maze", "generators": ["eller", "kruskal"], "instances": 2, "solvers": []}),
    );
    // A shard is listed in the order of its work.
    let listing = dir.run("run scenario.json --dry-run --shard 0/1").exits(0).out;
    let turns = ["eller/seed=1", "kruskal/seed=1", "eller/seed=2", "kruskal/seed=2"];
    assert!(turns.map(|turn| listing.find(turn).unwrap()).is_sorted(), "{listing}");
}
