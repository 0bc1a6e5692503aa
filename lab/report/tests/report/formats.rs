//! Format 1 of each file that scripts read is frozen: fields may be added, but none may go or change.

use std::{fs, path::PathBuf};

use pathlab_report::{Changes, Options};
use pathlab_results::RunFolder;
use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    PathBuf::from("tests/fixtures").join(name)
}

fn assert_holds(now: &Value, frozen: &Value, place: &str) {
    match frozen {
        // These are words for people, and lists that may grow.
        _ if ["warnings", "charts"].iter().any(|key| place.ends_with(key)) => {
            assert!(now.is_array(), "{place}")
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                assert_holds(
                    now.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone")),
                    field,
                    &format!("{place}.{key}"),
                );
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&now[index], item, place));
        }
        // The method behind an interval may improve.
        Value::Number(number) => {
            let (now, frozen) = (now.as_f64().expect(place), number.as_f64().unwrap());
            assert!((now - frozen).abs() <= 0.05 * frozen.abs(), "{place}: {now}, not {frozen}");
        }
        _ => assert_eq!(now, frozen, "{place}"),
    }
}

#[test]
fn format_1_still_holds() {
    let [old, new] = ["old", "new"].map(|name| RunFolder::open(&fixture(name)).unwrap());
    let out = tempfile::tempdir().unwrap();
    pathlab_report::write(&new, &Options { out: Some(out.path().into()), ..Options::default() }).unwrap();
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();
    let comparison = Changes::between(&old, &new, Some(5.0)).unwrap().json().unwrap();

    for (now, name) in
        [(read(out.path().join("summary.json")), "summary-1.json"), (comparison, "compare-1.json")]
    {
        let [now, frozen] = [now, read(fixture(name))].map(|text| serde_json::from_str(&text).unwrap());
        assert_holds(&now, &frozen, name);
    }
    let (now, frozen) = (read(out.path().join("results.csv")), read(fixture("results-1.csv")));
    assert_eq!(now.lines().count(), frozen.lines().count());
    now.lines().zip(frozen.lines()).for_each(|(now, frozen)| assert!(now.starts_with(frozen), "{now}"));
}
