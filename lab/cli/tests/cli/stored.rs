//! What users stored with an earlier release still opens. The fixtures are frozen: add to them, and never edit them.

use std::collections::BTreeSet;

use pathlab_results::RunFolder;
use serde_json::{Value, json, to_value};

use crate::support::{TestDir, json_lines};

fn dir() -> TestDir {
    TestDir::with_fixtures("format-1")
}

/// Later releases may add keys.
#[track_caller]
fn assert_holds(read: &Value, stored: &Value) {
    match stored {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| assert_holds(&read[key], value)),
        Value::Array(items) => {
            assert_eq!(read.as_array().map(Vec::len), Some(items.len()), "{stored}");
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&read[index], item));
        }
        Value::Number(number) => {
            let (read, stored) = (read.as_f64().expect("a number was lost"), number.as_f64().unwrap());
            assert!((read - stored).abs() <= 1e-6 * stored.abs(), "{stored} was read as {read}");
        }
        _ => assert_eq!(read, stored),
    }
}

#[test]
fn every_field_of_a_stored_run_is_read() {
    for (release, name) in [("format-1", "run"), ("format-1", "faults"), ("stored-2", "run")] {
        let dir = TestDir::with_fixtures(release);
        let (folder, mut rows) = (RunFolder::open(&dir.path(name)).unwrap(), Vec::new());
        let keep = |row| {
            rows.push(row);
            Ok(())
        };
        folder.for_each_row(keep).unwrap();
        assert_holds(&to_value(rows).unwrap(), &dir.rows(name).into());
        let manifest = serde_json::from_str(&dir.read(&format!("{name}/run.json"))).unwrap();
        assert_holds(&to_value(folder.manifest().unwrap()).unwrap(), &manifest);
        let exhibits = folder.exhibits().unwrap();
        let stored = json_lines(&dir.read(&format!("{name}/exhibits.jsonl")));
        let written = exhibits.iter().map(|exhibit| exhibit.to_json().unwrap() + "\n");
        assert_holds(&json_lines(&String::from_iter(written)).into(), &stored.into());
    }
}

#[test]
fn a_stored_run_with_faults_still_shows_them() {
    let dir = dir();
    let ran = dir.run("report faults");
    assert!(ran.code < 2, "{}", ran.err);
    let page = dir.read("faults/report.html");
    for words in ["through-wall", "SIGSEGV", "pathlab solve", "text.so"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn each_seed_still_gives_its_instance() {
    assert!(pinned_seeds("format-1", "jps") > 100);
    assert!(pinned_seeds("stored-2", "astar,flood-fill") > 15);
}

/// Checks each pinned instance, and counts them.
fn pinned_seeds(release: &str, solvers: &str) -> usize {
    let dir = TestDir::with_fixtures(release);
    dir.run(&format!("run seeds.json --only {solvers} --samples 1 --out out")).exits(0);
    let rows = dir.rows("out");
    let text = |value: &Value| value.as_str().unwrap_or("refused").to_owned();
    let made: BTreeSet<_> =
        rows.iter().map(|row| text(&row["instance"]) + " " + &text(&row["instance_hash"])).collect();
    let pinned = dir.read("seeds.txt");
    let changed: Vec<_> = pinned.lines().filter(|line| !made.contains(*line)).collect();
    assert!(
        changed.is_empty(),
        "stored scenarios would change; give the new method a new name:\n{changed:#?}"
    );
    pinned.lines().count()
}

/// The names of each row's fields, so that a new run can be seen to write all that a stored one has.
fn keys(rows: &[Value]) -> Value {
    let of_row =
        |row: &Value| row.as_object().unwrap().keys().map(|key| (key.clone(), json!(true))).collect();
    rows.iter().map(|row| Value::Object(of_row(row))).collect()
}

#[test]
fn a_stored_scenario_makes_the_same_instances_and_costs() {
    assert_runs_as_it_did(&dir(), "");
}

/// Its plugins have manifests with every key.
#[test]
fn the_stored_scenario_of_release_2_makes_the_same_instances_and_costs() {
    let dir = TestDir::with_fixtures("stored-2");
    dir.compile("plugins/testing/frozen-dynamic-1/plugin.c", "plugins/dynamic.so", &[]);
    assert_runs_as_it_did(&dir, "--plugins plugins --samples 1");
}

fn assert_runs_as_it_did(dir: &TestDir, flags: &str) {
    dir.run(&format!("run scenario.json --out again {flags}")).exits(0);
    let gist = |folder| -> Vec<_> {
        let fields = ["role", "algorithm", "instance", "instance_hash", "status", "cost", "score", "rules"];
        dir.rows(folder).iter().map(|row| fields.map(|field| row[field].clone())).collect()
    };
    assert_eq!(gist("again"), gist("run"));
    assert_holds(&keys(&dir.rows("again")), &keys(&dir.rows("run")));
}

#[test]
fn a_stored_run_is_reported_and_merged_whole() {
    let dir = dir();
    dir.run("report run").exits(0).prints("union-find");
    let summary: Value = serde_json::from_str(&dir.read("run/summary.json")).unwrap();
    assert_eq!((&summary["name"], &summary["rows"]), (&json!("frozen"), &json!(18)));
    dir.run("merge run --out merged").exits(0);
    assert_eq!(dir.read("merged/results.jsonl"), dir.read("run/results.jsonl"));
}

/// CI services keep a history under the names of test cases and benchmarks.
#[test]
fn the_report_of_release_2_keeps_its_files_its_columns_and_its_names() {
    let dir = TestDir::with_fixtures("stored-2");
    dir.run("report run --latex").exits(0);
    dir.run("compare run run").exits(0);
    for file in dir.read("report/files.txt").lines() {
        assert!(dir.path("run").join(file).is_file(), "{file} has gone");
    }
    let both = |file: &str| ["run", "report"].map(|folder| dir.read(&format!("{folder}/{file}")));
    let [now, frozen] = both("results.csv");
    assert_eq!(now.lines().count(), frozen.lines().count());
    now.lines().zip(frozen.lines()).for_each(|(now, frozen)| assert!(now.starts_with(frozen), "{now}"));
    for (file, mark) in
        [("junit.xml", "<testcase "), ("compare.xml", "<testcase "), ("benchmark.json", "\"name\": ")]
    {
        let [now, frozen] = both(file).map(|text| {
            BTreeSet::from_iter(
                text.split(mark).skip(1).map(|rest| rest.split(['>', '\n']).next().unwrap().to_owned()),
            )
        });
        assert!(frozen.len() > 5 && frozen.is_subset(&now), "{file}: {now:#?}");
    }
}

#[test]
fn a_run_from_a_later_release_is_refused_and_kept() {
    let dir = dir();
    let later = dir.read("run/results.jsonl").replace("\"format\":1", "\"format\":2");
    dir.write("run/results.jsonl", &later);
    dir.run("run scenario.json --out run --resume")
        .exits(2)
        .says("results.jsonl:1: format 2 is from a later pathlab");
    assert_eq!(dir.read("run/results.jsonl"), later);
}
