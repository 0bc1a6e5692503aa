//! What a report and a comparison say.

use pathlab_report::{Changes, Options};
use pathlab_results::{Exhibit, Machine, Manifest, Refusal, Row, Sitting, Status};

use crate::runs::{PICTURE, Run, failed, field, row, subject};

#[test]
fn the_pick_gives_best_answers_and_the_trade_is_named() {
    let rough = Row { excess: Some(0.25), ..row("rough", "a", 1000) };
    let terminal = Run::of(&[rough, row("exact", "a", 3000), row("slow", "a", 9000)]).report().terminal;
    let advice = "Pick exact (3.00 µs). 3.00× faster than slow. If answers 25.0% longer will do, rough is 3.00× faster.";
    assert!(terminal.contains(advice), "{terminal}");
}

#[test]
fn a_wrong_answer_comes_first_with_its_pictures_and_gets_no_number() {
    let wrong = failed(row("cheat", "b", 0), Status::Wrong, "move 3 goes through a wall");
    let run = Run::of(&[row("cheat", "a", 777), wrong, row("honest", "a", 5000), row("honest", "b", 5000)]);
    let run = run.with_exhibits(&[Exhibit::Failure {
        subject: subject("b"),
        algorithm: "cheat".into(),
        cause: "move 3 goes through a wall".into(),
        given: Some(PICTURE.into()),
        right: Some(PICTURE.into()),
        command: "pathlab solve b --solver cheat".into(),
    }]);
    let (written, page) = (run.report(), run.read("report.html"));
    let at = |words: &str| page.find(words).expect(words);
    assert!(at("move 3 goes through a wall") < at("class=\"picks\""));
    assert!(
        at("pathlab solve b --solver cheat")
            < at("alt=\"The answer given\"").min(at("alt=\"A right answer\""))
    );
    assert_eq!(written.faults, 1);
    assert!(!(page + &written.terminal + &run.read("summary.md")).contains("777 ns"));
    assert!(!run.read("summary.json").contains("777"));
}

#[test]
fn a_warning_shows_everywhere_and_costs_the_pick() {
    let suspect = Row { warning: Some("it seems to remember answers".into()), ..row("parrot", "a", 10) };
    let run =
        Run::of(&[suspect, Row { counters: [("expanded".into(), 9)].into(), ..row("honest", "a", 5000) }]);
    let written = run.report();
    for output in [written.terminal, run.read("report.html"), run.read("summary.md"), run.read("results.csv")]
    {
        assert!(output.contains("it seems to remember answers"));
    }
    assert_eq!((written.faults, &run.summary()["rankings"][0]["pick"]), (0, &"honest".into()));
    assert!(run.read("report.html").contains("Expanded †"));
}

#[test]
fn only_and_baseline_choose_what_is_compared() {
    let names = ["fast", "swept[weight=1]", "swept[weight=2]", "plain"];
    let run =
        Run::of(&(1..).zip(names).map(|(place, name)| row(name, "a", 1000 * place)).collect::<Vec<_>>());
    run.report_with(&Options {
        only: vec!["swept".into()],
        baselines: vec!["plain".into()],
        ..Options::default()
    });
    let ranked = run.summary()["rankings"][0]["algorithms"].take();
    assert_eq!(
        ranked.as_array().unwrap().iter().map(|one| &one["algorithm"]).collect::<Vec<_>>(),
        names[1..]
    );
    assert!((ranked[0]["against_baseline"]["ratio"].as_f64().unwrap() - 0.5).abs() < 1e-4);
    assert_eq!(ranked[0]["against_baseline"]["verdict"], "faster");
}

#[test]
fn two_builds_get_a_verdict_of_their_own() {
    let run = Run::of(&[row("new:bfs", "a", 1200), row("old:bfs", "a", 1000), row("other", "a", 10)]);
    assert!(run.report().terminal.contains("new:bfs is 20.0% slower than old:bfs"));
}

fn changes(old: &Run, new: &Run, gate: Option<f64>) -> Changes {
    Changes::between(&old.folder(), &new.folder(), gate).unwrap()
}

#[test]
fn the_gate_fails_on_a_slowdown_past_its_percentage() {
    let (old, new) = (Run::of(&[row("bfs", "a", 1000)]), Run::of(&[row("bfs", "a", 1300)]));
    let fails = [Some(5.0), Some(40.0), None].map(|gate| changes(&old, &new, gate).fails_gate());
    assert_eq!(fails, [true, false, false]);
    assert!(!changes(&new, &old, Some(5.0)).fails_gate());
    assert!(changes(&old, &new, Some(5.0)).terminal().contains("bfs takes 30.0% longer"));
}

#[test]
fn the_gate_fails_on_a_new_failure_but_not_on_an_old_one() {
    let sound = Run::of(&[row("bfs", "a", 1000)]);
    let late = Run::of(&[failed(row("bfs", "a", 0), Status::Timeout, "over 1 s")]);
    let refused = vec![Refusal { file: "libmine.so".into(), cause: "no entry symbol".into() }];
    let unloaded = Run::of(&[]).with_manifest(Manifest { refused, ..Manifest::default() });
    let pairs = [(&sound, &late), (&sound, &unloaded), (&late, &late), (&late, &sound)];
    assert_eq!(pairs.map(|(old, new)| changes(old, new, Some(5.0)).fails_gate()), [true, true, false, false]);
}

#[test]
fn a_comparison_says_when_machines_or_instances_differ() {
    let run = |cpu: &str, hash: &str| {
        let rows: Vec<Row> =
            field(&["a"]).into_iter().map(|row| Row { instance_hash: Some(hash.into()), ..row }).collect();
        let sitting =
            Sitting { machine: Machine { cpu: cpu.into(), ..Machine::default() }, ..Sitting::default() };
        Run::of(&rows).with_manifest(Manifest { sittings: vec![sitting], ..Manifest::default() })
    };
    let says = |new: Run| {
        let terminal = changes(&run("slow", "1"), &new, None).terminal();
        ["different machines", "instances differ"].map(|words| terminal.contains(words))
    };
    assert_eq!(
        [run("slow", "1"), run("fast", "1"), run("slow", "2")].map(says),
        [[false; 2], [true, false], [false, true]]
    );
}
