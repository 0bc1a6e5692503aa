//! Block text: a character, a field or a JSON value for each cell, which is wall or floor.

use anyhow::Result;
use pathlab_core::{Fit, Loaded, Meaning, Place, Size, Source, Symbol};

use super::{blocks::Blocks, doubts, gaps, outline};
use crate::shared::table::{self, Cells, Marks, block_meaning};

pub fn fit(source: &Source) -> Fit {
    table::fit_text(source, &block_meaning)
}

pub fn cells(source: &Source) -> Result<Cells> {
    table::read_text(source, &block_meaning)?.cells(source, &block_meaning)
}

pub fn read(source: &Source) -> Result<Loaded> {
    let cells = cells(source)?;
    let (mut blocks, marks) = (Blocks::of_cells(&cells), cells.marks(source)?);
    let (mut warnings, title) = (shared_meanings(source, &cells), mark_in_a_title(&blocks, &marks));
    if close_margin(&mut blocks, &cells, &marks) {
        warnings.push("the spaces outside the outer wall are no part of the maze; if they are floor, fill them with dots".into());
    }
    if is_doubled(&blocks) {
        warnings.push(
            "every wall and passage is two characters wide, and each character is read as a cell".into(),
        );
    }
    // Projects disagree on whether 1 is a wall, but not on whether # is.
    let is_either = cells
        .legend()
        .any(|(symbol, meaning)| meaning == Meaning::Wall && matches!(symbol, Symbol::Number(_)));
    warnings.extend(doubts::of_blocks(source, &blocks, is_either));
    let (instance, assumed_ends) = blocks.instance(&marks, &blocks.gaps());
    let mut loaded = Loaded {
        assumed_ends,
        open_border: gaps::describe(&blocks.gaps(), blocks.size),
        ..cells.loaded(instance)
    };
    loaded.warnings.extend(title.map(|place| {
        let cause = "a letter outside the outer wall is read as a start or a goal; if this line is a title, remove it";
        cells.error_at(source, place, cause).to_string()
    }));
    loaded.warnings.extend(warnings.iter().map(|warning| source.warning(warning)));
    Ok(loaded)
}

/// Whether the columns come in equal pairs, as in a maze that is drawn to look square in a terminal.
fn is_doubled(blocks: &Blocks) -> bool {
    let is_paired = |row: &[bool]| row.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
    blocks.size.width >= 10
        && blocks.size.height >= 5
        && blocks.floor.contains(&false)
        && blocks.rows().all(is_paired)
}

/// Warns where two symbols are read alike, since a file that has both probably means two things by them.
fn shared_meanings(source: &Source, cells: &Cells) -> Vec<String> {
    let unsaid = cells.legend().filter(|(symbol, _)| source.options().legend().get(symbol).is_none());
    let warning = |meaning| {
        let mut symbols =
            unsaid.clone().filter(|&(symbol, own)| own == meaning && *symbol != Symbol::Letter(' '));
        let ((first, _), (second, _)) = (symbols.next()?, symbols.next()?);
        Some(format!(
            "both {first} and {second} are read as {meaning}; if one means something else, say so with --legend"
        ))
    };
    [Meaning::Wall, Meaning::Floor, Meaning::Goal].into_iter().filter_map(warning).collect()
}

/// A title such as "B" or "EGG" holds only the letters of marks. A true mark above or below the maze stands at a door.
fn mark_in_a_title(blocks: &Blocks, marks: &Marks) -> Option<Place> {
    let (wall, width) = (outline::walled_extent(blocks)?, blocks.size.width);
    marks.goals.iter().chain(&marks.start).copied().find(|place| {
        let [x, y] = [place % width, place / width];
        let nearest_row = y.clamp(wall.top, wall.bottom);
        wall.right - wall.left + 1 == width && y != nearest_row && !blocks.is_floor(x, nearest_row)
    })
}

/// Where marks stand outside the doors, the spaces round the outer wall would be a way round the maze. This leaves only
/// the straight way from each such mark to its door, and gives whether there was a way round.
fn close_margin(blocks: &mut Blocks, cells: &Cells, marks: &Marks) -> bool {
    let Size { width, height, .. } = blocks.size;
    let Some(wall) = outline::walled_extent(blocks) else { return false };
    let has_corner = (wall.left > 0 || wall.right + 1 < width) && (wall.top > 0 || wall.bottom + 1 < height);
    let point = |place: Place| [place % width, place / width];
    let outside = || (0..width * height).filter(|&place| !wall.contains(point(place)));
    let is_space_or_mark = |place: Place| {
        let code = cells.table.code(place as usize);
        cells.table.symbols()[code] == Symbol::Letter(' ')
            || matches!(cells.meanings[code], Meaning::Start | Meaning::Goal)
    };
    if !has_corner || !outside().all(is_space_or_mark) {
        return false;
    }
    let mut ways = Vec::new();
    for [x, y] in
        marks.goals.iter().chain(&marks.start).map(|&place| point(place)).filter(|&at| !wall.contains(at))
    {
        let [door_x, door_y] = [x.clamp(wall.left, wall.right), y.clamp(wall.top, wall.bottom)];
        if !blocks.is_floor(door_x, door_y) || x != door_x && y != door_y || ways.len() > blocks.floor.len() {
            return false;
        }
        ways.extend(
            (y.min(door_y)..=y.max(door_y))
                .flat_map(|row| (x.min(door_x)..=x.max(door_x)).map(move |x| x + row * width)),
        );
    }
    if ways.is_empty() {
        return false;
    }
    outside().for_each(|place| blocks.floor[place as usize] = false);
    ways.iter().for_each(|&place| blocks.floor[place as usize] = true);
    true
}
