//! A maze as plain text: `S` is the start, `G` a goal and `.` the path.

use pathlab_core::{Board, Place, Query, Size};

use super::{
    lattice::{DOWN, EAST, NORTH, SOUTH, Topology, UP, WEST, Xyz, hex},
    model::{Maze, UNDER_EAST_WEST, UNDER_NORTH_SOUTH},
};

pub fn text(maze: &Maze, query: Option<&Query>, path: &[Place]) -> String {
    let mut marks = vec![b' '; maze.cells().len()];
    let mut mark = |places: &[Place], letter| {
        places.iter().filter(|&&place| (place as usize) < maze.place_bound()).for_each(|&place| {
            marks[maze.cell_of(place)] = if maze.is_place(place) { letter } else { b'!' };
        });
    };
    mark(path, b'.');
    if let Some(query) = query {
        mark(&query.goals, b'G');
        mark(&[query.start], b'S');
    }
    match maze.topology() {
        Topology::Square if maze.is_made_of_blocks() => blocks(maze, &marks),
        Topology::Square => posts(maze, &marks),
        Topology::Hex => hexagons(maze, &marks),
        Topology::Weave => posts(maze, &marks) + "(| |: north-south is on top; = =: east-west is on top)\n",
        Topology::ThreeD => {
            posts(maze, &marks) + "(levels from 0 at the left; ^: stairs up; v: stairs down)\n"
        }
    }
}

struct Canvas {
    width: usize,
    letters: Vec<u8>,
}

impl Canvas {
    fn new(width: u32, height: u32) -> Self {
        Self { width: width as usize, letters: vec![b' '; width as usize * height as usize] }
    }

    fn put(&mut self, x: u32, y: u32, letters: &[u8]) {
        self.letters[x as usize + y as usize * self.width..][..letters.len()].copy_from_slice(letters);
    }

    fn text(&self) -> String {
        let lines = self.letters.chunks(self.width).map(<[u8]>::trim_ascii_end);
        lines.flat_map(|line| line.iter().chain(b"\n")).map(|&letter| char::from(letter)).collect()
    }
}

/// A letter for each cell. Trailing spaces stay, because they are floor.
fn blocks(maze: &Maze, marks: &[u8]) -> String {
    let mut text = String::new();
    for (at, &mark) in maze.lattice().cells().zip(marks) {
        text.push(if maze.has(at) || mark != b' ' { mark.into() } else { '#' });
        if at[0] + 1 == maze.size().width {
            text.push('\n');
        }
    }
    text
}

/// The three letters inside a cell.
fn inside(maze: &Maze, at: Xyz, mark: u8) -> [u8; 3] {
    let stairs = |side, letter| if maze.is_open(at, side) { letter } else { b' ' };
    match (maze.topology(), maze.byte(at)) {
        _ if !maze.has(at) => [b'#', if mark == b' ' { b'#' } else { mark }, b'#'],
        (Topology::Weave, UNDER_EAST_WEST) => [b'|', mark, b'|'],
        (Topology::Weave, UNDER_NORTH_SOUTH) => [b'=', mark, b'='],
        (Topology::ThreeD, _) => [stairs(UP, b'^'), mark, stairs(DOWN, b'v')],
        _ => [b' ', mark, b' '],
    }
}

fn posts(maze: &Maze, marks: &[u8]) -> String {
    let Size { width, height, depth } = maze.size();
    let level_width = 4 * width + 4;
    let mut canvas = Canvas::new(level_width * depth - 3, 2 * height + 1);
    for (at, &mark) in maze.lattice().cells().zip(marks) {
        let (left, top) = (at[2] * level_width + 4 * at[0], 2 * at[1]);
        for (side, y) in [(NORTH, top), (SOUTH, top + 2)] {
            canvas.put(left, y, if maze.is_open(at, side) { b"+   +" } else { b"+---+" });
        }
        for (side, x) in [(WEST, left), (EAST, left + 4)] {
            canvas.put(x, top + 1, if maze.is_open(at, side) { b" " } else { b"|" });
        }
        canvas.put(left + 1, top + 1, &inside(maze, at, mark));
    }
    canvas.text()
}

fn hexagons(maze: &Maze, marks: &[u8]) -> String {
    const WALLS: [(usize, u32, u32, &[u8]); 6] = [
        (hex::NORTH, 1, 0, b"___"),
        (hex::NORTH_EAST, 4, 1, b"\\"),
        (hex::SOUTH_EAST, 4, 2, b"/"),
        (hex::SOUTH, 1, 2, b"___"),
        (hex::SOUTH_WEST, 0, 2, b"\\"),
        (hex::NORTH_WEST, 0, 1, b"/"),
    ];
    let Size { width, height, .. } = maze.size();
    let mut canvas = Canvas::new(4 * width + 1, 2 * height + width.min(2));
    for (at, &mark) in maze.lattice().cells().zip(marks) {
        let (left, top) = (4 * at[0], 2 * at[1] + at[0] % 2);
        for (_, x, y, wall) in WALLS.into_iter().filter(|&(side, ..)| !maze.is_open(at, side)) {
            canvas.put(left + x, top + y, wall);
        }
        canvas.put(left + 1, top + 1, &inside(maze, at, mark));
    }
    canvas.text()
}
