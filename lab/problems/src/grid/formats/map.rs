//! `.map`: the lines `type octile`, `height H`, `width W` and `map`, then H rows of W letters.

use anyhow::Result;
use pathlab_core::{Fit, Instance, Loaded, Size, Source, text::count};
use pathlab_sdk::grid::cell;

use super::value_of;
use crate::{grid::model::Grid, shared::words::quoted};

pub fn fit(source: &Source) -> Fit {
    let mut lines = source.filled_lines().map(|(_, line)| line).take(4).peekable();
    if lines.peek().is_some_and(|line| is_octile(line)) {
        return Fit::Exact;
    }
    let keys = lines
        .filter(|line| ["type", "height", "width", "map"].iter().any(|key| value_of(key, line).is_some()));
    if keys.count() >= 3 { Fit::Damaged } else { Fit::No }
}

fn is_octile(line: &str) -> bool {
    value_of("type", line).is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

pub fn read(source: &Source) -> Result<Loaded> {
    let cause = "a .map names no start and goal; give --from and --to, or use its .scen file";
    Ok(Instance { no_query_cause: Some(cause.into()), ..Instance::new(read_grid(source)?, Vec::new()) }
        .into())
}

pub fn read_grid(source: &Source) -> Result<Grid> {
    let mut lines = source.filled_lines();
    let (size, mut last_line) = read_header(source, &mut lines)?;
    let (width, height) = (size.width as usize, size.height as usize);
    let mut cells = Vec::with_capacity(size.cells().min(source.text().len()));
    for row in 1..=height {
        let Some((line, letters)) = lines.next() else {
            let cause = format!("the map ends after {}, but its height is {height}", count(row - 1, "row"));
            return Err(source.error(last_line, cause));
        };
        let length = letters.chars().count();
        if length != width {
            let cause = format!("row {row} has {}, but the width is {width}", count(length, "cell"));
            return Err(source.error(line, cause));
        }
        for (column, letter) in (1..).zip(letters.chars()) {
            cells.push(match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => cell::OPEN,
                '@' | 'O' | 'T' | 'W' => cell::BLOCKED,
                _ => {
                    let cause =
                        format!("column {column} holds {letter:?}; open is . G S, and blocked is @ O T W");
                    return Err(source.error(line, cause));
                }
            });
        }
        last_line = line;
    }
    match lines.next() {
        Some((line, _)) => {
            Err(source.error(line, format!("the map has more rows than its height of {height}")))
        }
        None => Ok(Grid::new(size, cells)),
    }
}

/// The size, and the number of the header's last line.
fn read_header<'a>(
    source: &Source,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Size, usize)> {
    let (mut last_line, first) = lines.next().ok_or_else(|| source.error(1, "the file is empty"))?;
    if !is_octile(first) {
        return Err(source.error(last_line, format!("expected \"type octile\", but found {}", quoted(first))));
    }
    let mut sides = [("height", None), ("width", None)];
    for (line, text) in lines {
        last_line = line;
        if let [(_, Some(height)), (_, Some(width))] = sides {
            if value_of("map", text) != Some("") {
                return Err(source.error(line, format!("expected \"map\", but found {}", quoted(text))));
            }
            return Ok((Size::new(width, height, 1).map_err(|cause| source.error(line, cause))?, line));
        }
        let mut missing = sides.iter_mut().filter(|(_, side)| side.is_none());
        let Some((value, key, side)) =
            missing.find_map(|(key, side)| Some((value_of(key, text)?, key, side)))
        else {
            let key = if sides[0].1.is_none() { "height" } else { "width" };
            return Err(source.error(line, format!("expected the {key}, but found {}", quoted(text))));
        };
        *side = value.parse().ok().filter(|&side: &u64| side > 0);
        if side.is_none() {
            return Err(
                source.error(line, format!("the {key} {} is not a whole number above 0", quoted(value)))
            );
        }
    }
    Err(source.error(last_line, "the file ends before the line \"map\""))
}
