use pathlab_core::{
    Board, Cost, Instance, Loaded, Overlay, Place, Problem, Problems, Query, Source, load, recognise,
};

use super::{
    Chart, Task, TreasureProblem, adjacent, file,
    hexagons::beside,
    model::{AIRPORT, flight_minutes, step_minutes},
};
use crate::classic::hunt::smallest_failure;

const TASKS: [Task; 3] = [Task::Value, Task::Time, Task::TimeKnown];
const PROBLEMS: Problems = Problems(&[&TreasureProblem]);

fn read(task: Task, text: &str) -> anyhow::Result<Loaded> {
    file::read(&Source::new("map.txt", text), task)
}

fn instance(task: Task, text: &str) -> Instance {
    read(task, text).unwrap().instances.remove(0)
}

fn answer(task: Task, text: &str) -> String {
    let Instance { board, queries, .. } = instance(task, text);
    board.reference(&queries[0]).unwrap().1.to_string()
}

#[test]
fn neighbours_follow_the_flipped_columns() {
    let lines = adjacent(&Source::new("map.txt", "4\n0 0\n1 0\n2 1\n3 0\n3 3")).unwrap();
    assert_eq!(lines, "(0, 1) (1, 2) \n(0, 2) (1, 1) (2, 2) \n(1, 1) (1, 2) (2, 0) (2, 2) \n\n");
    assert!(adjacent(&Source::new("map.txt", "1\n0 0\n1 1\n3 3")).is_err());
}

#[test]
fn values_are_exact_and_may_be_counted() {
    let instance = instance(Task::Value, "7 1\n2 100 3 -1 0 -1 7");
    let (labels, value) = instance.board.reference(&instance.queries[0]).unwrap();
    assert_eq!(value, Cost::Value("13".into()));
    assert_eq!(Chart::of(&instance).unwrap().value(&labels, true), "19");
    assert_eq!(
        answer(Task::Value, "2 1\n100000000000000000000000 2147483647"),
        format!("2147483647{}", "0".repeat(23))
    );
    assert_eq!(
        answer(Task::Value, &format!("5000 1\n{}", "10 ".repeat(5000))),
        format!("1{}", "0".repeat(5000))
    );
}

#[test]
fn a_step_costs_by_the_tile_that_is_left() {
    assert_eq!(answer(Task::Time, "0 0\n2 0\n3 1\n-31 -32 -999"), "7");
    assert_eq!(answer(Task::Time, "0 0\n11 0\n12 1\n100 0 0 0 0 0 0 0 0 0 0 100"), "36");
    assert_eq!(answer(Task::Time, "0 0\n0 0\n1 1\n-999"), "0");
}

/// The least minutes, by relaxing every move until nothing changes, but for the steps in one direction.
fn relax(chart: &Chart, query: &Query, ignored: Option<[i64; 2]>) -> Option<Cost> {
    const FAR: u64 = u64::MAX / 2;
    let width = chart.size.width;
    let position = |place: Place| [place % width, place / width * 2 + place % width % 2].map(i64::from);
    let (mut minutes, mut before) = (vec![FAR; chart.tiles.len()], Vec::new());
    minutes[query.start as usize] = 0;
    while before != minutes {
        before = minutes.clone();
        for (from, &tile) in (0..).zip(&chart.tiles) {
            let direction = |to| [0, 1].map(|axis| position(to)[axis] - position(from)[axis]);
            let steps = beside(chart.size, from).filter(|&to| Some(direction(to)) != ignored);
            let flights = chart.airports.iter().filter(|_| tile == AIRPORT);
            let flights = flights.map(|&to| (to, flight_minutes(from % width, to % width)));
            for (to, cost) in steps.map(|to| (to, step_minutes(tile))).chain(flights) {
                minutes[to as usize] = minutes[to as usize].min(minutes[from as usize] + cost);
            }
        }
    }
    Some(minutes[query.goals[0] as usize]).filter(|&minutes| minutes < FAR).map(Cost::Whole)
}

#[test]
fn the_reference_agrees_with_relaxing_every_move() {
    let solver = |chart: &Chart, query: &Query| relax(chart, query, None);
    assert_eq!(smallest_failure(&TreasureProblem, Task::Time as usize, solver), None);
}

#[test]
fn trials_expose_a_search_that_ignores_a_direction_and_shrink_to_a_few_tiles() {
    for direction in [[0, -2], [0, 2], [-1, -1], [-1, 1], [1, -1], [1, 1]] {
        let solver = |chart: &Chart, query: &Query| relax(chart, query, Some(direction));
        assert!(smallest_failure(&TreasureProblem, Task::Time as usize, solver).unwrap() <= 25);
    }
}

#[test]
fn the_checker_accepts_the_reference_and_files_round_trip() {
    for (task, index) in TASKS.into_iter().flat_map(|task| (0..200).map(move |index| (task, index))) {
        let mut instance = TreasureProblem.trial(task as usize, index);
        let board = &instance.board;
        for query in &instance.queries {
            let (path, cost) = board.reference(query).unwrap();
            assert_eq!(board.check(query, &path), Ok(cost));
        }
        assert_eq!(TreasureProblem.board(board.flat()).unwrap().flat(), board.flat());
        instance.queries.truncate(1);
        let (_, loaded) =
            load(PROBLEMS, &Source::new("map.txt", file::write(&instance).unwrap()), None).unwrap();
        assert_eq!((loaded.instances[0].hash(), loaded.warnings), (instance.hash(), Vec::new()));
    }
}

#[test]
fn the_checker_names_each_broken_rule() {
    let route = (Task::Time, "0 0\n2 1\n3 2\n100 0 0\n0 0 0");
    let islands = (Task::Value, "4 1\n2 3 -1 5");
    let cases: [(_, &[Place], &str); 8] = [
        (route, &[0, 5], "neither a step"),
        (route, &[0, 4, 5], "neither a step"),
        (route, &[0, 0, 1, 5], "neither a step"),
        (route, &[0, 6, 5], "out of range"),
        (route, &[0, 1], "not the goal"),
        (islands, &[1, 1, 1], "3 labels for 4 tiles"),
        (islands, &[1, 2, 0, 3], "one island, but have two labels"),
        (islands, &[1, 1, 0, 1], "two islands, but have one label"),
    ];
    for ((task, text), path, rule) in cases {
        let Instance { board, queries, .. } = instance(task, text);
        let cause = board.check(&queries[0], path).unwrap_err().cause;
        assert!(cause.contains(rule), "{cause}");
    }
}

#[test]
fn untidy_files_read_like_the_clean_one() {
    let clean = instance(Task::Time, "0 0\n2 1\n3 2\n-752 -7 0\n4 100 0\n").hash();
    for text in [
        "\u{feff}0 0\r\n2 1\r\n3 2\r\n-752-7 0 \r\n4 100 0",
        "0,0,\n\n2,1,\n3\t2\n\n-752, -7, 0\n\n4;100;0\n\n",
        "(0, 0) (2, 1)\n3\n2\n-752 -7\n4 100",
    ] {
        assert_eq!(instance(Task::Time, text).hash(), clean);
    }
}

#[test]
fn empty_lines_are_rows_only_when_the_others_do_not_fill_the_map() {
    let tiles = |text| Chart::of(&instance(Task::Value, text)).unwrap().tiles.clone();
    assert_eq!(tiles("1 2\n\n7\n\n8\n"), [7, 8]);
    assert_eq!(tiles("1 3\n7\n\n8\n\n\n"), [7, 0, 8]);
    assert!(read(Task::Value, "2 2\n7").unwrap().warnings[0].contains("leave out 3 of the 4 tiles"));
}

#[test]
fn the_list_of_airports_overrules_the_rows() {
    let loaded = read(Task::TimeKnown, "0 0\n2 0\n2\n0 0\n0 0\n3 1\n-900 100 4").unwrap();
    let chart = Chart::of(&loaded.instances[0]).unwrap();
    assert_eq!(
        (&chart.tiles[..], &chart.airports[..], chart.steps),
        (&[AIRPORT, 0, 4][..], &[0][..], [5, 5])
    );
    assert!(loaded.warnings[0].contains("0,0 is listed") && loaded.warnings[0].contains("1,0 is 100"));
}

#[test]
fn bad_files_get_their_line_and_cause() {
    for (task, text, error) in [
        (Task::Value, "", "1: the file ends before the map's width"),
        (Task::Value, "0 4", "1: every side"),
        (Task::Value, "999999 999999\n1", "1: 999999x999999 is past the limit"),
        (Task::Value, "2 1\n1 2 3", "2: row 1 has 3 tiles, but the map's width is 2"),
        (Task::Value, "1 1\n1\n2", "3: row 2 is too many"),
        (Task::Value, "1 1\n1.5", "2: row 1 has `1.5`, which is not"),
        (Task::Value, "3 1\n1,,2", "2: row 1 has an empty field"),
        (Task::Value, "1 1\n-1000001", "2: row 1 has `-1000001`, but the limit of depth"),
        (Task::Time, "0 0\n1 0\n1 1\n0", "2: the end 1,0 is off the map"),
        (Task::Time, "0 0\n0 0\n0\n1 1\n0", "3: expected the map's width and height here"),
        (Task::TimeKnown, "0 0\n0 0\n1\n0 1\n1 1\n0", "4: the airport 0,1 is off the map"),
        (Task::TimeKnown, "0 0\n0 0\n99999999999\n", "3: the number of airports is 99999999999"),
    ] {
        let message = read(task, text).err().unwrap().to_string();
        assert!(message.starts_with(&format!("map.txt:{error}")), "{message}");
    }
}

#[test]
fn the_reading_whose_rows_fill_the_map_is_taken_and_doubt_is_told() {
    let kind = |text| {
        recognise(PROBLEMS, &Source::new("map.txt", text), None)
            .map(|found| found.map(|(_, format)| format.kind))
    };
    assert_eq!(kind("2 3\n1 1\n9 9\n1 1").unwrap(), Some("treasure-value"));
    assert_eq!(kind("0 0\n0 0\n0\n900 9\n0").unwrap(), Some("treasure-time-known"));
    assert_eq!(kind("0 0\n0 0\n1 1\n5 5").unwrap(), Some("treasure-time"));
    assert_eq!(kind("0 1 0\n0 1 0").unwrap(), None);
    assert_eq!(kind("\n(0, 1) \n(0, 0) (0, 2) \n").unwrap(), None);
    assert!(kind("3 3\n1 1\n9 9\n1 1").unwrap_err().to_string().contains("--as"));
}

#[test]
fn shrinking_ends_at_one_tile_and_wild_answers_can_be_shown() {
    for (task, index) in TASKS.into_iter().flat_map(|task| (10..30).map(move |index| (task, index))) {
        let instance = TreasureProblem.trial(task as usize, index);
        let (mut board, mut query): (Box<dyn Board>, _) =
            (Box::new(Chart::of(&instance).unwrap().clone()), instance.queries[0].clone());
        let wild = [0, u32::MAX, 0, 0];
        assert!(board.sketch(&query, &wild).lines().count() > board.size().height as usize);
        board.draw(&Overlay { query: Some(&query), path: &wild, fault: Some(1) }).unwrap();
        while let Some(simpler) = { board.simpler(&query).next() } {
            (board, query) = simpler;
        }
        assert_eq!(board.size().cells(), 1);
    }
}
