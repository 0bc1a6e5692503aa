//! Block text, posts and the micromouse formats.

use pathlab_sdk::Rng;

use pathlab_core::Problem;

use super::*;

const BLOCKS: &str = "# ###\n#   #\n### #\n#   #\n# ###\n";
const POSTS: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+\n";
const NUMBERS: &str = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n";

#[test]
fn block_text_reads_the_same_in_every_alphabet() {
    let plain = read(BLOCKS);
    assert_eq!((&*ends(&plain), cost(&plain)), ("1,0 to 1,4", Some(8)));
    for (wall, floor) in [
        ("*", " "),
        ("X", "."),
        ("x", " "),
        ("█", " "),
        ("1", "0"),
        ("1", " "),
        ("1,", "0,"),
        ("1 ", "0 "),
        ("1, ", "0, "),
    ] {
        let text = BLOCKS.replace(' ', floor).replace('#', wall);
        for text in [format!("\u{feff}{}", text.replace('\n', "\r\n")), format!("\n{text}\n\n"), text] {
            assert_eq!(read(&*text).hash(), plain.hash(), "{text}");
        }
    }
}

#[test]
fn a_table_from_a_spreadsheet_or_a_program_is_block_text() {
    let plain = read("1011\n1001\n1101").hash();
    for text in [
        "1,,1,1\n1,,,1\n1,1,,1\n",
        ",,,,,\n,1,0,1,1,\n,1,0,0,1,\n,1,1,0,1,\n",
        "1.0;0.0;1.0;1.0\n1.0;0.0;0.0;1.0\n1.0;1.0;0.0;1.0\n",
        "1.0e+00 0.0e+00 1.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 0.0e+00 1.0e+00\n",
        "[[1, 0, 1, 1],\n [1, 0, 0, 1],\n [1, 1, 0, 1]]\n",
        "[[1 0 1 1]\n [1 0 0 1]\n [1 1 0 1]]\n",
    ] {
        assert_eq!(read(text).hash(), plain, "{text}");
    }
    assert_eq!(read("S,,\n,,\n,,G\n,1,\n").hash(), read("S..\n...\n..G\n.#.").hash());
    assert!(
        refusal("1,0,1,1\n1,0,0,1\n1,NA,0,1\n1,1,0,1").starts_with("file:3: \"NA\" at 1,2 is not a wall")
    );
}

#[test]
fn trimming_trailing_spaces_changes_nothing() {
    for text in ["#####\n    #\n### #\n#    \n#####\n", " # B\n #  \n    \nA#  \n", "S#  #\n     \n##G  \n"] {
        let trimmed: String = text.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
        assert_eq!(read(trimmed).hash(), read(text).hash(), "{text}");
        assert!(cost(&read(text)).is_some());
    }
}

#[test]
fn spaces_that_widen_a_maze_get_a_warning() {
    let warnings = |text| pathlab_core::load(crate::ALL, &Source::new("file", text)).unwrap().1.warnings;
    assert_eq!(
        warnings("S#G \n    \n"),
        ["file: spaces at the ends of rows count as floor, which makes the maze 4x2"]
    );
    assert_eq!([warnings("S#G\n   \n"), warnings("#### \n#SG# \n####  \n")], [[""; 0]; 2]);
}

#[test]
fn marks_or_gaps_give_the_start_and_the_goals() {
    let cases = [
        ("A#.\n..B", "0,0 to 2,1"),
        ("g#E\n.s.", "1,1 to 0,0 2,0"),
        ("#####\n#S  #\n### #", "1,1 to 3,2"),
        ("# ###\n#  G#\n#####", "1,0 to 3,1"),
        // A run of open cells is one gap, even round a corner.
        ("  ###\n    #\n##  #", "0,0 to 2,2 3,2"),
        // Of more than two gaps, those of the top and the bottom.
        ("# ###\n#    \n# ###\n#    \n### #", "1,0 to 3,4"),
    ];
    for (text, query) in cases {
        assert_eq!(ends(&read(text)), query, "{text}");
    }
    for text in ["###\n# #\n###", "# # #\n#   #\n# ###", "###\n#S#\n###"] {
        assert!(read(text).no_query_cause.unwrap().ends_with("--from and --to"), "{text}");
    }
}

#[test]
fn posts_of_every_pitch_read_the_same() {
    let plain = read(POSTS);
    assert_eq!((&*ends(&plain), cost(&plain)), ("0,0 to 0,1", Some(3)));
    let wide = "+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+\n";
    for text in [wide.to_owned(), wide.replace('+', "o"), format!("A title\n\n{wide}"), wide.to_lowercase()] {
        assert_eq!(read(&*text).hash(), plain.hash(), "{text}");
    }
}

#[test]
fn unmarked_posts_use_their_gaps_and_then_the_micromouse_default() {
    let unmarked = POSTS.replace(['S', 'G'], " ");
    assert_eq!(ends(&read(&*unmarked)), "0,1 to 1,0 1,1");
    assert_eq!(ends(&read("+--+--+\n   |  |\n+  +  +\n|\n+--+--+")), "0,0 to 1,1");
}

#[test]
fn micromouse_files_count_from_the_bottom() {
    let numbers = read(NUMBERS);
    assert_eq!((maze(&numbers).cells(), &*ends(&numbers)), (&[6, 12, 4, 1, 3, 9][..], "0,1 to 1,0 1,1"));

    // One corridor: up the west side, and east along row 7.
    let mut binary = [15; 256];
    for (from, side, to) in (0..7).map(|y| (y, 1, y + 1)).chain((0..7).map(|x| (16 * x + 7, 2, 16 * x + 23)))
    {
        binary[from] &= !side;
        binary[to] &= !(side << 2);
    }
    assert_eq!((&*ends(&read(binary)), cost(&read(binary))), ("0,15 to 7,7 8,7 7,8 8,8", Some(14)));
    binary[7] |= 2;
    let (_, loaded) = pathlab_core::load(crate::ALL, &Source::new("file", binary)).unwrap();
    assert_eq!(loaded.warnings, ["file: neighbouring cells disagree about 1 wall; each is read as a wall"]);
    assert_eq!(cost(&loaded.instances[0]), None);
}

#[test]
fn a_damaged_file_is_refused_at_its_line() {
    let cases = [
        (BLOCKS.replace("### #", "###?#"), "file:3: '?' at 3,2 is not a wall"),
        ("S##\n.S.\n##G".to_owned(), "file:2: 1,1 is a second start"),
        (POSTS.replace("G ", "G?"), "file:4: '?' at 0,1 is not a wall"),
        (POSTS.replace("+  +  +", "+  +"), "file:3: this line of posts is shorter than the top line"),
        (POSTS[..44].to_owned(), "file:4: there is no line of posts below this one"),
        (NUMBERS.replace("1 0 0 0", "1 0 0 2"), "file:3: a line must be x y N E S W"),
        (NUMBERS.replace("1 0 0 0", "0 0 0 0"), "file:3: the cell 0 0 is listed twice"),
        (NUMBERS.replace("2 1 1 1", "9999 9999 1 1"), "file:6: the cells span 10000x10000, but only 6"),
        ("\u{1}".repeat(255), "file: a binary .maz has 256 bytes, not 255"),
    ];
    for (text, cause) in cases {
        let refusal = refusal(text);
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn no_mangling_makes_a_reader_panic_or_give_an_illegal_maze() {
    let (mut rng, letters) = (Rng::new(1), "#+-|_ \n\tSG01,9o█=^/".chars().collect::<Vec<_>>());
    let mut mazes = 0;
    for file in [BLOCKS, POSTS, NUMBERS, SQUARE, HEX, WEAVE, THREE_D].repeat(300) {
        let mut text: Vec<char> = file.chars().collect();
        for _ in 0..1 + rng.below(3) {
            let at = rng.below(text.len());
            let (gone, added) = (at..text.len().min(at + rng.below(3)), letters[rng.below(letters.len())]);
            text.splice(gone, std::iter::repeat_n(added, rng.below(3)));
        }
        let source = Source::new("file", String::from_iter(text));
        for loaded in MAZE.formats().iter().filter_map(|format| (format.read)(&source).ok()) {
            let (maze, queries) = (maze(&loaded.instances[0]), &loaded.instances[0].queries);
            assert!(Maze::new(maze.lattice(), maze.cells().to_vec()).is_ok());
            assert!(
                queries
                    .iter()
                    .flat_map(|query| query.goals.iter().chain([&query.start]))
                    .all(|&end| maze.is_place(end))
            );
            mazes += 1;
        }
    }
    assert!(mazes > 100);
}
