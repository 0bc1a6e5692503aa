//! Finding programs, refusing those that will not start, and telling when one has changed.

use serde_json::json;

use super::{edit, row, write_bfs};
use crate::support::TestDir;

#[test]
fn a_program_that_will_not_load_is_named_with_the_cause_and_costs_no_other_a_row() {
    let dir = TestDir::new();
    write_bfs(&dir, "all/good.py", "good");
    dir.write("all/notes.py", "open('was-run', 'w')\n");
    dir.write("all/syntax.py", "import pathlab\n\ndef solve(:\n");
    dir.write("all/syntax.js", "require('pathlab');\nlet let = ;\n");
    dir.write("all/lacking.py", "import pathlab\nimport no_such_module\n");
    dir.write("all/crash.py", "import ctypes, pathlab\nctypes.string_at(0)\n");
    dir.write("all/hang.py", "import time, pathlab\ntime.sleep(1000)\n");
    dir.write("all/typo.py", "import pathlab\npathlab.solver('x', problem='mase')(print)\n");
    let manifest = |folder: &str, json: serde_json::Value| {
        dir.write(&format!("all/{folder}/pathlab-plugin.json"), json.to_string())
    };
    manifest("missing", json!({"format": 1, "run": ["no-such-interpreter"]}));
    manifest("early", json!({"format": 1, "run": ["sh", "-c", "echo goodbye; exit 7"]}));
    manifest(
        "later",
        json!({"format": 1, "run": ["sh", "-c", r#"echo '{"type":"hello","protocol":2}' >&4"#]}),
    );
    manifest("unbuilt", json!({"format": 1, "build": ["cc", "a.c"], "run": ["./a.out"]}));
    dir.write("all/unbuilt/a.c", "int main(void) {\n    return 0\n}\n");
    manifest(
        "never-built",
        json!({"format": 1, "protocol": "classic", "problem": "ship", "run": ["./ship"]}),
    );
    manifest("no-task", json!({"format": 1, "protocol": "classic", "problem": "treasure", "run": ["true"]}));
    dir.scenario(json!({"problem": "maze", "size": "5x5", "solvers": ["@user", "bfs"]}));

    let ran = dir.run("run scenario.json --out out --plugins all --samples 1").exits(1);
    for (file, cause) in [
        ("syntax.py", "syntax.py:3: SyntaxError"),
        ("syntax.js", "syntax.js:2: SyntaxError"),
        ("lacking.py", "No module named 'no_such_module', at lacking.py:2"),
        ("crash.py", "SIGSEGV"),
        ("hang.py", "more than 10 s"),
        ("typo.py", "did you mean \"maze\""),
        ("missing/", "cannot start no-such-interpreter"),
        ("early/", "exit(7) before it sent its hello message; it printed 8 B, ending: goodbye"),
        ("later/", "protocol 2"),
        ("unbuilt/", "a.c:2:13: error"),
        ("never-built/", "./ship"),
        ("no-task/", "\"task\""),
    ] {
        assert!(
            ran.err.lines().any(|line| line.contains(file) && line.contains(cause)),
            "{file}: {}",
            ran.err
        );
    }
    let rows = dir.rows("out");
    assert!(["good", "bfs"].iter().all(|algorithm| row(&rows, algorithm)["status"] == "ok"));
    assert!(!dir.path("all/was-run").exists());
    dir.run("plugin check all/good.py --python ./nowhere/python")
        .exits(1)
        .prints("nowhere/python: there is no such file");
}

#[test]
fn resuming_measures_a_program_again_when_a_module_of_its_own_has_changed() {
    let dir = TestDir::new();
    write_bfs(&dir, "mine/bfs.py", "mine");
    edit(&dir, "mine/bfs.py", "import pathlab", "import helper\nimport pathlab");
    dir.write("mine/helper.py", "");
    dir.scenario(json!({"problem": "maze", "size": "5x5", "solvers": "mine"}));
    let resumed = || {
        dir.run("run scenario.json --out out --plugins mine --samples 1 --resume").exits(0);
        row(&dir.rows("out"), "mine").clone()
    };
    let first = resumed();
    assert_eq!(first["language"], "Python");
    dir.write("mine/unused.py", "x = 1\n");
    assert_eq!(resumed(), first);
    dir.write("mine/helper.py", "x = 2\n");
    assert_ne!(resumed()["plugin_hash"], first["plugin_hash"]);
}

#[test]
fn programs_run_in_shards_and_through_the_gate() {
    let dir = TestDir::new();
    write_bfs(&dir, "old.py", "mine");
    dir.scenario(json!({"problem": "maze", "size": "5x5", "instances": 2, "solvers": "@user"}));
    for shard in 0..2 {
        dir.run(&format!(
            "run scenario.json --out part-{shard} --shard {shard}/2 --plugins old.py --samples 1"
        ))
        .exits(0);
    }
    dir.run("merge part-0 part-1 --out whole").exits(0);
    assert_eq!(
        dir.rows("whole").iter().filter(|row| row["algorithm"] == "mine" && row["status"] == "ok").count(),
        2
    );
    write_bfs(&dir, "new.py", "mine");
    edit(&dir, "new.py", "return path[::-1]", "return path");
    dir.run("gate old.py new.py scenario.json --samples 1 --out gate").exits(1).prints("wrong");
}

/// The frozen client fails unless the lab sends all that version 1 sent.
#[test]
fn the_transcript_of_protocol_1_still_plays() {
    let dir = TestDir::with_fixtures("protocol-1");
    let transcript = dir.read("transcript.txt");
    let commands = Vec::from_iter(transcript.lines().filter_map(|line| line.strip_prefix("# pathlab ")));
    let results = [
        "maze",
        "cost 2",
        "score 5.5",
        "no path",
        "gave-up",
        "cost 1.75",
        "cost 5",
        "3
2
1
OY",
        "not today",
    ];
    assert_eq!(commands.len(), results.len());
    for (index, (command, result)) in commands.iter().zip(results).enumerate() {
        let ran = dir.run(&format!("{command} --plugins .")).exits(0).prints(result);
        if index == 0 {
            dir.write("row.maze", ran.out);
        }
    }

    dir.run("run row.maze --plugins watching --only frozen-watched --samples 1 --out out").exits(0);
    assert_eq!(dir.rows("out")[0]["counters"]["steps"], 2);
    assert!(dir.read("out/exhibits.jsonl").contains("[[0,0,0],[1,2,2]]"));
}

#[test]
fn one_file_is_installed_as_a_copy_and_a_folder_as_a_link() {
    let dir = TestDir::new();
    write_bfs(&dir, "bfs.py", "mine");
    let manifest = json!({"format": 1, "protocol": "classic", "problem": "ship", "run": ["true"]});
    dir.write("course/pathlab-plugin.json", manifest.to_string());
    dir.run("plugin add bfs.py").exits(0);
    dir.run("plugin add course").exits(0).prints("a link to");
    std::fs::remove_file(dir.path("bfs.py")).unwrap();
    dir.run("plugin list").exits(0).prints("mine-plugin.py").prints("course-plugin/");
    dir.run("plugin remove course").exits(0);
    assert!(dir.path("course/pathlab-plugin.json").exists());
    assert!(!dir.run("plugin list").exits(0).out.contains("course"));
}
