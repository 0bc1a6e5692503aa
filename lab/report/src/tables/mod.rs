//! Tables, apart from how they are laid out. Their text is not yet escaped for any output.

pub mod provenance;
mod ranking;

use pathlab_stats::Ratio;
use serde::Serialize;

pub use self::ranking::ranking;
use crate::words::units;

const ROW_LIMIT: usize = 200;

#[derive(Default, Serialize)]
pub struct Table {
    pub columns: Vec<Column>,
    pub notes: Vec<String>,
    pub rows: usize,
}

#[derive(Serialize)]
pub struct Column {
    pub heading: String,
    pub is_numeric: bool,
    /// Only the page has room for it.
    pub is_detail: bool,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default, Serialize)]
pub struct Cell {
    pub text: String,
    /// What it sorts by, if not by its text.
    pub value: Option<f64>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    #[default]
    Plain,
    /// An algorithm's name, which the page shows with its marker.
    Name,
    Good,
    Bad,
    Caution,
    Quiet,
    /// Text that may run over several lines.
    Prose,
}

impl Cell {
    pub fn words(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), value: None, tone }
    }

    pub fn number(value: Option<f64>, show: impl Fn(f64) -> String) -> Self {
        Self { text: value.map(show).unwrap_or_default(), value, tone: Tone::Plain }
    }

    pub fn interval(ratio: &Ratio) -> Self {
        Self { text: units::interval(ratio), value: Some(ratio.low), tone: Tone::Quiet }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

/// The first rows of a long list, with a note that says where the rest are.
pub fn first_rows<'a, T>(table: &mut Table, rows: &'a [T], rest_are_in: &str) -> &'a [T] {
    if rows.len() > ROW_LIMIT {
        table
            .notes
            .push(format!("{} more are in {rest_are_in}.", units::whole((rows.len() - ROW_LIMIT) as f64)));
    }
    &rows[..rows.len().min(ROW_LIMIT)]
}

impl Table {
    /// Adds a column, unless it has nothing to say.
    pub fn column(&mut self, heading: impl Into<String>, cells: impl IntoIterator<Item = Cell>) {
        self.push(heading.into(), false, cells.into_iter().collect());
    }

    pub fn detail(&mut self, heading: impl Into<String>, cells: impl IntoIterator<Item = Cell>) {
        self.push(heading.into(), true, cells.into_iter().collect());
    }

    /// The columns for a narrow output.
    pub fn main_columns(&self) -> Vec<&Column> {
        self.columns.iter().filter(|column| !column.is_detail).collect()
    }

    fn push(&mut self, heading: String, is_detail: bool, cells: Vec<Cell>) {
        self.rows = cells.len();
        if cells.iter().any(|cell| !cell.text.is_empty()) {
            let is_numeric = cells.iter().any(|cell| cell.value.is_some());
            self.columns.push(Column { heading, is_numeric, is_detail, cells });
        }
    }
}
