//! The `.maze` format.

use super::*;

#[test]
fn every_maze_comes_back_whole() {
    let params = [("mask".into(), "X.\n\u{a0}\"é\" ".into()), ("empty".into(), String::new())].into();
    let origin = Some(pathlab_core::Origin { generator: "my own".into(), seed: 7, params });
    for trial in trials(&Topology::ALL, 100) {
        let back = read(write(&Instance { origin: origin.clone(), ..trial.clone() }, "maze", &[]).bytes);
        assert_eq!((maze(&back), &back.queries, &back.origin), (maze(&trial), &trial.queries, &origin));
    }
}

#[test]
fn an_edited_file_reads_the_same() {
    let edited = format!(
        "\u{feff}# A comment\n\n{}",
        HEX.replace("topology hex", "Topology\tHEX").replace("2,1", "2, 1")
    );
    assert_eq!(read(edited.replace('\n', "  \r\n\r\n  ")).hash(), read(HEX).hash());
}

#[test]
fn a_damaged_file_is_refused_at_its_line() {
    let cases = [
        ("maze 1", "maze 2", "file:1: a newer pathlab wrote this, in format 2; this one reads format 1"),
        ("maze 1", "maze one", "file:1: a .maze file begins with \"pathlab maze 1\""),
        ("generator backtracker", "", "file:9: the header gives a seed or a param, but no generator"),
        ("seed ", "x-seed ", "file:9: the header gives a generator, but no seed"),
        ("param start=corner", "seed 2", "file:9: this seed is given twice"),
        ("topology", "topolgy", "file:2: unknown key \"topolgy\"; did you mean \"topology\"?"),
        ("size 4x3", "size 99999x99999", "file:3: 99999x99999 is past the limit"),
        ("size 4x3", "size 16000x16000", "file:11: this row has 9 letters, but a width of 16000 needs 32001"),
        ("size 4x3", "size 4x4", "file:13: the file ends after 3 rows of 4"),
        ("size 4x3", "size 4x2", "file:13: the size is 4x2, but there are more than 2 rows"),
        ("start 0,0", "start 2,1", "file:4: 2,1 is inside a wall"),
        ("goals 3,2 0,2", "", "file:4: this start has no goals"),
        ("|#|", "|=|", "file:12: '=' means nothing in column 6 of a square maze"),
        ("|#|", " #|", "file:12: the east side of 1,1 is open, but leads to an absent cell"),
        ("|_ _ _ _|", "|_   _ _|", "file:13: the south side of 1,2 is open, but leads off the maze"),
    ];
    for (from, to, cause) in cases {
        let refusal = refusal(SQUARE.replacen(from, to, 1));
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}
