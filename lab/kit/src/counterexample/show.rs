//! A counterexample as text for a terminal.

use pathlab_core::{Board, Cost, Instance, Place, Query, text};
use pathlab_host::FailureKind;

use super::{Counterexample, Shrunk};
use crate::Work;

/// The largest board that is sketched, the widest line, and the most points of a path that are listed.
const SKETCHED_CELLS: usize = 1600;
const COLUMNS: usize = 100;
const LISTED: usize = 16;

impl Counterexample {
    /// Its size, its settings and its drawings. A line may hold a plugin's own text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.sizes()];
        if self.trial.traced {
            lines.push("Tracing was on, as it is when the lab counts or animates its steps.".into());
        }
        match (&self.trial.work, &self.fault.made) {
            (Work::Solve(instance), _) => lines.extend(self.answers(instance)),
            (_, Some(made)) => {
                lines.push(String::new());
                lines.extend(sketch("What it made:", &*made.board, &made.queries[0], &[]));
            }
            (_, None) => {}
        }
        lines
    }

    fn sizes(&self) -> String {
        let (began, size) = (self.began, self.trial.size());
        let reached = format!("{size} ({})", text::count(size.cells(), "cell"));
        let sizes = if began == size {
            format!("Seen at {reached}")
        } else {
            format!("Shrunk from {began} to {reached}")
        };
        match self.shrunk {
            Shrunk::Minimal => format!("{sizes}; no simpler instance near this one fails."),
            Shrunk::Partly => format!("{sizes}; a smaller instance may fail too."),
            Shrunk::Unrepeatable => format!("{sizes}."),
        }
    }

    fn answers(&self, instance: &Instance) -> Vec<String> {
        let (board, fault) = (&*instance.board, &self.fault);
        let (earlier, query) =
            (&instance.queries[..fault.query.unwrap_or(0)], &instance.queries[fault.query.unwrap_or(0)]);
        let mut lines = Vec::new();
        if !earlier.is_empty() && self.shrunk != Shrunk::Unrepeatable {
            let earlier: Vec<_> = earlier.iter().take(LISTED).map(|query| ends(board, query)).collect();
            lines.push(format!(
                "It fails only after it was asked {}, so it keeps state from that query, or corrupts memory.",
                earlier.join(", and ")
            ));
        }
        let best = board.reference(query);
        let best_path = best.as_ref().map_or(&[][..], |(path, _)| path);
        let best_heading = match &best {
            Some((_, Cost::Value(value))) => format!("A right answer, worth {}:", text::shortened(value, 30)),
            Some((_, cost)) => format!("A best path, costing {cost}:"),
            None => "There is no path:".into(),
        };
        let given = match fault.failure.kind {
            FailureKind::Wrong if fault.path.is_empty() => {
                sketch("Its answer, with no path:", board, query, &[])
            }
            FailureKind::Wrong => sketch("Its answer:", board, query, &fault.path),
            _ => Vec::new(),
        };
        lines.push(String::new());
        lines.extend(side_by_side(given, sketch(&best_heading, board, query, best_path)));
        // The answer to a query with no goal is no path, but a label for each place.
        if !query.goals.is_empty() && !self.trial.is_interactive() {
            lines.extend([String::new(), format!("Query:     {}", ends(board, query))]);
            for (heading, path, at) in
                [("Its path: ", &fault.path[..], fault.at), ("Best path:", best_path, None)]
            {
                lines.extend((!path.is_empty()).then(|| format!("{heading} {}", listed(board, path, at))));
            }
        }
        lines
    }
}

fn sketch(heading: &str, board: &dyn Board, query: &Query, path: &[Place]) -> Vec<String> {
    let Some(board) = pathlab_draw::drawing(board).ok().filter(|_| board.size().cells() <= SKETCHED_CELLS)
    else {
        return vec![format!("{heading} it cannot be drawn here")];
    };
    [heading].into_iter().chain(board.sketch(query, path).lines()).map(str::to_owned).collect()
}

/// One above the other if they are too wide for that. A legend, which is a line such as `x: y` in both, is shown once.
fn side_by_side(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    if left.is_empty() {
        return right;
    }
    let (legend, left): (Vec<_>, Vec<_>) =
        left.into_iter().partition(|line| line.contains(": ") && right.contains(line));
    let right: Vec<_> = right.into_iter().filter(|line| !legend.contains(line)).collect();
    let width = |lines: &[String]| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let column = width(&left) + 4;
    if left.len() != right.len() || column + width(&right) > COLUMNS {
        return [left, vec![String::new()], right, legend].concat();
    }
    left.iter().zip(right).map(|(left, right)| format!("{left:column$}{right}")).chain(legend).collect()
}

fn point(board: &dyn Board, place: Place) -> String {
    board.point(place).map_or(format!("#{place}"), |point| point.to_string())
}

fn ends(board: &dyn Board, query: &Query) -> String {
    let goals: Vec<_> = query.goals.iter().map(|&goal| point(board, goal)).collect();
    let when = if query.version > 0 { " after the map changed" } else { "" };
    format!("from {} to {}{when}", point(board, query.start), goals.join(" or "))
}

/// The points round the first bad one, which stands in brackets.
fn listed(board: &dyn Board, path: &[Place], at: Option<usize>) -> String {
    let first = at.unwrap_or(0).saturating_sub(LISTED / 2).min(path.len().saturating_sub(LISTED));
    let shown = (first..).zip(&path[first..]).take(LISTED).map(|(index, &place)| match point(board, place) {
        point if at == Some(index) => format!("[{point}]"),
        point => point,
    });
    let gap = |is_cut: bool| is_cut.then(|| "…".to_owned());
    gap(first > 0)
        .into_iter()
        .chain(shown)
        .chain(gap(first + LISTED < path.len()))
        .collect::<Vec<_>>()
        .join(" ")
}
