//! A page as a face draws it: a title over a list of rows.

use std::{ops::Range, path::PathBuf};

use pathlab_core::text::printable;

#[derive(Clone, Debug, Default)]
pub struct Panel {
    pub title: String,
    /// Whether the title deserves large letters.
    pub is_grand: bool,
    pub rows: Vec<Row>,
    /// The index of the selected row among those that can be selected.
    pub selected: usize,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub kind: RowKind,
    pub label: String,
    pub value: String,
    /// Said at the foot of the panel while the row is selected.
    pub note: String,
    pub(super) action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A label, and perhaps a value on the right.
    Plain,
    /// The same, to be noticed.
    Strong,
    /// Running text, which [`Panel::wrapped`] breaks into lines.
    Text,
    /// A value that the left and right arrows change.
    Choice,
    /// A value that is typed.
    Field,
    /// Columns lined up with spaces.
    Table,
}

/// What a row does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Back,
    Play,
    PlayAnother,
    Open(PathBuf),
    TurnPreset,
    TurnTopology,
    TurnGenerator,
    TurnFog,
    TurnCarving,
    TurnTable,
    UseGenerator(String),
    WatchSolver(String),
    Edit(Field),
    ShowRoute,
    WalkOut,
    GiveUp,
    Solvers,
    SaveGame,
    SaveMaze,
    Load,
    Scores,
    Help,
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Size,
    Seed,
    Player,
    FileToOpen,
    GameToSave,
    MazeToSave,
}

impl Row {
    pub(super) fn new(kind: RowKind, label: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        // Names and messages come from files and plugins.
        let (label, value) = (printable(label.as_ref()), printable(value.as_ref()));
        Self { kind, label, value, note: String::new(), action: None }
    }

    pub(super) fn button(label: impl AsRef<str>, action: Action) -> Self {
        Self::new(RowKind::Plain, label, "").does(action)
    }

    pub(super) fn field(label: &str, value: &str, field: Field) -> Self {
        Self::new(RowKind::Field, label, value).does(Action::Edit(field))
    }

    pub(super) fn text(text: impl AsRef<str>) -> Self {
        Self::new(RowKind::Text, text, "")
    }

    pub(super) fn gap() -> Self {
        Self::new(RowKind::Plain, "", "")
    }

    pub(super) fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub(super) fn noted(self, note: impl AsRef<str>) -> Self {
        Self { note: printable(note.as_ref()), ..self }
    }

    pub fn is_gap(&self) -> bool {
        self.label.is_empty() && self.value.is_empty()
    }

    pub fn is_selectable(&self) -> bool {
        self.action.is_some()
    }
}

impl Panel {
    /// How many lines a face keeps for the note.
    pub const NOTE_LINES: u16 = 2;
    /// What a face says when some rows are out of sight.
    pub const MORE: &str = "↑↓ for more";

    pub(super) fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title: title.into(), rows: rows.into_iter().collect(), ..Self::default() }
    }

    /// The indices in `rows` of those that can be selected.
    pub fn selectable(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&index| self.rows[index].is_selectable())
    }

    /// The index in `rows` of the selected one.
    pub fn selected_row(&self) -> Option<usize> {
        self.selectable().nth(self.selected)
    }

    /// The selected row's note, in lines of at most `width` letters.
    pub fn note(&self, width: usize) -> Vec<String> {
        self.selected_row().map_or(Vec::new(), |index| wrap(&self.rows[index].note, width))
    }

    pub fn has_notes(&self) -> bool {
        self.rows.iter().any(|row| !row.note.is_empty())
    }

    /// With running text broken into rows of at most `width` letters.
    pub fn wrapped(self, width: usize) -> Self {
        let break_up = |row: Row| match row.kind {
            RowKind::Text => wrap(&row.label, width).into_iter().map(Row::text).collect(),
            _ => vec![row],
        };
        Self { rows: self.rows.into_iter().flat_map(break_up).collect(), ..self }
    }

    /// The rows to show if there is room for only so many. They turn by pages, so that rows do not slide away from
    /// under a pointer.
    pub fn rows_within(&self, room: usize) -> Range<usize> {
        let page = self.selected_row().unwrap_or(0) / room.max(1);
        let first = (page * room).min(self.rows.len().saturating_sub(room));
        first..self.rows.len().min(first + room)
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut rest, width): (&[char], _) = (&text.chars().collect::<Vec<_>>(), width.max(1));
    let mut lines = Vec::new();
    while rest.len() > width {
        let cut = rest[..=width].iter().rposition(|&letter| letter == ' ').filter(|&cut| cut > 0);
        lines.push(rest[..cut.unwrap_or(width)].iter().collect());
        rest = &rest[cut.map_or(width, |cut| cut + 1)..];
    }
    lines.extend((!rest.is_empty()).then(|| rest.iter().collect()));
    lines
}
