//! Where a text has two readings, or something is assumed, the reader says so.

use super::*;

const MAZE_TEXT: &str = "#######\n#S  # #\n### # #\n#G    #\n#######\n";

#[track_caller]
fn assert_warns(text: &str, expected: &str) {
    let warnings = load_with(text, &[]).unwrap().all_warnings(&Source::new("file", ""));
    assert!(warnings.iter().any(|warning| warning.contains(expected)), "{warnings:?}");
}

#[test]
fn what_is_assumed_or_dropped_is_told() {
    assert_warns(&MAZE_TEXT.replace("### # #", ""), "file:3: blank lines inside the grid are skipped");
    assert_warns("S #\n\n# G\n", "file:2: a blank line inside the grid is read as a row");
    assert_warns("1,0,1,1\n1,0,0,1\n1,1,0\n", "file:3: this row has 3 cells, but the longest has 4");
    assert_warns(&MAZE_TEXT.replace("G ", "G*"), "both '#' and '*' are read as wall");
    assert_warns(&MAZE_TEXT.replace("G ", "BE"), "both 'B' and 'E' are read as goal");
    assert_warns(
        &MAZE_TEXT.replace('#', "##").replace(' ', "  ").replace('S', "S ").replace('G', "G "),
        "two characters wide",
    );
    assert_warns("┌─┬─┐\n\n│ ╵ │\n└───┘\n", "file:2: blank lines");
    assert_warns("  S #\n  # G\n", "all rows begin with 2 spaces");
    assert_warns("1,,1,\n,,1,\n1,,,\n", "file:1: the empty columns on the right are skipped");
    let unmarked = MAZE_TEXT.replace(['S', 'G'], " ");
    assert_warns(&format!("EGG\n{unmarked}"), "file:1: a letter outside the outer wall");
    assert_warns(&format!("{unmarked}A\n"), "file:6: a letter outside the outer wall");
    assert_warns("## ##\n# S #\n#####\n", "it marks no goal");
    assert_warns("+--+--+\n|     |\n+--+--+\n", "micromouse contest; --from and --to");
    assert_warns("Title\n+--+--+\n|S   G|\n+--+--+\n", "file:1: skipped \"Title\"");
    assert_warns(" _ _\n|S  |\n|_ G|\n", "file:2: 'S' hides whether 0,0 has a wall below it");
    assert_warns(&format!("{}\n{}\n", "#.".repeat(20), ".#".repeat(20)).repeat(4), "160 separate pieces");
}

#[test]
fn a_row_with_a_bad_cell_is_an_error_and_not_a_title() {
    for (text, line) in
        [("?,0,1,1\n1,0,0,1\n1,1,0,1\n1,1,0,1", 1), ("1,0,1,1\n1,0,0,1\n1,1,0,1\n1,1,0,NA", 4)]
    {
        assert!(refusal(text).starts_with(&format!("file:{line}: ")), "{text}");
    }
    assert!(refusal(MAZE_TEXT.replacen('#', "?", 1)).starts_with("file:1: '?' at 0,0"));
    assert!(refusal("[[1,0,1],\n [1,0]]").starts_with("file:2: row 2 has 2 cells"));
    assert!(refusal("[1,0,1,1]").contains("not a list of rows"));
    assert!(refusal("<?xml?>\n<svg></svg>").contains("does not read SVG"));
    assert!(
        refusal("Some prose, which is by no means a maze.\nIt goes on for two lines.")
            .contains("not a kind of file")
    );
}

#[test]
fn zeros_and_ones_below_a_size_may_be_a_maze_or_a_treasure_map() {
    let walled = "5 4\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 0 1\n";
    assert_warns(walled, "read as blocks, but could also be read with --as treasure-value");
    assert_warns("5 4\n0 0 1 1 0\n1 0 0 0 1\n0 1 1 0 0\n1 0 1 0 0\n", "--as blocks");
    assert_warns(&walled.replacen(" 0 ", " 2 ", 1), "--as blocks");
    assert_eq!(load_with(walled, &[("as", "treasure-value")]).unwrap().warnings, [""; 0]);
    let mostly_left_out = "0 0\n9999 4\n0\n10000 10\n".to_owned() + &"0\n".repeat(10);
    assert_eq!(load_with(mostly_left_out, &[]).unwrap().kind, "treasure-time-known");
    assert_eq!(load_with(format!("7 5\n1 1\n{MAZE_TEXT}"), &[]).unwrap().kind, "blocks");
}

#[test]
fn no_path_goes_round_by_the_margin() {
    let text = "   S\n### ###\n#     #\n# #####\n# #    G\n#   ###\n#######\n";
    assert_eq!(cost(&read(text)), Some(14));
    assert_warns(text, "outside the outer wall");
}

#[test]
fn the_legend_comes_before_the_usual_meanings_and_is_not_inverted() {
    let loaded =
        load_with("0000\n0210\n0930\n0000", &[("invert", "true"), ("legend", "2=start,3=goal,9=wall")])
            .unwrap();
    assert_eq!(
        (&*ends(&loaded.instances[0]), maze(&loaded.instances[0]).places().count()),
        ("1,1 to 2,2", 3)
    );
    let posts = load_with("+--+--+\n|P   F|\n+--+--+\n", &[("legend", "P=start,F=goal")]).unwrap();
    assert_eq!(ends(&posts.instances[0]), "0,0 to 1,0");
    assert!(load_with(SQUARE, &[("invert", "true")]).unwrap().warnings[0].contains("no effect"));
    let spaced = "# # # #\n#   # #\n#     #\n# # # #";
    assert_eq!(load_with(spaced, &[("legend", "space=floor")]).unwrap().instances[0].board.size().width, 7);
}
