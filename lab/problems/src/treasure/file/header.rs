//! What comes before a map's rows: the ends of the route, the known airports, and the size.

use std::str::Lines;

use anyhow::{Error, Result};
use pathlab_core::{Place, Point, Size, Source, limits};

use super::Rows;
use crate::{
    classic::words::{Words, integer, is_blank, quoted},
    treasure::{Task, hexagons},
};

/// Two numbers, and the line that they are on.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub pair: [i64; 2],
    line: usize,
}

pub(super) struct Header {
    ends: Option<[Mention; 2]>,
    airports: Vec<Mention>,
    sides: Mention,
}

impl Header {
    pub fn read(mut scanner: Scanner<'_>, task: Task) -> Result<(Self, Rows<'_>)> {
        let ends = match task {
            Task::Value => None,
            Task::Time | Task::TimeKnown => Some([scanner.pair("the start")?, scanner.pair("the end")?]),
        };
        let airports = if task == Task::TimeKnown { scanner.list("airport")? } else { Vec::new() };
        let sides = scanner.sides()?;
        Ok((Self { ends, airports, sides }, Rows { lines: scanner.lines, first_line: scanner.line + 1 }))
    }

    pub fn has_area(&self) -> bool {
        self.sides.pair.iter().all(|&side| side > 0)
    }

    pub fn size(&self, source: &Source) -> Result<Size> {
        let [width, height] = self.sides.pair.map(|side| side.max(0) as u64);
        Size::new(width, height, 1).map_err(|cause| source.error(self.sides.line, cause))
    }

    /// The start and the end, and the airports.
    pub fn places(&self, source: &Source, size: Size) -> Result<([Place; 2], Vec<Place>)> {
        let place = |what: &str, Mention { pair: [x, y], line }: Mention| {
            let off = || source.error(line, format!("{what} {x},{y} is off the map, which is {size}"));
            hexagons::place(size, Point::flat(x, y)).ok_or_else(off)
        };
        let ends = match self.ends {
            Some([start, end]) => [place("the start", start)?, place("the end", end)?],
            None => [0, 0],
        };
        Ok((ends, self.airports.iter().map(|&airport| place("the airport", airport)).collect::<Result<_>>()?))
    }
}

pub(super) struct Scanner<'a> {
    source: &'a Source,
    /// Whether each item must have a line to itself, as it must for a file to be recognised by its content.
    strict: bool,
    lines: Lines<'a>,
    /// The number of the line that is being read, and what is left of it.
    line: usize,
    rest: Words<'a>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, strict: false, lines: source.text().lines(), line: 0, rest: Words("") }
    }

    pub fn strict(source: &'a Source) -> Self {
        Self { strict: true, ..Self::new(source) }
    }

    fn error(&self, cause: String) -> Error {
        self.source.error(self.line.max(1), cause)
    }

    fn line_is_done(&self) -> bool {
        is_blank(self.rest.0)
    }

    fn word(&mut self) -> Option<&'a str> {
        while self.line_is_done() {
            self.rest = Words(self.lines.next()?);
            self.line += 1;
        }
        self.rest.next()
    }

    fn number(&mut self, what: &str) -> Result<i64> {
        let word = self.word().ok_or_else(|| self.error(format!("the file ends before {what}")))?;
        match integer(word) {
            Some(number) if number.abs() < i64::MAX => Ok(number),
            Some(_) => Err(self.error(format!("in {what}, {} is past the limit of 63 bits", quoted(word)))),
            None => Err(self.error(format!("in {what}, {} is not a whole number", quoted(word)))),
        }
    }

    /// Two numbers on one line, or each alone on its own. Any other split means that this is another task's file.
    fn pair(&mut self, what: &str) -> Result<Mention> {
        let opens_line = self.line_is_done();
        let first = self.number(what)?;
        let (line, is_split) = (self.line, self.line_is_done());
        let second = self.number(what)?;
        let is_tidy = match is_split {
            true => !self.strict && opens_line && self.line_is_done(),
            false => !self.strict || self.line_is_done(),
        };
        if !is_tidy {
            return Err(self
                .source
                .error(line, format!("expected {what} here, as two numbers; is this another task's file?")));
        }
        Ok(Mention { pair: [first, second], line })
    }

    /// A count, and that many points.
    pub fn list(&mut self, noun: &str) -> Result<Vec<Mention>> {
        let count = self.number(&format!("the number of {noun}s"))?;
        if !(0..=limits::CELLS as i64).contains(&count) {
            let limit = limits::CELLS;
            return Err(self.error(format!(
                "the number of {noun}s is {count}, but must be from 0 to the limit of {limit}"
            )));
        }
        if self.strict && !self.line_is_done() {
            return Err(self.error(format!("expected only the number of {noun}s here")));
        }
        (1..=count).map(|index| self.pair(&format!("{noun} {index} of {count}"))).collect()
    }

    /// The width and the height, which end their line.
    pub fn sides(&mut self) -> Result<Mention> {
        let sides = self.pair("the map's width and height")?;
        if !self.line_is_done() {
            return Err(
                self.error("expected the map's width and height here, and nothing after them".to_owned())
            );
        }
        Ok(sides)
    }

    /// For a file that ends with the size.
    pub fn expect_end(&mut self, sides: Mention) -> Result<()> {
        if sides.pair.iter().any(|&side| side < 1) {
            return Err(self.error("every side of a size must be at least 1".to_owned()));
        }
        match self.word() {
            Some(word) => Err(self
                .error(format!("{} follows the map's size; is the number of points right?", quoted(word)))),
            None => Ok(()),
        }
    }
}
