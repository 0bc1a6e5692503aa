//! The two micromouse formats that list each cell's walls: `.num` text and binary `.maz`. Both count y from the bottom.

use anyhow::Result;
use pathlab_core::{Fit, Loaded, Size, Source, text};

use super::gaps;
use crate::maze::{
    lattice::{Lattice, Topology, Xyz},
    model::Maze,
};
use crate::shared::table::Marks;

const BINARY_SIDE: u32 = 16;
const BINARY_LENGTH: usize = (BINARY_SIDE * BINARY_SIDE) as usize;

pub fn fit_binary(source: &Source) -> Fit {
    let bytes = source.bytes();
    match bytes.iter().all(|&byte| byte < 16) && !bytes.iter().all(u8::is_ascii_whitespace) {
        true if bytes.len() == BINARY_LENGTH => Fit::Exact,
        true if bytes.iter().any(|&byte| byte != 0) => Fit::Damaged,
        _ => Fit::No,
    }
}

pub fn read_binary(source: &Source) -> Result<Loaded> {
    let bytes = source.bytes();
    if bytes.len() != BINARY_LENGTH {
        return Err(
            source.whole_error(format!("a binary .maz has {BINARY_LENGTH} bytes, not {}", bytes.len()))
        );
    }
    if let Some(index) = bytes.iter().position(|&byte| byte >= 16) {
        return Err(
            source.whole_error(format!("byte {index} is {}, but walls add up to at most 15", bytes[index]))
        );
    }
    Ok(build(source, Size::flat(BINARY_SIDE, BINARY_SIDE), |x, y| bytes[(BINARY_SIDE * x + y) as usize]))
}

/// The x, the y and the bits of the walls on a line `x y N E S W`.
fn record(line: &str) -> Option<(u32, u32, u8)> {
    let mut numbers =
        line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let (x, y, mut walls) = (numbers.next()??, numbers.next()??, 0);
    for side in 0..4 {
        walls |= (numbers.next()?.filter(|&wall: &u32| wall <= 1)? as u8) << side;
    }
    numbers.next().is_none().then_some((x, y, walls))
}

/// The lines that should be records: not comments, nor a heading that names the columns.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_heading = |line: &str| line.starts_with(['x', 'X']) && line.contains(['y', 'Y']);
    let is_empty = |line: &str| line.starts_with('#') || line.trim_matches([',', ';']).is_empty();
    source
        .filled_lines()
        .filter(move |(_, line)| !is_empty(line))
        .skip_while(move |(_, line)| is_heading(line))
}

pub fn fit_numbers(source: &Source) -> Fit {
    match lines(source).next().and_then(|(_, line)| record(line)) {
        None => Fit::No,
        Some(_) if walls(source).is_ok() => Fit::Exact,
        Some(_) => Fit::Damaged,
    }
}

pub fn read_numbers(source: &Source) -> Result<Loaded> {
    let (size, walls) = walls(source)?;
    Ok(build(source, size, |x, y| walls[(x + y * size.width) as usize].unwrap_or_default()))
}

/// The size, and each cell's walls, bottom row first.
fn walls(source: &Source) -> Result<(Size, Vec<Option<u8>>)> {
    let records = lines(source).map(|(number, line)| {
        let record = record(line).map(|record| (number, record));
        record.ok_or_else(|| {
            source.error(number, "a line must be x y N E S W, with 1 for a wall and 0 for none")
        })
    });
    let (mut size, mut count, mut last_line) = (Size::flat(1, 1), 0, 1);
    for record in records.clone() {
        let (number, (x, y, _)) = record?;
        let [width, height] =
            [(x, size.width), (y, size.height)].map(|(at, side)| (u64::from(at) + 1).max(side.into()));
        size = Size::new(width, height, 1).map_err(|cause| source.error(number, cause))?;
        (count, last_line) = (count + 1, number);
    }
    if count < size.cells() {
        let cause = format!("the cells span {size}, but only {count} of those {} are listed", size.cells());
        return Err(source.error(last_line, cause));
    }
    let mut cells = vec![None; size.cells()];
    for record in records {
        let (number, (x, y, walls)) = record?;
        if cells[(x + y * size.width) as usize].replace(walls).is_some() {
            return Err(source.error(number, format!("the cell {x} {y} is listed twice")));
        }
    }
    Ok((size, cells))
}

/// A wall stands if either of its cells says so.
fn build(source: &Source, size: Size, walls: impl Fn(u32, u32) -> u8) -> Loaded {
    let lattice = Lattice { topology: Topology::Square, size };
    let is_open = |[x, y, _]: Xyz, side| walls(x, size.height - 1 - y) >> side & 1 == 0;
    let maze = Maze::with_passages(lattice, |_| true, is_open);
    let overruled = |at| {
        let is_overruled = |&side: &usize| is_open(at, side) && !maze.is_open(at, side);
        lattice.sides().filter(|&side| lattice.beside(at, side).is_some()).filter(is_overruled).count()
    };
    let warnings = match lattice.cells().map(overruled).sum() {
        0 => Vec::new(),
        count => {
            let cause = format!(
                "neighbouring cells disagree about {}; each is read as a wall",
                text::count(count, "wall")
            );
            vec![source.warning(cause)]
        }
    };
    let open_border = gaps::describe(&gaps::find(size, |x, y, side| is_open([x, y, 0], side)), size);
    let (instance, assumed_ends) = gaps::instance(maze, Ok(gaps::micromouse_ends(&Marks::default(), size)));
    Loaded { warnings, assumed_ends, open_border, ..instance.into() }
}
