//! The `.maze` format. Its fixtures are frozen: every release must read them as these tests say.

use super::*;

#[test]
fn the_frozen_files_keep_their_meaning_and_their_bytes() {
    let cases: [(&str, &[u8], &str, usize); 4] = [
        (SQUARE, &[2, 14, 10, 12, 6, 9, 128, 5, 3, 10, 10, 9], "0,0 to 3,2 0,2", 4),
        (HEX, &[4, 50, 24, 6, 32, 1], "0,0 to 2,1", 3),
        (WEAVE, &[0, 4, 4, 0, 6, 31, 47, 8, 3, 9, 3, 8], "1,1,1 to 2,1,1", 5),
        (THREE_D, &[22, 24, 3, 8, 32, 36, 2, 9], "0,0,0 to 1,1,1", 3),
    ];
    for (file, cells, query, moves) in cases {
        let instance = read(file);
        assert_eq!(
            (maze(&instance).cells(), &*ends(&instance), cost(&instance)),
            (cells, query, Some(moves))
        );
        assert_eq!(String::from_utf8(write(&instance, "maze", &[]).bytes).unwrap(), file);
    }
    let origin = read(SQUARE).origin.unwrap();
    assert_eq!(
        (&*origin.generator, origin.seed, &*origin.params["mask"]),
        ("backtracker", u64::MAX, "two words.png")
    );
}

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
        ("maze 1", "maze 2", "file:1: the version is \"2\", but this pathlab reads only 1"),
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
