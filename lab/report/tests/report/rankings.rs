//! What rankings say of scores, languages and many queries, and what the terminal and `--only` leave out.

use pathlab_report::{Changes, Options};
use pathlab_results::{AlgorithmRecord, Manifest, Refusal, Row, Status};
use serde_json::json;

use crate::runs::{Run, failed, many_rows, row};

fn record(name: &str) -> AlgorithmRecord {
    AlgorithmRecord { name: name.into(), problem: "puzzle".into(), ..AlgorithmRecord::default() }
}

fn scored(name: &str, instance: usize, score: f64) -> Row {
    let status = if score == 2000.0 { Status::GaveUp } else { Status::Ok };
    let figures = [("turns".into(), score / 10.0), ("best_run_excess_percent".into(), 12.5)].into();
    Row {
        score: Some(score),
        figures,
        detail: None,
        ..failed(row(name, &instance.to_string(), 0), status, "")
    }
}

#[test]
fn rows_with_scores_are_ranked_by_their_mean() {
    // `lost` has the lowest geometric mean, and the best score on three of the four.
    let scores = [
        ("lost", [10.0, 10.0, 10.0, 2000.0]),
        ("good", [100.0, 110.0, 120.0, 130.0]),
        ("poor", [200.0, 220.0, 240.0, 260.0]),
    ];
    let rows =
        scores.map(|(name, scores)| (0..).zip(scores).map(move |(index, score)| scored(name, index, score)));
    let run = Run::of(&Vec::from_iter(rows.into_iter().flatten()));
    let (terminal, ranking) = (run.report().terminal, run.summary()["rankings"][0].take());
    let each = |key| Vec::from_iter(ranking["algorithms"].as_array().unwrap().iter().map(|one| &one[key]));
    assert_eq!(
        json!([each("score"), each("solved"), ranking["ranked_by"]]),
        json!([[115.0, 230.0, 507.5], [4, 4, 3], "score"])
    );
    assert_eq!(ranking["algorithms"][1]["against_pick"]["verdict"], "worse");
    assert_eq!(ranking["algorithms"][0]["figures"]["turns"]["mean"], 11.5);
    assert!(terminal.contains("Pick good (115.0), which has the lowest score."), "{terminal}");
    assert!(
        terminal.contains("Turns") && terminal.contains("12.5%") && !terminal.contains(" ns"),
        "{terminal}"
    );
    assert_eq!(run.charts(), ["puzzle-solvers-ranking"]);
}

#[test]
fn two_builds_in_one_run_are_compared_round_by_round() {
    let judge = |rows: &[Row]| {
        let changes = Changes::between_builds(&Run::of(rows).folder(), Some(5.0)).unwrap();
        (changes.fails_gate(), changes.terminal())
    };
    // The calibration differs, and must play no part.
    let timed = |name: &str, time| Row {
        rounds: Some("r".into()),
        calibration_ns: Some(time),
        ..row(name, "a", time)
    };
    let (fails, terminal) = judge(&[timed("old:bfs", 1000), timed("new:bfs", 1200), timed("bfs", 10)]);
    assert!(
        fails && terminal.contains("bfs takes 20.0% longer") && !terminal.contains("drift"),
        "{terminal}"
    );
    assert!(!judge(&[timed("old:bfs", 1000), timed("new:bfs", 1040)]).0);
    let (fails, terminal) = judge(&[timed("old:bfs", 1000), timed("new:renamed", 1000)]);
    assert!(fails && terminal.contains("bfs is missing from the new build"), "{terminal}");

    let mice = |score| {
        [
            scored("old:m", 0, 100.0),
            scored("old:m", 1, 100.0),
            scored("new:m", 0, 100.0),
            scored("new:m", 1, score),
        ]
    };
    assert_eq!([60.0, 100.0, 140.0].map(|score| judge(&mice(score)).0), [false, false, true]);
    assert!(judge(&mice(140.0)).1.contains("m scores 20.0% worse"));
}

#[test]
fn languages_and_the_start_of_a_process_are_shown() {
    let in_language = |name, language: &str| AlgorithmRecord {
        language: Some(language.into()),
        includes_startup: name == "b",
        ..record(name)
    };
    let manifest = Manifest {
        algorithms: vec![in_language("a", "Python"), in_language("b", "Java")],
        ..Manifest::default()
    };
    let run = Run::of(&[row("a", "one", 1000), row("b", "one", 2000)]).with_manifest(manifest);
    for output in [run.report().terminal, run.read("report.html"), run.read("summary.md")] {
        assert!(
            ["Python", "Java", "2.00 µs ‡", "includes starting a process"]
                .iter()
                .all(|words| output.contains(words))
        );
        assert!(!output.contains("1.00 µs ‡"));
    }
}

#[test]
fn query_time_has_a_ranking_of_its_own() {
    let solver = |name, prepare_ns, query_ns: u64| Row {
        queries: Some(10),
        prepare_ns: Some(prepare_ns),
        p99_query_ns: Some(3 * query_ns),
        slowest_query_ns: Some(7 * query_ns),
        ..row(name, "map", 10 * query_ns)
    };
    let run = Run::of(&[solver("plain", 1000, 10_000), solver("table", 8_000_999, 2000)]);
    let (terminal, ranking) = (run.report().terminal, run.summary()["rankings"][0].take());
    let (by_query, best) = (&ranking["by_query"], &ranking["by_query"]["algorithms"][0]);
    assert_eq!(
        [&ranking["pick"], &by_query["pick"], &best["against_baseline"]["verdict"]],
        ["plain", "table", "faster"]
    );
    assert_eq!(
        (best["break_even_queries"].as_f64(), &by_query["break_even_against"]),
        (Some(1000.0), &json!("plain"))
    );
    let line = terminal.lines().find(|line| line.contains("1  table")).unwrap();
    let cells: Vec<_> = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    assert_eq!(cells[6..], ["faster", "500", "6.00 µs", "14.0 µs", "8.00 ms", "1,000"], "{terminal}");
    assert!(
        terminal.contains("By query time alone, pick table (2.00 µs). 5.00× faster than plain (95%"),
        "{terminal}"
    );
}

#[test]
fn a_solver_with_longer_answers_is_not_called_first() {
    let rough = Row { excess: Some(0.25), ..row("rough", "a", 1000) };
    let algorithms =
        vec![record("rough"), record("mine"), AlgorithmRecord { stock: true, ..record("exact") }];
    let run = Run::of(&[rough, row("exact", "a", 3000), row("mine", "a", 9000)]);
    let terminal = run.with_manifest(Manifest { algorithms, ..Manifest::default() }).report().terminal;
    assert!(terminal.contains("rough gives answers 25.0% longer than the best in puzzle"), "{terminal}");
    assert!(
        terminal.contains("mine is 2nd of 2 with optimal answers")
            && terminal.contains("1  exact")
            && !terminal.contains("1st")
    );
}

#[test]
fn the_terminal_gets_at_most_eighty_lines_unless_all_are_asked_for() {
    let names: Vec<String> = (0..30).map(|number| format!("solver-{number}")).collect();
    let mut rows = many_rows(&names);
    let crash = |number: usize| Row {
        problem: format!("problem-{}", number % 40),
        ..row("broken", &number.to_string(), 0)
    };
    rows.extend((0..200).map(|number| failed(crash(number), Status::Crashed, "signal 11")));
    let algorithms = vec![record("solver-4"), AlgorithmRecord { stock: true, ..record("solver-0") }];
    let run = Run::of(&rows).with_manifest(Manifest { algorithms, ..Manifest::default() });
    let brief = run.report().terminal;
    assert!(brief.lines().count() <= 77, "{brief}");
    for words in
        ["puzzle: flat ", "solver-4 is 4th", "broken crashed on 5", "signal 11", "200 crashes", "--full"]
    {
        assert!(brief.contains(words), "{words}: {brief}");
    }
    assert!(run.report_with(&Options { full: true, ..Options::default() }).terminal.contains("solver-28"));
}

#[test]
fn only_shows_nothing_of_the_others() {
    let mut rows = many_rows(&["alice:bfs", "bob:bfs", "stockbfs"]);
    rows.push(failed(row("bob:bfs", "x", 0), Status::Wrong, "bob's mistake"));
    rows.push(Row { warning: Some("it was slowed by bob:bfs".into()), ..row("alice:bfs", "x", 10) });
    let in_file = |name, file: &str| AlgorithmRecord { file: Some(file.into()), ..record(name) };
    let manifest = Manifest {
        algorithms: vec![in_file("alice:bfs", "alice.py"), in_file("bob:bfs", "bob.py")],
        refused: vec![Refusal { file: "carol.py".into(), cause: "a syntax error".into() }],
        warnings: ["bob.py prints", "stockbfs got no rows", "carol.py is odd", "alice:bfs prints"]
            .map(String::from)
            .into(),
        command: vec!["--plugins".into(), "bob.py".into()],
        scenarios: vec![json!({"solvers": ["bob:bfs"]})],
        ..Manifest::default()
    };
    let run = Run::of(&rows).with_manifest(manifest);
    let out = Some(run.path("out"));
    run.report_with(&Options { out: out.clone(), latex: true, ..Options::default() });
    let written = run.report_with(&Options { only: vec!["alice:bfs".into()], out, ..Options::default() });
    let files = ["out", "out/charts", "out/tables"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(run.path(folder)).unwrap());
    let outputs = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    for output in outputs.chain([written.terminal]) {
        assert!(
            ["bob", "carol", "stockbfs"].iter().all(|name| !output.to_lowercase().contains(name)),
            "{output}"
        );
    }
    assert!(written.faults == 0 && run.read("out/report.html").contains("lice:bfs prints"));
}

#[test]
fn every_warning_is_kept() {
    let warnings =
        (0..300).map(|number| format!("maze{number}.txt: line 1 was skipped as a title")).collect();
    let run = Run::of(&[row("a", "one", 10)]).with_manifest(Manifest { warnings, ..Manifest::default() });
    run.report();
    for name in ["report.html", "summary.md", "summary.json"] {
        assert!(run.read(name).contains("maze299.txt: line 1 was skipped"), "{name}");
    }
}
