//! The classic input: the number of ships, then for each its boats, its flood period, its number of rows, and the rows.

use std::any::Any;

use anyhow::{Context, Error, Result};
use pathlab_core::{Fit, Instance, Loaded, Size, Source, limits, text};

use super::model::{BULKHEAD, Deck, FLOODED, OPEN};
use crate::classic::words::{Words, integer, is_blank, is_separator, quoted};

const MOST_SHIPS: u64 = 1_000_000;

/// A ship file opens with four numbers and then a row of letters.
pub(super) fn fit(source: &Source) -> Fit {
    let words: Vec<&str> = source.text().lines().flat_map(Words).take(5).collect();
    let numbers = words.iter().take_while(|word| integer(word).is_some()).count();
    let count_stands_alone =
        || source.text().lines().find(|line| !is_blank(line)).map(|line| Words(line).count()) == Some(1);
    match words.get(numbers).map(|row| row.chars().all(|letter| section(letter).is_some())) {
        Some(true) if numbers == 4 => Fit::Exact,
        Some(true) if numbers > 0 => Fit::Damaged,
        Some(false) if numbers == 4 && count_stands_alone() => Fit::Damaged,
        _ => Fit::No,
    }
}

pub(super) fn read(source: &Source) -> Result<Loaded> {
    let mut reader = Reader { source, lines: source.lines(), line: 1, rest: "" };
    let count = reader.number(|| "the number of ships".to_owned(), 0)?;
    if count > MOST_SHIPS {
        return Err(reader.error(format!("the file promises more ships than the limit of {MOST_SHIPS}")));
    }
    let promised = text::count(count as usize, "ship");
    let mut loaded = Loaded::default();
    for ship in 1..=count {
        if !reader.has_more() {
            return Err(reader.error(format!("the file promises {promised}, but ends after {}", ship - 1)));
        }
        loaded
            .instances
            .push(Instance { label: (count > 1).then(|| ship.to_string()), ..reader.ship(ship)? });
    }
    if reader.has_more() {
        let warning = reader.error(format!("the file promises {promised}, so the rest of it is ignored"));
        loaded.warnings.push(warning.to_string());
    }
    Ok(loaded)
}

fn section(letter: char) -> Option<u8> {
    match letter.to_ascii_uppercase() {
        'O' | 'Y' => Some(OPEN),
        'F' => Some(FLOODED),
        '#' => Some(BULKHEAD),
        _ => None,
    }
}

struct Reader<'a, Lines> {
    source: &'a Source,
    lines: Lines,
    /// The number of the line that is being read, and what is left of it.
    line: usize,
    rest: &'a str,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)>> Reader<'a, Lines> {
    fn error(&self, cause: String) -> Error {
        self.source.error(self.line, cause)
    }

    /// Moves on to the next line that holds anything, unless this one still does.
    fn has_more(&mut self) -> bool {
        if is_blank(self.rest) {
            let Some(next) = self.lines.find(|(_, line)| !is_blank(line)) else { return false };
            (self.line, self.rest) = next;
        }
        true
    }

    fn number(&mut self, what: impl Fn() -> String, least: i64) -> Result<u64> {
        self.has_more();
        let mut words = Words(self.rest);
        let word = words.next().ok_or_else(|| self.error(format!("the file ends before {}", what())))?;
        self.rest = words.0;
        match integer(word) {
            Some(number) if number >= least => Ok(number as u64),
            Some(_) => {
                Err(self.error(format!("{} must be at least {least}, but is {}", what(), quoted(word))))
            }
            None => Err(self.error(format!("{} must be a whole number, but is {}", what(), quoted(word)))),
        }
    }

    fn ship(&mut self, ship: u64) -> Result<Instance> {
        // No deck within the limit can tell larger numbers from the largest of 32 bits.
        let capped = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let boats = capped(self.number(|| format!("the number of lifeboats of ship {ship}"), 0)?);
        let period = capped(self.number(|| format!("the flood period of ship {ship}"), 1)?);
        let rows = self.number(|| format!("the number of rows of ship {ship}"), 1)?;
        if rows > limits::CELLS {
            let limit = limits::CELLS;
            return Err(
                self.error(format!("ship {ship} promises more rows than the limit of {limit} sections"))
            );
        }
        let (mut sections, mut size, mut start) = (Vec::new(), Size::flat(0, 0), None);
        for row in 1..=rows {
            if !self.has_more() {
                return Err(self.error(format!(
                    "ship {ship} promises {rows} rows, but the file ends after {}",
                    row - 1
                )));
            }
            let letters = std::mem::take(&mut self.rest).chars().filter(|&letter| !is_separator(letter));
            let width = letters.clone().count();
            if row == 1 {
                size = Size::new(width as u64, rows, 1)
                    .map_err(|cause| self.error(format!("ship {ship}: {cause}")))?;
            }
            let fault = |cause: String| self.error(format!("row {row} of ship {ship} has {cause}"));
            for letter in letters {
                if letter.eq_ignore_ascii_case(&'Y')
                    && let Some((_, line)) = start.replace((sections.len() as u32, self.line))
                {
                    return Err(fault(format!("a second Y; the first is on line {line}")));
                }
                sections.push(section(letter).ok_or_else(|| fault(unknown_letter(letter)))?);
            }
            if width != size.width as usize {
                return Err(fault(format!(
                    "{}, but row 1 has {}",
                    text::count(width, "section"),
                    size.width
                )));
            }
        }
        let (start, _) =
            start.ok_or_else(|| self.error(format!("ship {ship} has no Y to mark the start")))?;
        Ok(Deck { size, sections, boats, period }.escape_from(start))
    }
}

fn unknown_letter(letter: char) -> String {
    let hint = if letter.is_ascii_digit() { " (is a row missing, or is this a zero for an O?)" } else { "" };
    format!("the unknown letter {}; a section is O, F, Y or #{hint}", quoted(&letter.to_string()))
}

pub(super) fn write(instances: &[Instance]) -> Result<Vec<u8>> {
    let mut text = format!("{}\n", instances.len());
    for instance in instances {
        let deck: &Deck = (&*instance.board as &dyn Any).downcast_ref().context("this is not a ship")?;
        let start = instance.queries.first().context("the ship has no start")?.start;
        let Size { width, height, .. } = deck.size;
        text += &format!("{}\n{}\n{height}\n", deck.boats, deck.period);
        for y in 0..height {
            text.extend((0..width).map(|x| deck.letter(x + width * y, start)).chain(['\n']));
        }
    }
    Ok(text.into_bytes())
}
