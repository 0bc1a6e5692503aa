//! Preparation that is too slow to do for every sample.

use std::fs;

use serde_json::Value;

use crate::support::TestDir;

fn dir_with_plugin(flags: &[&str]) -> TestDir {
    let dir = TestDir::new();
    dir.compile("plugins/testing/costly.c", "costly.so", flags);
    dir.write("a.map", "type octile\nheight 1\nwidth 9\nmap\n.........\n");
    dir.write("a.scen", "version 1\n0 a.map 9 1 0 0 4 0 4\n0 a.map 9 1 1 0 8 0 7\n");
    dir
}

/// The row of a run with five samples, and how often the slow work has been done in all.
fn run(dir: &TestDir) -> (Value, usize) {
    let mut command =
        dir.command("run a.scen --plugins costly.so --only costly --samples 5 --out out --overwrite");
    let ran = command.env("COSTLY_LOG", dir.path("log")).output().unwrap();
    let row = dir.rows("out").remove(0);
    assert!(ran.status.success() && row["status"] == "ok" && row["prepared_once"] == true, "{row}");
    assert_eq!((row["samples_ns"].as_array().unwrap().len(), &row["warning"]), (5, &Value::Null));
    (row, dir.read("log").len())
}

#[test]
#[cfg_attr(feature = "posix", ignore = "that back end keeps no prepared state")]
fn one_preparation_serves_every_sample_and_no_sample_sees_what_another_did() {
    let dir = dir_with_plugin(&[]);
    let (row, times) = run(&dir);
    // The second is for the player.
    assert!(times <= 2 && row["prepare_ns"].as_u64() > Some(1_000_000_000), "{times} times: {row}");
}

#[test]
fn saved_files_serve_later_runs_until_they_are_damaged() {
    let dir = dir_with_plugin(&["-DSAVES"]);
    let [(first, _), (second, _)] = [(); 2].map(|()| run(&dir));
    assert_eq!((&first["preprocess_ns"], &second["preprocess_bytes"]), (&second["preprocess_ns"], &5.into()));
    assert!(second["preprocess_ns"].as_u64() > Some(200_000_000));
    assert!(second["prepare_ns"].as_u64() >= second["preprocess_ns"].as_u64());

    let entry = fs::read_dir(dir.path("home/.cache/pathlab/preprocessed")).unwrap().next().unwrap().unwrap();
    fs::write(entry.path().join("files/index"), "spoilt").unwrap();
    assert_ne!(run(&dir).0["preprocess_ns"], first["preprocess_ns"]);
}
