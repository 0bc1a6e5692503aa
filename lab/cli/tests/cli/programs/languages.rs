//! The packages for Python and JavaScript, and the example in Java.

use serde_json::json;

use super::{copy_folder, edit, row};
use crate::support::TestDir;

/// Each new project makes instances that the reference accepts, and solves them with its cost.
#[test]
fn the_templates_make_and_solve_every_problem() {
    for language in ["python", "javascript"] {
        let dir = TestDir::new();
        for (problem, variants) in [
            ("maze", &["--topology hex", "--topology weave", "--size 4x3x3"][..]),
            ("grid", &[""]),
            ("terrain", &[""]),
            ("ship", &["--seed 2"]),
            ("treasure", &["--size 30x4"]),
        ] {
            for role in ["solver", "generator"] {
                dir.run(&format!(
                    "plugin new {problem}-{role} --lang {language} --role {role} --problem {problem}"
                ))
                .exits(0);
            }
            let (file, ends) = match problem {
                "grid" => ("made.map", "--from 0,0 --to 15,16"),
                "terrain" => ("made.npy", "--from 0,0 --to 15,16"),
                "maze" => ("made.maze", ""),
                _ => ("made.txt", ""),
            };
            for variant in variants {
                let generator = format!("--generator {problem}-generator --plugins {problem}-generator");
                dir.run(&format!("generate {problem} {variant} {generator} -o {file}")).exits(0);
                dir.run(&format!("solve {file} {ends} --solver {problem}-solver --plugins {problem}-solver"))
                    .exits(0);
            }
        }
    }
}

/// The frozen plugins use every promised name, and assert what each one gives.
#[test]
fn plugins_that_were_written_for_the_first_packages_still_work() {
    let dir = TestDir::new();
    copy_folder(&dir, "lab/cli/tests/fixtures/packages-1", "frozen");
    for language in ["py", "js"] {
        let named = |name: &str| format!("{language}-{name}");
        dir.scenario(
            json!({"problem": "maze", "size": "3x1", "generators": named("row"), "params": {"pace": 2},
            "solvers": (["walks", "gives-up", "refuses"].map(named))}),
        );
        let file = if language == "py" { "plugin.py" } else { "plugin.mjs" };
        dir.run(&format!("run scenario.json --out {language} --plugins frozen/{file} --samples 1")).exits(0);
        let rows = dir.rows(language);
        assert_eq!(row(&rows, &named("walks[pace=2]"))["counters"], json!({"prepared": 3, "expanded": 1}));
        assert_eq!(row(&rows, &named("gives-up"))["status"], "gave-up");
        assert_eq!(row(&rows, &named("refuses"))["detail"], "not today");
    }
}

#[test]
fn plugins_that_were_written_for_the_first_packages_still_get_mice_changes_and_islands() {
    let dir = TestDir::with_fixtures("packages-1");
    for language in ["py", "js"] {
        dir.run(&format!(
            "run problems.json --plugins problems.{language} --samples 1 --out out --overwrite"
        ))
        .exits(0);
        let rows = dir.rows("out");
        let row = |name: &str| row(&rows, &format!("{language}-{name}"));
        assert_eq!(
            json!([row("mouse")["score"], row("changes")["cost"], row("islands")["cost"]]),
            json!([5.9, 2, "6"])
        );
    }
    dir.run("solve value.txt --as treasure-value --plugins served --solver py-served")
        .exits(0)
        .prints("value 6");
}

#[test]
fn an_exception_in_javascript_is_shown_with_the_users_stack() {
    let dir = TestDir::new();
    dir.write(
        "lost.js",
        "require('pathlab').solver('lost', {}, function search(graph) {\n  return graph.no.way;\n});",
    );
    dir.run("generate maze --size 2x2 -o small.maze").exits(0);
    dir.run("solve small.maze --solver lost --plugins lost.js")
        .exits(1)
        .prints("(reading 'way'), at lost.js:2 in");
}

#[test]
fn a_jvm_starts_under_a_small_memory_limit_and_is_warmed_before_it_is_timed() {
    let dir = TestDir::new();
    copy_folder(&dir, "plugins/examples/java", "java");
    // It now prints until its 20th call, and a row gets a warning if anything is printed in a timed sample.
    edit(&dir, "java/Main.java", "int[] path = ", "if (++calls < 20) System.out.print('.');\nint[] path = ");
    edit(&dir, "java/Main.java", "private Bfs solver;", "private Bfs solver;\nprivate int calls;");
    dir.scenario(json!({"problem": "maze", "size": "8x8", "solvers": "java-bfs"}));
    dir.run("run scenario.json --out out --plugins java --samples 1 --memory-mb 64").exits(0);
    let rows = dir.rows("out");
    let row = row(&rows, "java-bfs");
    assert!(row["status"] == "ok" && row["language"] == "Java" && row["warning"].is_null(), "{row}");
}
