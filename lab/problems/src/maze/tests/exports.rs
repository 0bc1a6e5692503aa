//! What `convert` writes.

use pathlab_core::Board;
use serde_json::{Value, json};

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

#[test]
fn a_graph_lists_each_place_and_passage_once() {
    let instance = read(WEAVE);
    let graph: Value =
        serde_json::from_slice(&write(&instance, "graph.json", &solution(&instance)).bytes).unwrap();
    let about = json!({"format": 1, "topology": "weave", "size": [4, 3, 1], "start": 17, "goals": [18], "solution": [17, 9, 8, 4, 5, 18]});
    assert_eq!(graph["graph"], about);
    assert_eq!(graph["nodes"][13], json!({"id": 18, "pos": [2, 1, 1]}));
    assert_eq!(graph["edges"][0], json!({"source": 1, "target": 17}));
    assert_eq!(["nodes", "edges"].map(|key| graph[key].as_array().unwrap().len()), [14, 10]);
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
    assert_eq!(write(&read(HEX), "graph.json", &[]).warnings, [""; 0]);
}

#[test]
fn any_path_can_be_drawn_and_sketched() {
    for trial in trials(&Topology::ALL, 14) {
        let (maze, query) = (maze(&trial), &trial.queries[0]);
        let path: Vec<u32> = [u32::MAX].into_iter().chain(0..=maze.place_bound() as u32).collect();
        let picture =
            maze.draw(&Overlay { query: Some(query), path: &path, fault: Some(path.len()) }).unwrap();
        assert!(pathlab_core::picture::parse(&picture.svg()).is_ok());
        assert!(
            maze.places()
                .filter_map(|place| maze.centre(place))
                .all(|[x, y]| x < picture.width && y < picture.height)
        );
        assert!(maze.sketch(query, &path).contains('S'));
    }
}
