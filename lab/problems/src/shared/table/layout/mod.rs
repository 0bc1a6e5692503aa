//! Decides which lines of a text are rows, and how wide the grid is.

mod spaces;

use anyhow::{Result, ensure};
use pathlab_core::{Meaning, Source, Symbol, text::count};

use super::{
    Usual,
    heading::{Grid, are_numbered, row_number},
    spelling::{DELIMITERS, Row, Spelling},
};
use crate::shared::words::quoted;

/// A text's rows, ready to be split. Rows that are shorter than `width` are padded.
pub struct Layout<'a> {
    source: &'a Source,
    meaning: Usual<'a>,
    pub rows: Vec<Row<'a>>,
    pub spelling: Spelling,
    pub width: usize,
    /// The empty columns on the left of a spreadsheet.
    pub margin: usize,
    /// The lines that are no part of the grid.
    pub skipped: Vec<Row<'a>>,
    /// Whether a row is too short for any reason but trimmed floor.
    pub is_ragged: bool,
    pub warnings: Vec<String>,
}

impl<'a> Layout<'a> {
    /// `meaning` includes the legend, but not `--invert`, so that both readings of a file have the same cells.
    pub fn of(source: &'a Source, rows: Vec<Row<'a>>, meaning: Usual<'a>) -> Result<Self> {
        let (skipped, warnings) = Default::default();
        let (spelling, is_ragged) = (Spelling::Packed, false);
        let mut layout =
            Self { source, meaning, rows, spelling, width: 0, margin: 0, skipped, is_ragged, warnings };
        layout.find_spelling();
        layout.drop_heading();
        ensure!(!layout.filled().is_empty(), source.whole_error("there is no grid in the file"));
        match layout.spelling {
            Spelling::Packed => layout.settle_spaces(),
            _ => layout.settle_fields(),
        }
        Ok(layout)
    }

    fn warn(&mut self, line: usize, cause: impl std::fmt::Display) {
        self.warnings.push(self.source.warning_at(line, cause));
    }

    fn is_key(&self, letter: char) -> bool {
        self.source.options().legend().get(&Symbol::Letter(letter)).is_some()
    }

    /// The rows that hold anything, trimmed at their ends.
    fn filled(&self) -> Vec<Row<'a>> {
        let trimmed = self.rows.iter().map(|&(line, row)| (line, self.spelling.trim(row)));
        trimmed.filter(|(_, row)| !row.is_empty()).collect()
    }

    fn width_of(&self, row: &str) -> usize {
        if self.spelling == Spelling::Packed && row.is_ascii() {
            row.len()
        } else {
            self.spelling.fields(row).count()
        }
    }

    fn find_spelling(&mut self) {
        self.spelling = Spelling::Packed;
        self.spelling = Spelling::of(&self.filled(), self.meaning, |letter| self.is_key(letter));
        if !matches!(self.spelling, Spelling::Delimited(_)) {
            // A spreadsheet may add these to every line.
            let added: Vec<char> =
                DELIMITERS[..3].iter().copied().filter(|&letter| !self.is_key(letter)).collect();
            self.rows.iter_mut().for_each(|(_, row)| *row = row.trim_end_matches(&added[..]));
        }
    }

    /// Drops the lines above and below the grid, and a column of row numbers.
    fn drop_heading(&mut self) {
        let lines = self.filled();
        let grid = Grid::of(&lines, self.spelling, self.meaning);
        let mut above = grid.outside(lines.iter().map(|&(_, line)| line));
        let below = grid.outside(lines[above..].iter().rev().map(|&(_, line)| line));
        let end = lines.len() - below;
        if above == end {
            return;
        }
        // Where numbers are costs, only the two together are surely not cells.
        let top_counts = self.spelling != Spelling::Packed && grid.counts_columns(lines[above].1);
        let has_both = top_counts && are_numbered(&lines[above + 1..end]);
        above += usize::from(has_both);
        let rows = &lines[above..end];
        let is_cell = |row| {
            row_number(row).and_then(|(number, _)| (self.meaning)(&Symbol::Number(number as f64))).is_some()
        };
        let is_numbered = are_numbered(rows);
        let drops_numbers = is_numbered
            && (above > 0 && self.spelling != Spelling::Packed || !rows.iter().all(|(_, row)| is_cell(row)));

        for (outside, place) in [(&lines[..above], "above"), (&lines[end..], "below")] {
            let Some(&(line, text)) = outside.first() else { continue };
            let more = if outside.len() > 1 {
                format!(", with {}", count(outside.len() - 1, "more line"))
            } else {
                String::new()
            };
            let has_numbers =
                outside.iter().any(|(_, text)| text.contains(|letter: char| letter.is_ascii_digit()));
            let hint = if has_numbers && outside.len() > 1 {
                "; if they give a start and a goal, use --from and --to"
            } else {
                ""
            };
            self.warn(line, format!("skipped {}{more}, as text {place} the grid{hint}", quoted(text.trim())));
            self.skipped.extend(outside);
        }
        if !self.skipped.is_empty() {
            // Rows of JSON may share a line, so a row is known by where its text lies.
            let position =
                |row: Row| self.rows.iter().position(|other| other.1.as_ptr() == row.1.as_ptr()).unwrap_or(0);
            let first = if above > 0 { position(lines[above - 1]) + 1 } else { 0 };
            let last = if below > 0 { position(lines[end]) } else { self.rows.len() };
            self.rows = self.rows[first..last].to_vec();
        }
        if drops_numbers {
            self.warn(rows[0].0, "skipped the first column, which numbers the rows");
            self.rows.iter_mut().for_each(|(_, row)| *row = row_number(row).map_or(*row, |(_, cells)| cells));
        } else if is_numbered || top_counts && !has_both {
            let which = if is_numbered { "column" } else { "row" };
            self.warn(
                rows[0].0,
                format!("the first {which} counts up, but is read as cells; if it is a heading, remove it"),
            );
        }
        if drops_numbers || !self.skipped.is_empty() {
            self.find_spelling();
        }
    }

    /// Keeps only the rows that hold anything, and says so if a blank line stood between them.
    fn drop_blank_lines(&mut self) {
        if let Some((line, _)) = self.inner_blank_line() {
            let hint = "if one is a row of floor, fill it in; levels need a .maze file";
            self.warn(line, format!("blank lines inside the grid are skipped; {hint}"));
        }
        self.rows = self.filled();
    }

    fn inner_blank_line(&self) -> Option<Row<'a>> {
        let is_blank = |row: &&Row| self.spelling.trim(row.1).is_empty();
        let mut from_blank = self.rows.iter().skip_while(is_blank).skip_while(|row| !is_blank(row));
        from_blank.next().copied().filter(|_| from_blank.any(|row| !is_blank(&row)))
    }

    fn warn_of_short_rows(&mut self) {
        if let Some(&(line, row)) =
            self.rows.iter().find(|(_, row)| self.width_of(row) < self.width + self.margin)
        {
            let (cells, width) = (count(self.width_of(row).saturating_sub(self.margin), "cell"), self.width);
            self.warn(line, format!("this row has {cells}, but the longest has {width}; short rows are padded with empty cells"));
            self.is_ragged = true;
        }
    }

    /// For cells with a separator between them.
    fn settle_fields(&mut self) {
        let (filled, spelling) = (self.filled(), self.spelling);
        let first_filled = |(_, row): &Row| spelling.fields(row).position(|field| !field.is_empty());
        // Where an empty field is a wall, an empty row or column is one too, and not a spreadsheet's spacing.
        let is_wall = (self.meaning)(&Symbol::Word("".into())) == Some(Meaning::Wall);
        self.margin = filled.iter().filter_map(first_filled).min().filter(|_| !is_wall).unwrap_or(0);
        self.width = filled.iter().map(|(_, row)| self.width_of(row)).max().unwrap_or(0) - self.margin;
        if self.margin > 0 {
            self.warn(filled[0].0, format!("skipped {} on the left", count(self.margin, "empty column")));
        }
        let first = if is_wall && self.skipped.is_empty() { 0 } else { filled[0].0 };
        let inner = first..=filled[filled.len() - 1].0;
        let is_row = |&(line, row): &Row| inner.contains(&line) && row.contains(|letter| letter != ' ');
        let has_wall_row =
            is_wall && self.rows.iter().any(|row| is_row(row) && spelling.trim(row.1).is_empty());
        if !has_wall_row
            && !filled.iter().any(|(_, row)| spelling.fields(row).skip(self.margin).any(str::is_empty))
        {
            // A row that ends in empty fields is whole.
            let is_whole = |(_, row): &Row| {
                row.trim().is_empty()
                    || self.width_of(row) + usize::from(spelling.trim(row) != row.trim_end())
                        >= self.width + self.margin
            };
            let are_whole = self.rows.iter().all(is_whole);
            self.drop_blank_lines();
            if !are_whole {
                self.warn_of_short_rows();
            }
            return;
        }
        // Empty fields are cells here, so a line of nothing but delimiters is a row.
        if let Some(&(line, _)) = self.rows.iter().find(|row| inner.contains(&row.0) && !is_row(row)) {
            self.warn(line, "blank lines inside the grid are skipped");
        }
        if let Spelling::Delimited(delimiter) = spelling {
            let has_more = |(_, row): &Row| row.matches(delimiter).count() >= self.width + self.margin;
            if self.rows.iter().filter(|row| is_row(row)).all(has_more) {
                self.warn(
                    filled[0].0,
                    "the empty columns on the right are skipped; if they are cells, fill them in",
                );
            }
        }
        self.rows =
            self.rows.iter().copied().filter(is_row).map(|(line, row)| (line, spelling.trim(row))).collect();
    }

    /// Whether a wall or a mark shows that these rows are a maze, and not some other table of numbers.
    pub fn looks_drawn(&self) -> bool {
        let is_mark =
            |symbol: Symbol| matches!((self.meaning)(&symbol), Some(Meaning::Start | Meaning::Goal));
        let is_even = self.rows.iter().all(|(_, row)| self.width_of(row) == self.width);
        let is_digits = self.rows.iter().all(|(_, row)| row.bytes().all(|byte| b"01 ".contains(&byte)));
        matches!(self.spelling, Spelling::Packed | Spelling::Spaced)
            && (!is_digits || is_even && self.width > 4)
            || self.has_border(&self.rows)
            || self.rows.iter().any(|(_, row)| self.spelling.symbols(row).any(is_mark))
    }
}
