//! The classic input and output.

use pathlab_core::{Fit, Size};

use super::*;
use crate::ship::write_escape;

const TWO_SHIPS: &str = "2\n4\n3\n2\nOO#F\nOOOY\n1\n1\n1\nOY\n";

fn hashes(instances: &[Instance]) -> Vec<String> {
    instances.iter().map(Instance::hash).collect()
}

#[test]
fn untidy_files_read_like_the_clean_one() {
    for text in [
        format!("\u{feff}{}", TWO_SHIPS.replace('\n', "\r\n")),
        TWO_SHIPS.to_lowercase().replace('\n', "  \n\n"),
        "2\n4,3,2\nO O # F\nO,O,O,Y\n1\t1\t1\nO\tY".to_owned(),
    ] {
        assert_eq!(input::fit(&Source::new("ships.txt", text.clone())), Fit::Exact);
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
        ("1\n1\n1\n1\nYQ", "5: row 1 of ship 1 has the unknown letter \"Q\""),
        ("1\n1\n0\n1\nY", "3: the flood period of ship 1 must be at least 1"),
        ("1\n-1\n1\n1\nY", "2: the number of lifeboats of ship 1 must be at least 0"),
        ("99999999999\n", "1: the file promises more ships than the limit"),
        ("1\n1\n1\n99999999999\nY", "4: ship 1 promises more rows than the limit"),
        ("1\n1\n1\n200000000\nOY", "5: ship 1: 2x200000000 is past the limit"),
    ] {
        let message = read(text).err().unwrap().to_string();
        assert!(message.starts_with(&format!("ships.txt:{error}")), "{message}");
    }
    assert_eq!(input::read(&Source::new("ships.txt", "1 1 1 1\nY\nO")).unwrap().warnings.len(), 1);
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
fn several_ships_are_written_as_they_were_read() {
    assert_eq!(input::write(&read(TWO_SHIPS).unwrap()).unwrap(), TWO_SHIPS.as_bytes());
}
