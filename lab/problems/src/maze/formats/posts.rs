//! Posts and bars, such as `+--+` or `o---o`: the cells are the boxes between the posts.

use anyhow::Result;
use pathlab_core::{Fit, Loaded, Place, Size, Source};

use super::gaps::{self, Marks};
use crate::maze::{
    lattice::{EAST, Lattice, NORTH, SOUTH, Topology, WEST},
    model::Maze,
};

/// How many lines of title may stand above the maze.
const TITLE_LINES: usize = 4;

type Line<'a> = (usize, &'a str);

fn is_post(letter: u8) -> bool {
    matches!(letter, b'+' | b'o' | b'O')
}

/// The columns in which the posts stand.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
    boxes: usize,
}

impl Columns {
    /// Of the top line of a maze.
    fn of(line: &str) -> Option<Self> {
        let posts = line.trim().as_bytes();
        let pitch = 1 + posts.get(1..)?.iter().position(|&letter| is_post(letter))?;
        let fits = |(x, &letter): (usize, &u8)| {
            if x % pitch == 0 { is_post(letter) } else { b"- ".contains(&letter) }
        };
        let whole = pitch > 1 && posts.len() % pitch == 1 && posts.iter().enumerate().all(fits);
        whole.then(|| Self { first: line.len() - line.trim_start().len(), pitch, boxes: posts.len() / pitch })
    }

    fn post(self, line: &str, x: usize) -> u8 {
        line.as_bytes().get(self.first + x * self.pitch).copied().unwrap_or(b' ')
    }

    /// What stands between post `x` and the next.
    fn between(self, line: &str, x: usize) -> &[u8] {
        let after = line.as_bytes().get(self.first + x * self.pitch + 1..).unwrap_or_default();
        &after[..after.len().min(self.pitch - 1)]
    }

    fn width(self) -> usize {
        self.first + self.boxes * self.pitch + 1
    }
}

fn lines(source: &Source) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_maze = |(_, line): &Line| !line.is_empty() && !line.starts_with('#');
    source.lines().map(|(number, line)| (number, line.trim_end())).filter(is_maze)
}

/// How many lines come before the maze, and where its posts stand.
fn top(source: &Source) -> Option<(usize, Columns)> {
    let titles = lines(source).take(TITLE_LINES + 1).take_while(|(_, line)| !line.contains('|'));
    titles.enumerate().find_map(|(index, (_, line))| Some((index, Columns::of(line)?)))
}

pub fn fit(source: &Source) -> Fit {
    match top(source) {
        Some((0, _)) => Fit::Exact,
        Some(_) => Fit::Loose,
        None if lines(source)
            .next()
            .is_some_and(|(_, line)| line.starts_with("+-") || line.starts_with("o-")) =>
        {
            Fit::Damaged
        }
        None => Fit::No,
    }
}

pub fn read(source: &Source) -> Result<Loaded> {
    let Some((titles, columns)) = top(source) else {
        let first = lines(source).next().map_or(1, |(number, _)| number);
        return Err(
            source.error(first, "the top line must be evenly spaced posts, such as +--+--+ or o---o---o")
        );
    };
    let lines = lines(source).skip(titles);
    let has_posts = |line: &str| is_post(columns.post(line, 0));
    let height = lines.clone().filter(|(_, line)| has_posts(line)).count().saturating_sub(1).max(1);
    let size =
        Size::new(columns.boxes as u64, height as u64, 1).map_err(|cause| source.whole_error(cause))?;

    let mut plan = Plan { columns, cells: Vec::new(), absent: Vec::new(), marks: Marks::default() };
    let (mut post_lines, mut ends_in_posts, mut last) = (0, false, 1);
    for (number, line) in lines {
        last = number;
        ends_in_posts = has_posts(line);
        post_lines += usize::from(ends_in_posts);
        let outcome = match line.chars().find(|letter| !letter.is_ascii() || letter.is_control()) {
            Some(letter) => Err(format!("{letter:?} means nothing in a maze of posts")),
            None if line.len() > columns.width() => Err("this line is longer than the top line".to_owned()),
            None if ends_in_posts => plan.read_posts(line, post_lines - 1, height),
            None if post_lines > height => Err("there is no line of posts below this one".to_owned()),
            None => plan.read_bars(line, post_lines - 1),
        };
        outcome.map_err(|cause| source.error(number, cause))?;
    }
    if post_lines < 2 || !ends_in_posts {
        return Err(source.error(last, "there is no line of posts below this one"));
    }
    Ok(plan.finish(size).into())
}

/// What the lines have said so far.
struct Plan {
    columns: Columns,
    /// The open sides of each box, those in the outer wall too.
    cells: Vec<u8>,
    absent: Vec<usize>,
    marks: Marks,
}

impl Plan {
    /// Reads the line above row `y`.
    fn read_posts(&mut self, line: &str, y: usize, height: usize) -> Result<(), String> {
        let Columns { boxes, .. } = self.columns;
        if line.len() < self.columns.width() {
            return Err("this line of posts is shorter than the top line".to_owned());
        }
        self.cells.resize(boxes * height.min(y + 1), 0b1111);
        for x in 0..boxes {
            let (wall, post) = (self.columns.between(line, x), self.columns.post(line, x + 1));
            let odd = wall.iter().find(|letter| !b"- .*".contains(letter));
            if let Some(&letter) = odd.or((!is_post(post) && !b" -|.".contains(&post)).then_some(&post)) {
                return Err(format!("{:?} is out of place in a line of posts", char::from(letter)));
            }
            if wall.contains(&b'-') && y > 0 {
                self.cells[x + (y - 1) * boxes] &= !(1 << SOUTH);
            }
            if wall.contains(&b'-') && y < height {
                self.cells[x + y * boxes] &= !(1 << NORTH);
            }
        }
        Ok(())
    }

    /// Reads a line of row `y`.
    fn read_bars(&mut self, line: &str, y: usize) -> Result<(), String> {
        if line.len() - line.trim_start().len() < self.columns.first {
            return Err("this line starts to the left of the posts".to_owned());
        }
        for x in 0..self.columns.boxes {
            let cell = x + y * self.columns.boxes;
            for (side, post) in [(WEST, x), (EAST, x + 1)] {
                match self.columns.post(line, post) {
                    b'|' => self.cells[cell] &= !(1 << side),
                    b' ' | b'.' | b'*' => {}
                    letter => {
                        return Err(format!(
                            "{:?} stands where a bar or a space belongs",
                            char::from(letter)
                        ));
                    }
                }
            }
            for letter in self.columns.between(line, x) {
                match letter.to_ascii_uppercase() {
                    b' ' | b'.' | b'*' | b'0'..=b'9' => {}
                    b'#' => self.absent.push(cell),
                    b'G' | b'E' => self.marks.goals.push(cell as Place),
                    b'S' if self.marks.start.is_none() => self.marks.start = Some(cell as Place),
                    b'S' => return Err(format!("{x},{y} is a second start")),
                    _ => {
                        return Err(format!(
                            "{:?} means nothing inside the box at {x},{y}",
                            char::from(*letter)
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    fn finish(mut self, size: Size) -> pathlab_core::Instance {
        let lattice = Lattice { topology: Topology::Square, size };
        self.marks.goals.sort_unstable();
        self.marks.goals.dedup();
        let mut present = vec![true; size.cells()];
        self.absent.iter().for_each(|&cell| present[cell] = false);
        self.marks.goals.iter().chain(&self.marks.start).for_each(|&cell| present[cell as usize] = true);
        let is_open = |at, side| present[lattice.index(at)] && self.cells[lattice.index(at)] >> side & 1 != 0;
        let maze = Maze::with_passages(lattice, |at| present[lattice.index(at)], is_open);

        let gaps = gaps::find(size, |x, y, side| is_open([x, y, 0], side));
        let query = self.marks.or_gaps(&gaps).or_else(|cause| {
            let default = self.marks.or_micromouse(size);
            let usable = default.goals.iter().chain([&default.start]).all(|&place| maze.is_place(place));
            if gaps.len() < 2 && usable { Ok(default) } else { Err(cause) }
        });
        gaps::instance(maze, query)
    }
}
