//! Marking a class.

use std::{collections::BTreeMap, process::Command};

use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

/// Three ships: with a path of 2 moves and a longer one, with no path, and with a path of 3 moves.
pub const SHIPS: &str = "3\n9\n9\n2\nOOY\nOOO\n9\n9\n1\nO#Y\n9\n9\n4\nO\nO\nO\nY\n";
/// Two ships, each with only one path. No other deck is 7 sections wide.
const HIDDEN_SHIPS: &str = "2\n9\n9\n1\nOOOOOOY\n9\n9\n1\nOOOOOYO\n";

pub const PYTHON_BFS: &str = r#"
import pathlab

@pathlab.solver("mine", problem="ship")
def solve(graph, start, goals):
    pass  # first
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] in goals:
            return path
        for node, _ in graph.neighbors(path[-1]):
            if node not in seen:
                seen.add(node)
                paths.append(path + [node])
"#;

const JAVASCRIPT_BFS: &str = r#"
const pathlab = require("pathlab");
pathlab.solver("mine", { problem: "ship" }, (graph, start, goals) => {
  const paths = [[start]], seen = new Set([start]);
  for (const path of paths) {
    if (goals.includes(path.at(-1))) return path;
    for (const [node] of graph.neighbors(path.at(-1))) if (!seen.has(node)) seen.add(node), paths.push([...path, node]);
  }
  return null;
});
"#;

const NO_PATH: &str = r"Sinking Ship #1\nNo Path Exists.\n\nAll Sets Run.\n";

/// A right solver that first runs this line.
fn python(first: &str) -> String {
    PYTHON_BFS.replace("pass  # first", first)
}

/// It uses the sandbox if the back end has one.
fn grade(dir: &TestDir, arguments: &str) -> Ran {
    dir.run(&format!("grade {arguments} {}", if cfg!(feature = "posix") { "--no-sandbox" } else { "" }))
}

/// The rows of `grades.csv` by student.
pub fn sheet(dir: &TestDir, folder: &str) -> BTreeMap<String, BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(dir.path(folder).join("grades.csv")).unwrap();
    let rows = reader.deserialize::<BTreeMap<String, String>>().map(Result::unwrap);
    rows.map(|row| (row["student"].clone(), row)).collect()
}

/// `entries` is Python code for a list of names and contents.
fn zip(dir: &TestDir, name: &str, entries: &str) {
    let code = format!(
        "import zipfile\nwith zipfile.ZipFile({name:?}, 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:\n \
         for entry in {entries}: archive.writestr(*entry)"
    );
    assert!(
        Command::new("python3").args(["-c", &code]).current_dir(dir.path("")).status().unwrap().success()
    );
}

fn assignment(dir: &TestDir) {
    dir.write("ships.txt", SHIPS);
    dir.write("secret-ships.txt", HIDDEN_SHIPS);
    let cases = json!([
        {"name": "Unseen", "files": "secret-ships.txt", "points": 4, "hidden": true},
        {"name": "Small", "files": "ships.txt", "points": 6},
    ]);
    let limits = json!({"seconds": 5, "memory_mb": 100});
    let scenario = json!({"format": 1, "name": "Week 5", "require": {"claims": "optimal"}, "limits": limits, "cases": cases});
    dir.write("week.json", scenario.to_string());
}

fn hand_in_everything(dir: &TestDir) {
    dir.write("class/Ann Lee.py", PYTHON_BFS);
    zip(
        dir,
        "class/bo.zip",
        &format!("[('hw/src/a.js', {JAVASCRIPT_BFS:?}), ('__MACOSX/hw/src/._a.js', 'junk')]"),
    );
    dir.run("plugin new class/cy.c.project --lang c --problem ship").exits(0);
    dir.run("plugin new class/dee/week5 --lang cpp --problem ship").exits(0);
    dir.compile("plugins/c-example/bfs.c", "class/maze-only.so", &[]);
    dir.write("class/fay/Cargo.toml", "[package]\nname = \"fay\"\nedition = \"2021\"\n");
    dir.write("class/fay/src/main.rs", format!("fn main() {{ print!(\"{NO_PATH}\") }}"));
    let classic = json!({"format": 1, "protocol": "classic", "problem": "ship", "build": ["cargo", "build"], "run": ["target/debug/fay"]});
    dir.write("class/fay/pathlab-plugin.json", classic.to_string());
    dir.write("class/=gus<b>.py", python("if (graph.width, graph.height) == (3, 2): return [2, 5, 4, 3, 0]"));
    dir.write("class/Ωμέγα.py", python("assert graph.width != 7, f'width is {graph.width}'"));
    dir.write(
        "class/hal.py",
        python("if (graph.width, graph.height) == (7, 1) and start == 6: __import__('time').sleep(99)"),
    );
    dir.write("class/ida.py", python("raise pathlab.GaveUp"));
    dir.write("class/ida.zip", "not a zip file");
    dir.write(
        "class/jo.py",
        python("if graph.width == 7: hog = b'x' * (300 << 20); __import__('time').sleep(99)"),
    );
    dir.write("class/kim.c", "int main( {");
    dir.write("class/lee.py", "import pathlab\ndef (");
    std::fs::create_dir(dir.path("class/max")).unwrap();
    zip(dir, "class/ned.zip", "[('../escaped.py', 'import pathlab')]");
    zip(dir, "class/oz.zip", "[('big.py', bytes(257 << 20))]");
    dir.write("class/pat.pdf", "%PDF");
    dir.write("class/.DS_Store", "");
}

#[test]
fn a_class_with_every_kind_of_failure_gets_the_right_sheet_and_pages() {
    let dir = TestDir::new();
    assignment(&dir);
    hand_in_everything(&dir);
    let listing =
        || Command::new("ls").args(["-lRA", "--full-time"]).arg(dir.path("class")).output().unwrap().stdout;
    let before = listing();
    grade(&dir, "class week.json --out marks --anonymous --build-seconds 600").exits(0).says(".DS_Store");
    assert!(before == listing(), "the submissions were changed");

    let expected = [
        ("Ann Lee", 5, 10, ""),
        ("bo", 5, 10, ""),
        ("cy.c.project", 5, 10, ""),
        ("dee", 5, 10, ""),
        ("maze-only", 0, 0, "no solver for ship"),
        ("fay", 1, 2, "wrong"),
        ("'=gus<b>", 4, 8, "optimal"),
        ("Ωμέγα", 3, 6, "width is 7"),
        ("hal", 4, 8, "timeout"),
        ("ida.py", 0, 0, "gave-up"),
        ("ida.zip", 0, 0, "damaged"),
        ("jo", 3, 6, "out-of-memory"),
        ("kim", 0, 0, "error:"),
        ("lee", 0, 0, "SyntaxError"),
        ("max", 0, 0, "empty"),
        ("ned", 0, 0, "leads out of the archive"),
        ("oz", 0, 0, "too large"),
        ("pat", 0, 0, "pat.pdf"),
    ];
    let rows = sheet(&dir, "marks");
    assert_eq!(rows.len(), expected.len());
    let (leaderboard, overview) = (dir.read("marks/leaderboard.html"), dir.read("marks/overview.html"));
    for (name, passed, points, cause) in expected {
        let (row, file) = (&rows[name], name.trim_start_matches('\''));
        let figures =
            ["passed", "total", "points", "max_points"].map(|column| row[column].parse::<u32>().unwrap());
        assert_eq!(figures, [passed, 5, points, 10], "{row:?}");
        assert!(row["note"].contains(cause) && row["note"].is_empty() == cause.is_empty(), "{row:?}");

        let (page, results) = (
            dir.read(&format!("marks/students/{file}.html")),
            dir.read(&format!("marks/gradescope/{file}/results.json")),
        );
        assert_eq!(serde_json::from_str::<Value>(&results).unwrap()["score"], f64::from(points));
        let private = ["Ann Lee", "Ωμέγα", "maze-only", "secret-ships", "width is", "/tmp/"];
        for text in private.into_iter().filter(|text| *text != name) {
            assert!(
                !page.contains(text)
                    && !page.contains(&text.replace('/', "&#x2f;"))
                    && !results.contains(text),
                "{name} is shown {text}"
            );
        }
        assert!(page.contains(&row["alias"]) && leaderboard.contains(&row["alias"]));
    }
    assert!(!leaderboard.contains("Ann Lee") && overview.contains("Ann Lee") && !overview.contains("gus<b>"));
    assert!(dir.read("marks/students/kim.html").contains("int main( {"), "the build log is shown");
    assert_eq!(dir.read("marks/students/=gus<b>.html").matches("<svg").count(), 2);

    dir.write("class/lee.py", PYTHON_BFS);
    std::fs::remove_file(dir.path("class/pat.pdf")).unwrap();
    grade(&dir, "class week.json --out marks --anonymous --build-seconds 600")
        .exits(0)
        .says("1 submission was marked, and 16");
    let again = sheet(&dir, "marks");
    assert_eq!((&*again["lee"]["passed"], &again["Ann Lee"]), ("5", &rows["Ann Lee"]));
    assert!(!dir.path("marks/students/pat.html").exists());
}

#[test]
fn a_student_checks_their_own_work_and_repeats_the_failure() {
    let dir = TestDir::new();
    let ship = "1\n99\n99\n4\nOOOOOO\nOOOOOO\nOOYOOO\nOOOOOO\n";
    dir.write("ship.txt", ship);
    // It searches depth first, and eastwards first.
    let depth_first = PYTHON_BFS.replace("for path in paths:", "while paths:\n        path = paths.pop()");
    dir.write(
        "my work.py",
        depth_first.replace(
            "in graph.neighbors(path[-1])",
            "in sorted(graph.neighbors(path[-1]), key=lambda move: move[0] % graph.width)",
        ),
    );
    grade(&dir, "--single 'my work.py' ship.txt --out check --require optimal").exits(0).prints("0 of 1");
    let results: Value = serde_json::from_str(&dir.read("check/gradescope/my work/results.json")).unwrap();
    let parts: Vec<_> = results["output"].as_str().unwrap().split("\n\n").map(str::trim).collect();
    let file = parts.iter().find_map(|part| part.strip_prefix("failing.txt:\n")).unwrap();
    assert!(file.len() + 3 < ship.len(), "it was not shrunk: {file}");
    dir.write("failing.txt", file);
    let command = parts.iter().find_map(|part| part.strip_prefix("pathlab grade ")).unwrap();
    grade(&dir, command).exits(0).prints("requires an optimal one");
}

#[test]
fn one_manifest_describes_a_class_and_a_build_that_never_ends_is_stopped() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    let manifest = json!({"format": 1, "protocol": "classic", "problem": "ship", "run": ["sh", "main.sh"]});
    dir.write("class/manifest.json", manifest.to_string());
    dir.write("class/ann.sh", format!("printf '{NO_PATH}'"));
    dir.write("class/bo/hw/main.sh", "sh other.sh");
    dir.write("class/bo/hw/other.sh", format!("printf '{NO_PATH}'"));
    dir.write(
        "class/cy/pathlab-plugin.json",
        json!({"format": 1, "build": ["sleep", "999"], "run": ["true"]}).to_string(),
    );
    grade(&dir, "class ships.txt --manifest class/manifest.json --out class/marks --build-seconds 0.2")
        .exits(0);
    let rows = sheet(&dir, "class/marks");
    assert_eq!(Vec::from_iter(rows.values().map(|row| &*row["passed"])), ["1", "1", "0"]);
    assert!(rows["cy"]["note"].contains("more than 0.2 s"), "{rows:?}");
}

#[test]
fn speed_points_are_withheld_from_the_slow_and_the_wrong() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    dir.scenario(json!([{"files": "ships.txt", "speed": {"points": 7, "baseline": "model", "within": 5}}]));
    dir.write("model.py", PYTHON_BFS.replace("mine", "model"));
    dir.write("class/same.py", PYTHON_BFS);
    dir.write("class/slow.py", python("__import__('time').sleep(0.03)"));
    dir.write("class/wrong.py", python("return None"));
    grade(&dir, "class scenario.json --out marks").exits(2).says("scenario.json:1").says("model");
    grade(&dir, "class scenario.json --out marks --plugins model.py").exits(0);
    let rows = sheet(&dir, "marks");
    assert_eq!(Vec::from_iter(rows.values().map(|row| &*row["points"])), ["10", "3", "1"]);
    assert!(rows["slow"]["note"].contains("as long as model"), "{rows:?}");
}

#[test]
fn each_ready_assignment_is_worth_100_points() {
    let dir = TestDir::new();
    dir.write("class/empty/.keep", "");
    for problem in ["ship", "treasure", "maze"] {
        grade(&dir, &format!("class {problem}-assignment --out marks")).exits(0);
        assert_eq!(sheet(&dir, "marks")["empty"]["max_points"], "100");
    }
}

#[test]
fn the_frozen_class_and_assignment_still_give_the_sheet_of_format_1() {
    let dir = TestDir::with_fixtures("grades-1");
    grade(&dir, "class assignment.json --out marks").exits(0);
    let new = sheet(&dir, "marks");
    for (student, old) in sheet(&dir, "") {
        for (column, value) in old {
            let now = &new[&student][&column];
            let may_differ = ["note", "time_ratio"].contains(&column.as_str());
            assert!(
                *now == value || (may_differ && now.is_empty() == value.is_empty()),
                "{student}, {column}: {now}"
            );
        }
    }
    let heading = dir.read("grades.csv").lines().next().unwrap().to_owned();
    assert!(dir.read("marks/grades.csv").starts_with(&heading));
    for file in ["overview.html", "leaderboard.html", "students/bo.html", "gradescope/bo/results.json"] {
        assert!(dir.path("marks").join(file).is_file(), "{file} has gone");
    }
}

#[test]
fn a_class_in_run_loses_nobody() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    dir.write("class/ann.py", PYTHON_BFS);
    dir.write("class/bo.py", PYTHON_BFS);
    dir.run("run ships.txt --plugins class/ann.py class/bo.py").exits(2).says("--plugins class/");
    dir.run("run ships.txt --plugins class --only mine --samples 1 --out run").exits(0).says("ann:mine");
    let mut names = Vec::from_iter(dir.rows("run").iter().map(|row| row["algorithm"].to_string()));
    names.sort();
    names.dedup();
    assert_eq!(names, ["\"ann:mine\"", "\"bo:mine\""]);
}

#[test]
fn a_check_fails_a_solver_that_always_gives_up_or_lacks_a_required_claim() {
    let dir = TestDir::new();
    dir.write("lazy.py", python("raise pathlab.GaveUp"));
    dir.write("modest.py", PYTHON_BFS);
    dir.run("plugin check lazy.py --trials 30").exits(1).prints("gave up");
    let json = |ran: Ran| serde_json::from_str::<Value>(&ran.out).unwrap();
    let refused = json(dir.run("plugin check modest.py --require optimal --json").exits(1));
    assert!(
        refused["passed"] == false && refused["checks"][0]["cause"].as_str().unwrap().contains("optimal")
    );
    dir.compile("plugins/c-example/bfs.c", "bfs.so", &[]);
    let passed = json(dir.run("plugin check bfs.so --require optimal --trials 5 --json").exits(0));
    assert!(passed["passed"] == true && passed["checks"][0]["instances"].as_u64() >= Some(5));
}
