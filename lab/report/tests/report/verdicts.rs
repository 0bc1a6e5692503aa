//! What a report and a comparison say.

use pathlab_core::Role;
use pathlab_report::{Changes, Options};
use pathlab_results::{AlgorithmRecord, Exhibit, Invocation, Machine, Manifest, Refusal, Row, Status};

use crate::runs::{PICTURE, Run, failed, many_rows, row, subject};

#[test]
fn the_pick_gives_best_answers_and_the_trade_is_named() {
    let rough = Row { excess: Some(0.25), ..row("rough", "a", 1000) };
    let terminal = Run::of(&[rough, row("exact", "a", 3000), row("slow", "a", 9000)]).report().terminal;
    let advice = "Pick exact (3.00 µs), the fastest with optimal answers. 3.00× faster than slow (95% interval 2.93–3.07×). If answers 25.0% longer will do, rough is 3.00× faster.";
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
    assert!(at("pathlab solve b --solver cheat") < at("alt=\"Its answer").min(at("alt=\"A right answer\"")));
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

#[test]
fn the_reference_is_ranked_but_never_picked() {
    let says = |rows: &[Row]| Run::of(rows).report().terminal;
    let terminal = says(&[row("reference", "a", 1000), row("mine", "a", 3000)]);
    let advice = "Pick mine (3.00 µs). It has no rival here. The lab's own reference solver is 3.00× faster.";
    assert!(terminal.contains(advice) && terminal.contains("1  reference"), "{terminal}");
    assert!(says(&[row("reference", "a", 1000)]).contains("No pick. The lab's own reference solver"));
}

#[test]
fn the_hardest_maze_comes_with_the_command_that_plays_it() {
    let made = |generator: &str, side: u32, seed: u64, forks: f64| Row {
        role: Role::Generator,
        problem: "maze".into(),
        topology: Some("hex".into()),
        size: Some(format!("{side}x{side}")),
        seed: Some(seed),
        params: generator.contains('[').then(|| ("mask".into(), "it's $x".into())).into_iter().collect(),
        texture: [("solution_forks".into(), forks)].into(),
        ..row(generator, &format!("{generator}/{side}/{seed}"), 1000)
    };
    // Only one of them made a large maze, so that is no fair winner.
    let steady = [made("steady", 9, 1, 20.0), made("steady", 9, 2, 22.0), made("steady", 99, 1, 500.0)];
    let run = Run::of(&[&steady[..], &[made("wild[m]", 9, 1, 2.0), made("wild[m]", 9, 2, 30.0)]].concat());
    assert!(!run.report().terminal.contains("hardest"), "only the problem knows what makes an instance hard");
    let terminal =
        run.report_with(&Options { problems: Some(pathlab_problems::ALL), ..Options::default() }).terminal;
    let command = "pathlab generate maze --size 9x9 --generator wild --seed 2 --topology hex \
                   --param \"mask=it's \"'$x' -o hardest.maze && pathlab play --load hardest.maze";
    assert!(terminal.contains(command) && run.read("summary.md").contains(command), "{terminal}");
    for output in [terminal, run.read("report.html")] {
        assert!(output.contains("hardest mazes are from steady: at 9x9, they average 21 forks on the route"));
        assert!(output.contains("with 30, is seed 2 of wild[m]"));
    }
}

#[test]
fn a_users_algorithm_has_a_line_of_its_own() {
    let record = |name: &str, stock| AlgorithmRecord {
        name: name.into(),
        problem: "puzzle".into(),
        stock,
        ..Default::default()
    };
    let algorithms = vec![record("stock", true), record("mine", false)];
    let manifest = Manifest { algorithms, ..Manifest::default() };
    let run = |rows: &[Row]| Run::of(rows).with_manifest(manifest.clone());
    assert!(!run(&[row("mine", "a", 4000)]).report().terminal.contains("mine is"));
    let doubted = Row { warning: Some("it prints".into()), ..row("mine", "a", 10) };
    let terminal = run(&[row("stock", "a", 1000), doubted]).report().terminal;
    assert!(terminal.contains("mine is 1st of 2 in puzzle: solvers, but its times are in doubt."));

    let run = run(&[row("stock", "a", 1000), row("mine", "a", 4000)]);
    for output in [run.report().terminal, run.read("report.html"), run.read("summary.md")] {
        assert!(output.contains("is 2nd of 2 in puzzle: solvers, at 4.00× the time of stock (slower)."));
        assert!(!output.contains("is 1st"));
    }
}

#[test]
fn counters_cover_only_the_instances_on_which_all_have_them() {
    let counted = |name, instance, count| Row {
        counters: [("expanded".into(), count)].into(),
        ..row(name, instance, 1000)
    };
    let slow = Row { counters: [].into(), ..row("slow", "large", 9000) };
    let run = Run::of(&[
        counted("fast", "small", 10),
        counted("fast", "large", 5000),
        counted("slow", "small", 30),
        slow,
    ]);
    run.report();
    let ranked = run.summary()["rankings"][0]["algorithms"].take();
    assert_eq!(
        [0, 1].map(|index| ranked[index]["counters"]["expanded"]["mean"].as_f64()),
        [Some(10.0), Some(30.0)]
    );
}

#[test]
fn releasing_counts_and_a_slow_first_call_is_shown() {
    let late = Row { release_ns: Some(5000), first_ns: Some(9000), ..row("late", "a", 1000) };
    let lazy = Row { first_ns: Some(1_100_000_000), ..row("lazy", "a", 2000) };
    let terminal = Run::of(&[late, lazy]).report().terminal;
    assert!(terminal.contains("Pick lazy (2.00 µs). 3.00× faster than late"), "{terminal}");
    assert!(terminal.contains("1.10 s") && !terminal.contains("9.00 µs"), "{terminal}");
}

#[test]
fn the_terminal_says_when_rows_are_missing() {
    let run = Run::of(&[row("a", "a", 1000)]);
    std::fs::write(run.path("run.json"), r#"{"format": 1, "finished": false}"#).unwrap();
    assert!(run.report().terminal.contains("The run did not finish"));
}

fn changes(old: &Run, new: &Run, gate: Option<f64>) -> Changes {
    Changes::between(&old.folder(), &new.folder(), &[], gate).unwrap()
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
        let rows: Vec<Row> = many_rows(&["a"])
            .into_iter()
            .map(|row| Row { instance_hash: Some(hash.into()), ..row })
            .collect();
        let invocation = Invocation {
            machine: Machine { cpu: cpu.into(), ..Machine::default() },
            ..Invocation::default()
        };
        Run::of(&rows).with_manifest(Manifest { invocations: vec![invocation], ..Manifest::default() })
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
