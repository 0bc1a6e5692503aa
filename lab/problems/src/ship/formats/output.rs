//! The classic output: each deck with the number of every move.

use std::io::{self, Write};

use pathlab_core::{Place, Size};

/// What follows the last ship.
pub const CLOSING_LINE: &str = "All Sets Run.";

/// Writes the part for the ship of this number, given a path that has passed the checker.
pub fn write_escape(
    out: &mut dyn Write,
    number: usize,
    size: Size,
    path: Option<&[Place]>,
) -> io::Result<()> {
    writeln!(out, "Sinking Ship #{number}")?;
    let Some(path) = path else { return writeln!(out, "No Path Exists.\n") };
    let last_move = path.len().saturating_sub(1);
    let columns = if last_move > 999 { last_move.to_string().len() + 1 } else { 3 };
    let mut moves: Vec<(Place, usize)> = path.iter().copied().zip(0..).collect();
    moves.sort_unstable();
    let mut moves = moves.into_iter().peekable();
    let untrodden = format!("{:>columns$}", 'X').repeat(size.width as usize) + "\n";
    for y in 0..size.height {
        let mut row = untrodden.clone().into_bytes();
        while let Some((place, time)) = moves.next_if(|(place, _)| place / size.width == y) {
            write!(&mut row[(place % size.width) as usize * columns..], "{time:>columns$}")?;
        }
        out.write_all(&row)?;
    }
    writeln!(out)
}
