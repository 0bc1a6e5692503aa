//! What scripts rely on is still there: the exit codes, JSON fields and names of each release. Additions pass.

use std::{collections::BTreeSet, fs};

use serde_json::{Deserializer, Value};

use crate::support::{Ran, TestDir, project};

/// The file of this name from each release that has one.
fn promised(name: &str) -> Vec<String> {
    let read = |release| fs::read_to_string(project("lab/cli/tests/fixtures").join(release).join(name));
    let later = ["promised-2"].into_iter().flat_map(read);
    [read("promised").unwrap()].into_iter().chain(later).collect()
}

/// Each leaf's path and type, such as `.path[][] number`.
fn fields(path: &str, value: &Value) -> Vec<String> {
    let kind = match value {
        Value::Object(members) => {
            return members.iter().flat_map(|(key, value)| fields(&format!("{path}.{key}"), value)).collect();
        }
        Value::Array(items) => {
            return items.iter().flat_map(|item| fields(&format!("{path}[]"), item)).collect();
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    vec![format!("{path} {kind}")]
}

#[test]
fn each_command_exits_as_it_did_and_prints_every_field() {
    let (dir, promised) = (TestDir::with_fixtures("stored-2"), promised("fields.txt"));
    dir.compile("plugins/testing/faults.c", "faults.so", &[]);
    dir.write("junk.so", "no library");
    dir.write("sealed.txt", "#####\n#S#E#\n#####\n");
    for block in promised.iter().flat_map(|text| text.split("\n\n")) {
        let mut lines = block.lines();
        let heading = lines.next().unwrap();
        let ran = match heading.split_once(' ').unwrap() {
            ("read", file) => Ran { code: 0, out: dir.read(file), err: String::new() },
            (_, arguments) => dir.run(arguments),
        };
        let values = Deserializer::from_str(&ran.out).into_iter().map_while(Result::ok);
        let mut kept: BTreeSet<_> = values.flat_map(|value| fields("", &value)).collect();
        kept.insert(format!("exit {}", ran.code));
        let lost: Vec<_> = lines.filter(|line| !kept.contains(*line)).collect();
        assert!(
            lost.is_empty(),
            "`{heading}` has lost {lost:?}
{}",
            ran.err
        );
    }
}

#[test]
fn each_name_is_still_known() {
    let dir = TestDir::new();
    dir.write("empty", "");
    let listed: Vec<Value> = serde_json::from_str(&dir.run("plugin list --json").exits(0).out).unwrap();
    for line in promised("names.txt").iter().flat_map(|text| text.lines()) {
        let (heading, names) = line.split_once(": ").unwrap();
        let is_known = |name: &str| match heading.split_once(' ') {
            Some((problem, "parameter")) => {
                listed.iter().filter(|entry| entry["problem"] == problem).any(|entry| {
                    let named =
                        |param: &Value| format!("{}.{}", entry["name"], param["name"]).replace('"', "");
                    entry["params"].as_array().unwrap().iter().any(|param| named(param) == name)
                })
            }
            Some((problem, role)) => listed
                .iter()
                .any(|entry| entry["problem"] == problem && entry["role"] == role && entry["name"] == name),
            None if heading == "scenario" => dir.run(&format!("run {name} --dry-run")).code == 0,
            None => !dir.run(&format!("analyze empty --as {name}")).err.contains("unknown kind"),
        };
        assert!(!is_known("no-such-name"), "any {heading} passes");
        names.split(' ').for_each(|name| assert!(is_known(name), "the {heading} {name} has gone"));
    }
}
