//! Block text: a letter for each cell, which is wall or floor.

use anyhow::Result;
use pathlab_core::{Fit, Loaded, Place, Size, Source};

use super::{blocks::Blocks, gaps::Marks, table};

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Wall,
    Floor,
    Start,
    Goal,
}

fn block(letter: char) -> Option<Block> {
    match letter.to_ascii_uppercase() {
        '#' | '*' | 'X' | '█' | '1' => Some(Block::Wall),
        ' ' | '.' | '0' => Some(Block::Floor),
        'S' | 'A' => Some(Block::Start),
        'E' | 'G' | 'B' => Some(Block::Goal),
        _ => None,
    }
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t' | ' ' | '"')
}

/// A line of the file, with its number.
type Row<'a> = (usize, &'a str);

/// How the cells of a row are spelled.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// Every letter is a cell.
    Plain,
    /// Digits and marks with separators between them. A space is no cell.
    Separated,
}

impl Spelling {
    fn of(text: &str) -> Self {
        let of_digits = text.contains('0') && !text.contains(['#', '*', 'X', 'x', '█', '.']);
        if of_digits || text.contains("1,") { Self::Separated } else { Self::Plain }
    }

    fn letters(self, row: &str) -> impl DoubleEndedIterator<Item = char> + Clone {
        row.chars().filter(move |&letter| self == Self::Plain || !is_separator(letter))
    }
}

/// How many letters of each sort a text has. Spaces are not counted.
#[derive(Default)]
struct Census {
    walls: usize,
    floors: usize,
    marks: usize,
    unknown: usize,
}

impl Census {
    /// `None` as soon as the text is plainly something else.
    fn of(text: &str, spelling: Spelling) -> Option<Self> {
        let mut census = Self::default();
        for letter in spelling.letters(text).filter(|&letter| !matches!(letter, '\n' | ' ')) {
            match block(letter) {
                Some(Block::Wall) => census.walls += 1,
                Some(Block::Floor) => census.floors += 1,
                Some(Block::Start | Block::Goal) => census.marks += 1,
                None if census.unknown > 64 + census.floors + census.walls => return None,
                None => census.unknown += 1,
            }
        }
        Some(census)
    }
}

pub fn fit(source: &Source) -> Fit {
    let table = table::regular(source);
    let (source, is_table) = (table.as_ref().unwrap_or(source), table.is_some());
    let spelling = Spelling::of(source.text());
    let Some(Census { walls, marks, unknown, .. }) = Census::of(source.text(), spelling) else {
        return Fit::No;
    };
    let is_separated = spelling == Spelling::Separated;
    match unknown {
        _ if walls == 0 && marks < 2 => Fit::No,
        1.. if (!is_separated || is_table) && 5 * unknown <= walls => Fit::Damaged,
        1.. => Fit::No,
        // Such numbers are more likely another problem's.
        0 if is_separated && has_long_numbers(source) => Fit::No,
        0 if is_separated && is_ragged(source, spelling) => Fit::Loose,
        0 => Fit::Exact,
    }
}

fn has_long_numbers(source: &Source) -> bool {
    let mut separated = source.filled_lines().filter(|(_, line)| line.contains(is_separator));
    separated.any(|(_, line)| line.split(is_separator).any(|word| word.len() > 1))
}

fn is_ragged(source: &Source, spelling: Spelling) -> bool {
    let mut widths = source.filled_lines().map(|(_, line)| spelling.letters(line).count());
    widths.next().is_some_and(|first| widths.any(|width| width != first))
}

pub fn read(source: &Source) -> Result<Loaded> {
    let (blocks, marks) = parse(source)?;
    // With no border, nothing tells floor from spaces that an editor left behind.
    let visible = source.lines().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    let warning = (visible < blocks.size.width as usize).then(|| {
        let cause =
            format!("spaces at the ends of rows count as floor, which makes the maze {}", blocks.size);
        source.whole_error(cause).to_string()
    });
    Ok(Loaded { warnings: Vec::from_iter(warning), ..blocks.instance(&marks).into() })
}

pub fn parse(source: &Source) -> Result<(Blocks, Marks)> {
    let table = table::regular(source);
    let source = table.as_ref().unwrap_or(source);
    let spelling = Spelling::of(source.text());
    let (rows, width) = rows(source, spelling)?;
    let size = Size::new(width as u64, rows.len() as u64, 1).map_err(|cause| source.whole_error(cause))?;
    let (mut floor, mut marks) = (vec![true; size.cells()], Marks::default());
    for (y, &(number, row)) in rows.iter().enumerate() {
        for (x, letter) in spelling.letters(row).take(width).enumerate() {
            let cell = x + y * width;
            match block(letter) {
                Some(Block::Wall) => floor[cell] = false,
                Some(Block::Floor) => {}
                Some(Block::Goal) => marks.goals.push(cell as Place),
                Some(Block::Start) if marks.start.is_none() => marks.start = Some(cell as Place),
                Some(Block::Start) => return Err(source.error(number, format!("{x},{y} is a second start"))),
                None => {
                    let known = "a wall (# * X █ 1), floor (space . 0), the start (S A) or a goal (E G B)";
                    return Err(source.error(number, format!("{letter:?} at {x},{y} is not {known}")));
                }
            }
        }
    }
    Ok((Blocks { size, floor }, marks))
}

/// The lines that are rows, and the width. White space is floor only where the maze can have floor.
fn rows(source: &Source, spelling: Spelling) -> Result<(Vec<Row<'_>>, usize)> {
    let width_of = |row: &str| spelling.letters(row).count();
    let is_filled = |(_, row): &Row| spelling.letters(row.trim()).next().is_some();
    let filled = source.lines().filter(is_filled).map(|(number, row)| (number, row.trim_end()));
    let (height, width) =
        filled.clone().fold((0, 0), |(height, width), (_, row)| (height + 1, width_of(row).max(width)));
    if height == 0 {
        return Err(source.whole_error("there is no maze in the file"));
    }
    Size::new(width as u64, height as u64, 1).map_err(|cause| source.whole_error(cause))?;
    let filled: Vec<Row> = filled.collect();

    let dotted = source.text().contains('.') && !filled.iter().any(|(_, row)| row.contains(' '));
    if spelling == Spelling::Separated || dotted || has_border(&filled, spelling, width) {
        return Ok((filled, width));
    }
    let lines = || source.lines().map(|(number, row)| (number, row.trim_end_matches('\t')));
    let width = lines().filter(is_filled).map(|(_, row)| width_of(row)).fold(width, usize::max);
    let is_row = |&(_, row): &Row| !row.trim().is_empty() || row.len() == width;
    let mut numbers = lines().filter(is_row).map(|(number, _)| number);
    let first = numbers.next().unwrap_or(1);
    let last = numbers.last().unwrap_or(first);
    Size::new(width as u64, (last - first + 1) as u64, 1).map_err(|cause| source.whole_error(cause))?;
    let mut rows: Vec<Row> = lines().filter(|(number, _)| (first..=last).contains(number)).collect();
    let double_spaced = rows.len() > 3 && rows.iter().skip(1).step_by(2).all(|(_, row)| row.is_empty());
    rows.retain(|(_, row)| !(double_spaced && row.is_empty()));
    Ok((rows, width))
}

/// Whether the rows have a wall all round, but for a few gaps.
fn has_border(rows: &[Row], spelling: Spelling, width: usize) -> bool {
    let is_solid = |letter: Option<char>| letter.and_then(block).is_some_and(|block| block != Block::Floor);
    let mostly = |solid: usize, all: usize| all >= 3 && 3 * solid >= 2 * all;
    let across = |(_, row): &Row| {
        mostly(spelling.letters(row).filter(|&letter| is_solid(Some(letter))).count(), width)
    };
    let down =
        |x| mostly(rows.iter().filter(|(_, row)| is_solid(spelling.letters(row).nth(x))).count(), rows.len());
    across(&rows[0]) && across(&rows[rows.len() - 1]) && down(0) && down(width - 1)
}
