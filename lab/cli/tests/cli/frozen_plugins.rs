//! Plugins that were written for an earlier release still load, and still get the same verdicts.

use std::fs;

use serde_json::{Value, json};

use crate::support::{TestDir, project};

const FROZEN: &str = "plugins/testing/frozen-1";

/// Runs the frozen scenario. Its solvers claim to be optimal, so the checkers vouch for each cost.
fn rows(dir: &TestDir) -> Vec<Value> {
    dir.write("scenario.json", fs::read(project(FROZEN).join("scenario.json")).unwrap());
    dir.run("run scenario.json --plugins plugins --samples 1 --out out").exits(0);
    dir.rows("out")
}

#[test]
fn the_frozen_plugins_make_and_solve_what_they_did() {
    let dir = TestDir::new();
    dir.compile(&format!("{FROZEN}/plugin.c"), "plugins/c.so", &[]);
    dir.add_rust_plugin("frozen_sdk_1");
    dir.add_rust_plugin("frozen_abi_1");
    let gist = |row: &Value| {
        let fields = ["instance", "algorithm", "status", "instance_hash"]
            .map(|field| row[field].as_str().unwrap_or("-"));
        fields.join(" ")
    };
    let rows = rows(&dir);
    let expected = fs::read_to_string(project(FROZEN).join("rows.txt")).unwrap();
    assert_eq!(rows.iter().map(gist).collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>());

    for name in ["frozen-c", "frozen-rust"] {
        let row = rows.iter().find(|row| row["algorithm"] == name && row["problem"] == "maze").unwrap();
        assert_eq!(row["counters"]["searches"], row["queries"]);
        assert!(row["counters"]["expanded"].as_u64().unwrap() > 3);
    }
    let refusals = rows.iter().filter(|row| row["params"]["refusal"] == "not today");
    assert_eq!(refusals.map(|row| &row["detail"]).collect::<Vec<_>>(), [&json!("not today"); 2]);
}

#[test]
fn the_frozen_c_source_compiles_against_the_live_header() {
    let dir = TestDir::new();
    // Away from its own header, the include finds the live one.
    dir.write("plugin.c", fs::read(project(FROZEN).join("plugin.c")).unwrap());
    dir.compile(dir.path("plugin.c").to_str().unwrap(), "c.so", &[]);
    dir.run("plugin list --plugins c.so").exits(0).prints("frozen-c-quitter");
}

/// Its algorithms assert what the SDK shows them.
#[test]
fn the_frozen_plugin_of_release_2_makes_and_solves_the_problems_that_it_added() {
    let dir = TestDir::new();
    dir.add_rust_plugin("frozen_sdk_2");
    dir.write("scenario.json", fs::read(project("plugins/testing/frozen-2/scenario.json")).unwrap());
    dir.run("run scenario.json --plugins plugins --samples 1 --out out").exits(0);
    let gist = |row: &Value| json!([row["problem"], row["algorithm"], row["status"], row["score"]]);
    assert_eq!(
        Vec::from_iter(dir.rows("out").iter().filter(|row| row["role"] == "solver").map(gist)),
        [
            json!(["terrain", "frozen-straight", "ok", null]),
            json!(["terrain", "frozen-straight", "unsupported", null]),
            json!(["dynamic", "frozen-row", "ok", null]),
            json!(["mouse", "frozen-mouse", "ok", 5.9]),
            json!(["mouse", "frozen-quitter", "gave-up", 2000.0]),
        ]
    );
}
