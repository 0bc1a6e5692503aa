//! Long runs: interruptions, resuming, shards and merging.

use std::{
    fs,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

use crate::support::{PATHLAB, TestDir, wait_until};

const RUN: &str = "run scenario.json --samples 1 --jobs 1";

fn dir(instances: u32) -> TestDir {
    let dir = TestDir::new();
    dir.scenario(json!({"problem": "maze", "size": ["5x5", "9x9"], "instances": instances, "solvers": ["bfs", "dfs", "@user"]}));
    dir
}

/// All of the rows that does not depend on the clock, sorted.
pub fn gist(rows: &[Value]) -> Vec<String> {
    let fields = ["role", "algorithm", "instance", "status", "cost", "inferred", "key"];
    let mut gist: Vec<_> =
        rows.iter().map(|row| fields.map(|field| row[field].to_string()).join(" ")).collect();
    gist.sort();
    gist
}

fn sets_of_rounds(rows: &[Value], role: &str) -> usize {
    let rows = rows.iter().filter(|row| row["role"] == role);
    std::collections::HashSet::<_>::from_iter(rows.map(|row| row["rounds"].as_str().unwrap())).len()
}

fn length(dir: &TestDir) -> u64 {
    fs::metadata(dir.path("out/results.jsonl")).map_or(0, |file| file.len())
}

/// Starts a run into `out`, and waits until it has added rows.
fn under_way(dir: &TestDir, flags: &str) -> Child {
    let before = length(dir);
    let mut command = dir.command(&format!("{RUN} --out out {flags}"));
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn().unwrap();
    wait_until("rows are written", || length(dir) > before);
    child
}

#[test]
fn a_run_that_is_killed_again_and_again_ends_with_the_rows_of_an_unbroken_one() {
    let dir = dir(150);
    dir.run(&format!("{RUN} --out whole")).exits(0);
    for _ in 0..4 {
        let mut run = under_way(&dir, "--resume");
        run.kill().unwrap();
        run.wait().unwrap();
        wait_until("the workers are gone", || dir.processes() == 0);
    }
    let kept = dir.read("out/results.jsonl");
    dir.write("out/results.jsonl", &kept[..kept.len() - 40]);
    dir.run(&format!("{RUN} --out out --resume")).exits(0);
    assert_eq!(gist(&dir.rows("out")), gist(&dir.rows("whole")));
    assert_eq!(dir.read("out/results.jsonl").lines().next(), kept.lines().next());

    let finished = dir.read("out/results.jsonl");
    dir.run(&format!("{RUN} --out out --resume")).exits(0).says("measured 0 rows");
    assert_eq!(dir.read("out/results.jsonl"), finished);
}

#[test]
fn ctrl_c_leaves_a_report_and_a_second_run_is_kept_out_meanwhile() {
    let dir = dir(100_000);
    let mut run = under_way(&dir, "");
    dir.run(&format!("{RUN} --out out --resume")).exits(2).says("another pathlab is writing");
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap().success());
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert!(dir.path("out/report.html").exists() && dir.rows("out").len().is_multiple_of(3));
    assert_eq!(dir.processes(), 0);
    dir.run(&format!("{RUN} --out out")).exits(2).says("holds results already");
}

#[test]
fn a_full_disk_loses_nothing() {
    let dir = dir(30);
    let script = format!("ulimit -f 40; exec \"$0\" {RUN} --out out");
    let ended = Command::new("sh").args(["-c", &script, PATHLAB]).current_dir(dir.path("")).output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("--resume continues it"), "{ended:?}");
    assert!((3..180).contains(&dir.rows("out").len()));
    dir.run(&format!("{RUN} --out out --resume")).exits(0);
    assert_eq!(dir.rows("out").len(), 180);
}

#[test]
fn a_new_or_rebuilt_plugin_is_timed_in_new_rounds_with_all_that_it_is_compared_with() {
    let dir = dir(2);
    dir.run(&format!("{RUN} --out out")).exits(0);
    for flag in ["-O1", "-O2"] {
        dir.compile("plugins/c-example/bfs.c", "c.so", &[flag]);
        dir.run(&format!("{RUN} --out out --resume --plugins c.so"))
            .exits(0)
            .says("measured 12 rows; the folder holds 16");
        assert_eq!(sets_of_rounds(&dir.rows("out"), "solver"), 4);
    }
    dir.scenario(json!({"problem": "ship"}));
    dir.run(&format!("{RUN} --out out --resume")).exits(2).says("a run of something else");
    assert_eq!(dir.rows("out").len(), 16);
}

#[test]
fn rows_from_different_invocations_are_timed_again_before_they_are_compared() {
    let dir = dir(1);
    for solver in ["bfs", "dfs"] {
        dir.run(&format!("{RUN} --out out --resume --only {solver}")).exits(0);
    }
    assert_eq!(sets_of_rounds(&dir.rows("out"), "solver"), 4);
    dir.run(&format!("{RUN} --out out --resume --only bfs,dfs")).exits(0).says("measured 4 rows");
    assert_eq!(sets_of_rounds(&dir.rows("out"), "solver"), 2);
}

#[test]
fn the_generators_of_a_size_and_seed_share_their_rounds_even_after_a_resume() {
    let dir = TestDir::new();
    for (generators, measured) in [(&["eller", "kruskal"][..], 16), (&["eller", "kruskal", "wilson"], 16)] {
        dir.scenario(json!({"problem": "maze", "size": ["5x5", "9x9"], "generators": generators, "instances": 2, "solvers": "bfs"}));
        dir.run(&format!("{RUN} --out out --resume")).exits(0).says(&format!("measured {measured} rows"));
        let rows = dir.rows("out");
        assert_eq!((rows.len(), sets_of_rounds(&rows, "generator")), (8 * generators.len(), 4));
    }
}

#[test]
fn merged_shards_are_the_whole_run_with_the_same_inferred_time_outs() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/known.c", "known.so", &[]);
    dir.scenario(json!({"problem": "maze", "size": ["5x5", "11x11", "20x20"], "instances": 4, "solvers": ["bfs", "small-only"]}));
    let run = format!("{RUN} --plugins known.so --seconds 0.3");
    dir.run(&format!("{run} --out whole")).exits(0);
    let whole = dir.rows("whole");
    assert_eq!(whole.iter().filter(|row| row["inferred"] == true && row["size"] == "20x20").count(), 4);
    for shard in 0..4 {
        dir.run(&format!("{run} --shard {shard}/4 --out {shard}")).exits(0);
        assert_eq!(dir.rows(&shard.to_string()).len(), whole.len() / 4);
    }
    dir.run("merge 0 1 3 --out most").exits(1).says("shard 2/4 is missing");
    dir.run("merge most 2 1 --out all").exits(0).prints("all/report.html");
    assert_eq!(gist(&dir.rows("all")), gist(&whole));
    dir.run("merge 0 1 2 3 --out all").exits(2).says("holds results already");

    dir.scenario(json!({"problem": "ship"}));
    dir.run(&format!("{run} --out other")).exits(0);
    dir.run("merge 0 other --out mixed").exits(2).says("runs of different scenarios");
}
