use pathlab_core::{Board, Cost, Fit, Instance, Overlay, Place, Problem, Query, Size, Source};
use pathlab_sdk::Rng;

use super::{
    ShipProblem, file,
    model::{Deck, FLOODED, LIFEBOATS, OPEN},
    reference, trials, write_escape,
};
use crate::classic::hunt::smallest_failure;

const TWO_SHIPS: &str = "2\n4\n3\n2\nOO#F\nOOOY\n1\n1\n1\nOY\n";

fn read(text: &str) -> anyhow::Result<Vec<Instance>> {
    Ok(file::read(&Source::new("ships.txt", text))?.instances)
}

fn hashes(instances: &[Instance]) -> Vec<String> {
    instances.iter().map(Instance::hash).collect()
}

/// Tries every walk, with a whole deck of water and a count of boats that change after each move.
fn simulate(deck: &Deck, walk: &mut Vec<Place>, best: &mut Option<Vec<Place>>) {
    let here = walk[walk.len() - 1];
    if deck.boats == 0 || best.as_ref().is_some_and(|best| best.len() <= walk.len()) {
        return;
    }
    if here == LIFEBOATS {
        *best = Some(walk.clone());
        return;
    }
    let mut after = deck.clone();
    let moves = walk.len() as u32 - 1;
    if moves > 0 && moves.is_multiple_of(2) {
        after.boats -= 1;
    }
    if moves > 0 && moves.is_multiple_of(deck.period) {
        for place in (0..deck.sections.len() as Place).filter(|&place| deck.is_open(place)) {
            if deck.sides(place).into_iter().flatten().any(|side| deck.sections[side as usize] == FLOODED) {
                after.sections[place as usize] = FLOODED;
            }
        }
    }
    for next in deck.sides(here).into_iter().flatten() {
        if after.sections[here as usize] == OPEN && after.is_open(next) && !walk.contains(&next) {
            walk.push(next);
            simulate(&after, walk, best);
            walk.pop();
        }
    }
}

#[test]
fn the_reference_finds_the_same_escape_as_a_simulation_of_every_walk() {
    let mut rng = Rng::new(1);
    let small =
        std::iter::repeat_with(|| trials::random(&mut rng)).filter(|(deck, _)| deck.sections.len() <= 20);
    let mut escapes = 0;
    for (deck, start) in small.take(2000) {
        let mut best = None;
        simulate(&deck, &mut vec![start], &mut best);
        assert_eq!(reference::escape(&deck, start), best, "{deck:?} from {start}");
        escapes += usize::from(best.is_some());
    }
    assert!((600..1700).contains(&escapes), "{escapes} escapes are too one-sided a test");
}

#[test]
fn the_checker_accepts_the_reference_and_files_round_trip() {
    let instances: Vec<Instance> = (0..500).map(|index| ShipProblem.trial(0, index)).collect();
    for Instance { board, queries, .. } in &instances {
        if let Some((path, cost)) = board.reference(&queries[0]) {
            assert_eq!(board.check(&queries[0], &path), Ok(cost));
        }
        assert_eq!(ShipProblem.board(board.flat()).unwrap().flat(), board.flat());
    }
    let text = String::from_utf8(file::write(&instances).unwrap()).unwrap();
    assert_eq!(hashes(&read(&text).unwrap()), hashes(&instances));
}

#[test]
fn the_checker_names_each_broken_rule() {
    let cases: [(&str, &[Place], &str); 12] = [
        ("9 9 1\nOOY", &[], "is empty"),
        ("9 9 1\nOOY", &[2, 7, 0], "out of range"),
        ("9 9 1\nOOY", &[1, 0], "starts at 1,0"),
        ("9 9 1\nOOY", &[2, 1], "ends at 1,0"),
        ("9 9 1\nOOY", &[2, 0], "not one step"),
        ("9 9 2\nOO\nYO", &[2, 1, 0], "not one step"),
        ("9 9 1\nOOY", &[2, 1, 2, 1, 0], "second time"),
        ("9 9 1\nO#Y", &[2, 1, 0], "bulkhead"),
        ("9 1 2\nOOY\nF##", &[2, 1, 0], "already flooded"),
        ("9 1 2\nOOY\n#F#", &[2, 1, 0], "floods just after"),
        ("1 9 1\nOOOY", &[3, 2, 1, 0], "too late"),
        ("0 9 1\nY", &[0], "no boats"),
    ];
    for (ship, path, rule) in cases {
        let Instance { board, queries, .. } = &read(&format!("1 {ship}")).unwrap()[0];
        let cause = board.check(&queries[0], path).unwrap_err().cause;
        assert!(cause.contains(rule), "{cause}");
    }
    let Instance { board, queries, .. } = &read("1 1 2 2\nOOY\nF##").unwrap()[0];
    assert_eq!(board.check(&queries[0], &[2, 1, 0]), Ok(Cost::Whole(2)));
}

#[test]
fn untidy_files_read_like_the_clean_one() {
    for text in [
        format!("\u{feff}{}", TWO_SHIPS.replace('\n', "\r\n")),
        TWO_SHIPS.to_lowercase().replace('\n', "  \n\n"),
        "2\n4,3,2\nO O # F\nO,O,O,Y\n1\t1\t1\nO\tY".to_owned(),
    ] {
        assert_eq!(file::fit(&Source::new("ships.txt", text.clone())), Fit::Exact);
        assert_eq!(hashes(&read(&text).unwrap()), hashes(&read(TWO_SHIPS).unwrap()));
    }
}

#[test]
fn bad_files_get_their_line_and_cause() {
    for (text, error) in [
        ("", "1: the file ends before the number of ships"),
        ("1\n1\n1\n1\nOO", "5: ship 1 has no Y"),
        ("1\n1\n1\n2\nOY\nYO", "6: row 2 of ship 1 has a second Y; the first is on line 5"),
        ("1\n1\n1\n2\nOY\nO", "6: row 2 of ship 1 has 1 section, but row 1 has 2"),
        ("2\n1\n1\n1\nY\n", "5: the file promises 2 ships, but ends after 1"),
        ("1\n1\n1\n2\nY\n", "5: ship 1 promises 2 rows, but the file ends after 1"),
        ("1\n1\n1\n1\nYQ", "5: row 1 of ship 1 has the unknown letter `Q`"),
        ("1\n1\n0\n1\nY", "3: the flood period of ship 1 must be at least 1"),
        ("1\n-1\n1\n1\nY", "2: the number of lifeboats of ship 1 must be at least 0"),
        ("99999999999\n", "1: the file promises more ships than the limit"),
        ("1\n1\n1\n99999999999\nY", "4: ship 1 promises more rows than the limit"),
        ("1\n1\n1\n200000000\nOY", "5: ship 1: 2x200000000 is past the limit"),
    ] {
        let message = read(text).err().unwrap().to_string();
        assert!(message.starts_with(&format!("ships.txt:{error}")), "{message}");
    }
    assert_eq!(file::read(&Source::new("ships.txt", "1 1 1 1\nY\nO")).unwrap().warnings.len(), 1);
}

#[test]
fn columns_widen_past_999_moves() {
    for (moves, opening) in [(999, "999998"), (1000, " 1000  999")] {
        let (mut out, path) = (Vec::new(), (0..=moves).rev().collect::<Vec<Place>>());
        write_escape(&mut out, 1, Size::flat(moves + 1, 1), Some(&path)).unwrap();
        assert!(out.starts_with(format!("Sinking Ship #1\n{opening}").as_bytes()));
    }
}

#[test]
fn shrinking_ends_at_a_tiny_deck_and_wild_paths_can_be_shown() {
    for seed in 0..40 {
        let (deck, start) = trials::random(&mut Rng::new(seed));
        let (mut board, mut query): (Box<dyn Board>, _) = (Box::new(deck), Query::between(start, LIFEBOATS));
        let wild = [start, u32::MAX, 0, 0];
        assert!(board.sketch(&query, &wild).contains('Y'));
        board.draw(&Overlay { query: Some(&query), path: &wild, fault: Some(1) }).unwrap();
        while let Some(simpler) = { board.simpler(&query).next() } {
            (board, query) = simpler;
        }
        assert_eq!(board.size().cells(), 1);
    }
}

/// Whether a move comes before the water, given the two times and the section that is entered.
type Rule = fn(u64, u64, &Deck, Place) -> bool;

/// The fewest moves, by a search with a rule of its own.
fn moves_by_rule(deck: &Deck, start: Place, in_time: Rule) -> Option<Cost> {
    let floods: Vec<_> = deck.flood_times().collect();
    let (mut seen, mut front) = (vec![start], vec![start]);
    for moves in (0..=deck.last_move()).take(deck.sections.len() * usize::from(deck.boats > 0)) {
        if front.contains(&LIFEBOATS) {
            return Some(Cost::Whole(moves));
        }
        for next in std::mem::take(&mut front).into_iter().flat_map(|place| deck.sides(place)).flatten() {
            let is_dry = floods[next as usize].is_none_or(|floods| in_time(moves + 1, floods, deck, next));
            if deck.is_open(next) && is_dry && !seen.contains(&next) {
                seen.push(next);
                front.push(next);
            }
        }
    }
    None
}

#[test]
fn trials_expose_a_flood_that_is_off_by_one_and_shrink_to_a_few_sections() {
    let hunt =
        |in_time| smallest_failure(&ShipProblem, 0, |deck, query| moves_by_rule(deck, query.start, in_time));
    assert_eq!(hunt(|time, floods, _, place| time < floods + u64::from(place == LIFEBOATS)), None);
    let mistakes: [Rule; 5] = [
        |time, floods, _, _| time <= floods,
        |time, floods, _, _| time < floods,
        |time, floods, _, place| time + u64::from(place != LIFEBOATS) < floods,
        |time, floods, deck, _| time < floods + u64::from(deck.period),
        |time, floods, deck, _| time + u64::from(deck.period) <= floods,
    ];
    for mistake in mistakes {
        assert!(hunt(mistake).unwrap() <= 25);
    }
}
