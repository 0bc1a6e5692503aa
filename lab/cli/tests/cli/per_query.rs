//! `run --per-query`, and `repeat`.

use std::fs;

use crate::support::TestDir;

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n...@.\n";
const SCEN: &str = "version 1\n7 a.map 5 3 0 0 2 0 2\n8 a.map 5 3 0 0 4 0 0\n9 a.map 5 3 0 0 2 2 2.8284\n";

fn dir_with_set() -> TestDir {
    let dir = TestDir::new();
    dir.write("set/a.map", MAP);
    dir.write("set/a.scen", SCEN);
    dir.write("set/=b, c.scen", SCEN);
    dir
}

/// The lines of `queries.csv` without their times, which must be above 0.
fn untimed_lines(dir: &TestDir, folder: &str) -> Vec<String> {
    let untimed = |line: &str| {
        let [generated, expanded, time, rest] = line.rsplitn(4, ',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(time == "median_ns" || time.parse::<u64>().unwrap() > 0);
        format!("{rest},{expanded},{generated}")
    };
    dir.read(&format!("{folder}/queries.csv")).lines().map(untimed).collect()
}

#[test]
fn each_query_has_its_bucket_cost_time_and_counters() {
    let dir = dir_with_set();
    dir.run("run set/a.scen --only dijkstra,dfs,reference --per-query --samples 3 --out out").exits(0);
    let lines = untimed_lines(&dir, "out");
    assert_eq!(lines.len(), 10);
    assert_eq!(lines[0], "problem,algorithm,instance,query,bucket,cost,best_cost,expanded,generated");
    for line in ["grid,dijkstra,a.scen,1,8,,,9,", "grid,reference,a.scen,0,7,2,2,,"] {
        assert!(lines.iter().any(|own| own == line), "{line} is not in {lines:#?}");
    }
    for row in dir.rows("out") {
        let own = lines
            .iter()
            .map(|line| line.split(',').collect::<Vec<_>>())
            .filter(|line| row["algorithm"] == line[1]);
        let sum = |column: usize| own.clone().flat_map(|line| line[column].parse::<f64>()).sum::<f64>();
        assert!((sum(5) - row["cost"].as_f64().unwrap()).abs() < 1e-9);
        assert_eq!(sum(7), row["counters"]["expanded"].as_f64().unwrap_or(0.0));
        assert!(row["p99_query_ns"].as_u64() > Some(0));
    }
}

#[test]
fn resuming_and_merging_leave_each_query_once() {
    let dir = dir_with_set();
    let run = "run set --per-query --samples 1 --only astar";
    dir.run(&format!("{run},jps --out whole")).exits(0);
    let sorted =
        |folder: &str| Vec::from_iter(std::collections::BTreeSet::from_iter(untimed_lines(&dir, folder)));
    assert_eq!(sorted("whole").len(), 13);
    assert!(dir.read("whole/queries.csv").contains("grid,jps,\"'=b, c.scen\",0,"));

    dir.run(&format!("{run} --out resumed")).exits(0);
    dir.write("resumed/queries.csv", dir.read("resumed/queries.csv") + "grid,astar,a.scen,0,7,2");
    dir.run(&format!("{run},jps --out resumed --resume")).exits(0);
    for shard in 0..2 {
        dir.run(&format!("{run},jps --out {shard} --shard {shard}/2")).exits(0);
    }
    dir.run("merge 0 1 --out merged").exits(0);
    for folder in ["resumed", "merged"] {
        assert_eq!((untimed_lines(&dir, folder).len(), sorted(folder)), (13, sorted("whole")), "{folder}");
    }
    dir.run("repeat merged").exits(0).prints("Results: the same");
    dir.run("run set --samples 1 --only astar --out resumed --resume").exits(0);
    assert!(!dir.path("resumed/queries.csv").exists(), "figures of rows that were replaced do not stay");
}

#[test]
fn a_run_is_repeated_from_any_folder_and_a_changed_map_is_named() {
    let dir = dir_with_set();
    dir.run("run set/a.scen --only jps --samples 1 --jobs 1 --out runs/first").exits(0);
    dir.run("repeat runs/first --dry-run").exits(0).prints("pathlab run set/a.scen --only jps");
    let elsewhere = dir.command("repeat first").current_dir(dir.path("runs")).output().unwrap();
    assert!(elsewhere.status.success() && dir.path("runs/first-repeat/report.html").exists());

    dir.write("set/a.map", MAP.replacen("...@", ".@.@", 1));
    let ran = dir.run("repeat runs/first --out second").exits(1).prints("set/a.map: its content has changed");
    ran.prints("jps on a.scen: the instance is not the same; ok at cost 4.8")
        .prints("Programs and machine: the same");
}

#[test]
fn a_run_from_elsewhere_loads_no_plugin_unasked() {
    let dir = dir_with_set();
    fs::create_dir(dir.path("plugins")).unwrap();
    dir.run("run set/a.scen --only jps --samples 1 --plugins plugins --out out").exits(0);
    dir.write("out/run.json", dir.read("out/run.json").replace("\"id\": \"", "\"id\": \"another "));
    dir.run("repeat out").exits(2).says("name the plugins that you trust");
    dir.run("repeat out --plugins plugins").exits(0);
}

#[test]
fn a_repeat_asks_for_the_flags_that_all_commands_share() {
    let dir = TestDir::new();
    dir.write("row.txt", "#####\n#S E#\n#####\n");
    for (out, start) in [("before", "--python python3 run"), ("after", "run --python python3")] {
        dir.run(&format!("{start} row.txt --only bfs --samples 1 --out {out}")).exits(0);
        dir.run(&format!("repeat {out}")).exits(2).says("--python, so give");
        dir.run(&format!("repeat {out} --python python3")).exits(0);
    }
}
