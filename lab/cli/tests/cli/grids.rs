//! Benchmark grids: whole sets, published lengths, and the generators.

use std::{f64::consts::SQRT_2, fs};

use serde_json::json;

use crate::support::{MEASURES_MEMORY, TestDir, json_lines};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n...@@\n...@.\n";
/// The start, the goal and the published length.
const QUERIES: [&str; 5] = ["0 0 1 1 2", "0 1 1 2 1.41421", "2 2 2 2 0", "0 0 4 0 0", "0 0 3 0 0"];

fn scen(queries: &[&str]) -> String {
    let lines = queries.iter().map(|query| format!("0 maps/stale/a.map 5 3 {query}\r\n"));
    format!("version 1\r\n{}", lines.collect::<String>())
}

fn with_set() -> TestDir {
    let dir = TestDir::new();
    dir.write("set/a.map", MAP);
    dir.write("set/a.map.scen", scen(&QUERIES));
    dir
}

#[test]
fn solve_answers_each_query_in_order() {
    let ran = with_set().run("solve set/a.map.scen --json").exits(0);
    let lines = json_lines(&ran.out);
    let costs: Vec<_> = lines.iter().map(|line| line["cost"].as_f64()).collect();
    assert_eq!(costs, [Some(2.0), Some(SQRT_2), Some(0.0), None, None]);
    assert_eq!(lines[0]["path"], json!([[0, 0], [0, 1], [1, 1]]));
    assert_eq!(ran.err, "");
}

#[test]
fn a_folder_is_run_by_every_solver_and_a_named_map_is_no_instance() {
    let dir = with_set();
    dir.write("set/bare.map", MAP);
    dir.run("run set --samples 1 --queries 4 --out out")
        .exits(0)
        .says("bare.map: it names no start and goal");
    let rows = dir.rows("out");
    for solver in
        ["dijkstra", "pathfinding-astar", "astar", "jps", "jps-plus", "subgoal-ch", "weighted-astar"]
    {
        assert_eq!(rows.iter().filter(|row| row["algorithm"] == solver).count(), 2, "{solver}");
    }
    for row in rows {
        assert!(row["status"] == "ok" && row["queries"] == 4, "{row}");
        assert_eq!(row["kept_bytes"].is_number(), MEASURES_MEMORY, "{row}");
        for field in ["prepare_ns", "mean_query_ns", "slowest_query_ns", "excess"] {
            assert!(row[field].is_number(), "{field} in {row}");
        }
    }
}

#[test]
fn a_wrong_published_length_is_the_fault_of_the_file() {
    let dir = with_set();
    dir.write("set/a.map.scen", scen(&[QUERIES[1], "0 0 1 1 1.41421"]));
    dir.run("run set --only jps --samples 1 --out out").exits(0).says("a.map.scen:3");
    assert_eq!(dir.rows("out")[0]["status"], "ok");
    dir.run("solve set/a.map.scen").exits(0).says("a.map.scen:3").prints("query 2: cost 2");
}

#[test]
fn bad_files_are_errors_with_their_lines() {
    let dir = with_set();
    dir.write("set/a.map.scen", scen(&[QUERIES[0], "0 0 5 0 5"]));
    dir.run("run set --out out").exits(2).says("a.map.scen:3: goal: 5,0 is off the map");
    dir.write("set/a.map", MAP.replace("...@@", "...@"));
    dir.run("solve set/a.map.scen").exits(2).says("a.map:6: row 2 has 4 cells");
    fs::remove_file(dir.path("set/a.map")).unwrap();
    dir.run("solve set/a.map.scen").exits(2).says("a.map.scen:2: cannot find the map");
}

#[test]
fn a_map_is_written_as_it_was_read_and_can_be_drawn() {
    let dir = with_set();
    dir.run("convert set/a.map.scen copy.map").exits(0);
    assert_eq!(dir.read("copy.map"), MAP);
    dir.run("convert copy.map route.svg --solution --from 0,0 --to 2,0").exits(0);
    assert!(dir.read("route.svg").contains(pathlab_draw::colour::ROUTE));
}

#[test]
fn a_sweep_of_the_weight_shows_the_excess_within_each_bound() {
    let dir = TestDir::new();
    dir.scenario(json!([{"problem": "grid", "size": "48x48", "generators": "random-blocks", "queries": 20,
        "params": {"weight": [1, 2]}}]));
    dir.run("run scenario.json --only weighted-astar --samples 1 --out out").exits(0);
    let rows = dir.rows("out");
    let excess = |weight: u32| {
        let row = rows.iter().find(|row| row["algorithm"] == format!("weighted-astar[weight={weight}]"));
        row.unwrap()["excess"].as_f64().unwrap()
    };
    assert!(excess(1) == 0.0 && 0.0 < excess(2) && excess(2) < 1.0, "{rows:?}");
}
