//! Reads a file word by word, across line ends, and knows which line it is on.

use std::{fmt::Display, str::Lines};

use anyhow::{Error, Result};
use pathlab_core::Source;

use super::words::{Words, integer, is_blank, quoted};

pub struct Scanner<'a> {
    source: &'a Source,
    lines: Lines<'a>,
    /// The number of the line that is being read, and what is left of it.
    line: usize,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, lines: source.text().lines(), line: 0, rest: "" }
    }

    /// The number of the last line that held anything.
    pub fn line(&self) -> usize {
        self.line.max(1)
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.error_at(self.line(), cause)
    }

    pub fn error_at(&self, line: usize, cause: impl Display) -> Error {
        self.source.error(line, cause)
    }

    pub fn line_is_done(&self) -> bool {
        is_blank(self.rest)
    }

    /// Moves on to the next line that holds anything, unless this one still does.
    pub fn has_more(&mut self) -> bool {
        if self.line_is_done() {
            let next = (self.line + 1..).zip(&mut self.lines).find(|(_, line)| !is_blank(line));
            let Some(next) = next else { return false };
            (self.line, self.rest) = next;
        }
        true
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.has_more();
        let mut words = Words(self.rest);
        let word = words.next();
        self.rest = words.0;
        word
    }

    /// The next word, which must be a whole number. `what` names it in an error.
    pub fn number(&mut self, what: impl Display) -> Result<i64> {
        let word = self.word().ok_or_else(|| self.error(format!("the file ends before {what}")))?;
        integer(word).ok_or_else(|| self.error(format!("in {what}, {} is not a whole number", quoted(word))))
    }

    /// What is left of this line, or else the next that holds anything.
    pub fn row(&mut self) -> Option<&'a str> {
        self.has_more().then(|| std::mem::take(&mut self.rest))
    }

    /// The lines after this one.
    pub fn into_lines(self) -> Lines<'a> {
        self.lines
    }
}
