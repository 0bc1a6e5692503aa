//! A small deck as text: its sections with a path's moves, and beside them the flood times.

use pathlab_core::{Place, Query, text};

use super::{model::Deck, reference::flood_times};

pub fn text(deck: &Deck, query: &Query, path: &[Place]) -> String {
    let letters = (0..deck.sections.len() as Place).map(|place| deck.letter(place, query.start));
    let mut moves: Vec<String> = letters.clone().map(|letter| letter.to_string().replace('O', ".")).collect();
    for (time, &place) in path.iter().enumerate().skip(1) {
        if let Some(mark) = moves.get_mut(place as usize) {
            *mark = format!(
                "{}{time}",
                mark.trim_matches(|letter: char| letter == '.' || letter.is_ascii_digit())
            );
        }
    }
    let time = |(time, letter): (Option<u64>, char)| match (time, letter) {
        (_, 'F' | '#') => letter.to_string(),
        (Some(time), _) => time.to_string(),
        (None, _) => "-".to_owned(),
    };
    let times: Vec<String> = flood_times(deck).zip(letters).map(time).collect();

    let width = deck.size.width as usize;
    let columns = moves.iter().chain(&times).map(String::len).max().unwrap_or(1) + 1;
    let line = |row: &[String]| row.iter().map(|mark| format!("{mark:>columns$}")).collect::<String>();
    let left = (width * columns).max(6) + 3;
    let mut sketch = format!(
        "{}, flood period {}\n{:left$} floods after move\n",
        text::count(deck.boats as usize, "boat"),
        deck.period,
        " moves"
    );
    for (moves, times) in moves.chunks(width).zip(times.chunks(width)) {
        sketch += &format!("{:left$}{}\n", line(moves), line(times));
    }
    sketch
}
