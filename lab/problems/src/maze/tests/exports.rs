//! What `convert` writes.

use super::*;
use crate::maze::lattice::{EAST, Lattice, SOUTH};

fn solution(instance: &Instance) -> Vec<u32> {
    instance.board.reference(&instance.queries[0]).map(|(path, _)| path).unwrap_or_default()
}

fn text(file: &str) -> String {
    let instance = read(file);
    String::from_utf8(write(&instance, "txt", &solution(&instance)).bytes).unwrap()
}

#[test]
fn text_shows_each_topology() {
    let square = "
+---+---+---+---+
| S   .         |
+---+   +---+   +
| .   . |###|   |
+   +---+---+   +
| G           G |
+---+---+---+---+
";
    let hex = r"
 ___     ___
/ S \___/ . \
\___  .     /
/    ___/ G \
\___    \___/
    \___/
";
    let weave = "
+---+---+---+---+
|   |   |   |   |
+---+   +   +---+
| .  =S= |G|    |
+   +   +   +---+
| .   . |       |
+---+---+---+---+
(| |: north-south is on top; = =: east-west is on top)
";
    let levels = "
+---+---+   +---+---+
|^S  ^. |   |  v| .v|
+   +---+   +---+   +
|       |   |     G |
+---+---+   +---+---+
(levels from 0 at the left; ^: stairs up; v: stairs down)
";
    for (file, drawing) in [(SQUARE, square), (HEX, hex), (WEAVE, weave), (THREE_D, levels)] {
        assert_eq!(text(file), drawing[1..]);
    }
}

#[test]
fn the_text_of_a_square_maze_reads_back() {
    for mut trial in trials(&[Topology::Square], 600) {
        trial.queries.truncate(1);
        if trial.queries[0].goals == [trial.queries[0].start] {
            continue;
        }
        for path in [Vec::new(), solution(&trial)] {
            let written = write(&trial, "txt", &path);
            assert_eq!(written.warnings, [""; 0]);
            let text = String::from_utf8(written.bytes).unwrap();
            assert_eq!(try_read(&*text).ok().map(|back| back.hash()), Some(trial.hash()), "\n{text}");
        }
    }
}

/// One winding passage from corner to corner, if the height is odd.
fn winding(side: u32) -> Instance {
    let lattice = Lattice { topology: Topology::Square, size: pathlab_core::Size::flat(side, side) };
    let mut maze = Maze::closed(lattice);
    lattice.cells().for_each(|at| maze.open(at, EAST));
    (0..side).for_each(|y| maze.open([if y % 2 == 0 { side - 1 } else { 0 }, y, 0], SOUTH));
    Instance::new(maze, vec![pathlab_core::Query::between(0, side * side - 1)])
}

#[test]
fn the_png_of_a_square_maze_reads_back_as_blocks() {
    for instance in [winding(5), winding(501)] {
        let (side, moves) = (instance.board.size().width, cost(&instance).unwrap());
        let back = read(write(&instance, "png", &solution(&instance)).bytes);
        assert_eq!((back.board.size().width, cost(&back)), (2 * side + 1, Some(2 * moves + 2)));
    }
}

#[test]
fn each_loss_gets_a_warning() {
    let warns = |file, ending, path, loss| {
        write(&read(file), ending, path).warnings.iter().any(|said| said.contains(loss))
    };
    assert!(warns(SQUARE, "txt", &[], "the generator, seed and parameters"));
    assert!(warns(SQUARE, "maze", &[0], "holds no solution"));
    assert!(warns(SQUARE, "map", &[], "no start, goal or solution"));
    assert!(warns(SQUARE, "png", &[], "reads back as blocks"));
    assert!(warns(THREE_D, "graph.json", &[], "only one query"));
    for ending in ["txt", "svg", "png"] {
        assert!(warns(HEX, ending, &[], "cannot be read back"), "{ending}");
    }
    assert_eq!(write(&read(SQUARE), "svg", &[]).warnings.len(), 1, "a drawing needs one warning");
    assert_eq!(write(&read(HEX), "graph.json", &[]).warnings, [""; 0]);
}
