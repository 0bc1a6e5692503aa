//! Tables, apart from how they are laid out. Their text is not yet escaped for any output.

mod ranking;

use serde::Serialize;

pub use self::ranking::ranking;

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
}

impl Cell {
    pub fn words(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), value: None, tone }
    }

    pub fn number(value: Option<f64>, show: impl Fn(f64) -> String) -> Self {
        Self { text: value.map(show).unwrap_or_default(), value, tone: Tone::Plain }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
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
