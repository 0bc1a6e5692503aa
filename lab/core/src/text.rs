//! Words for users: suggestions, units, and text that must stay text.

/// Says that a name is unknown, with the nearest valid one.
pub fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> String {
    let mut known: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
    known.sort();
    known.dedup();
    let lower = name.to_lowercase();
    let likeness =
        |known: &String| strsim::normalized_damerau_levenshtein(&lower, known) + strsim::jaro(&lower, known);
    let Some(nearest) = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) else {
        return format!("unknown {what} {name:?}; there are none");
    };
    let all = if (2..=12).contains(&known.len()) {
        format!(" (known: {})", known.join(", "))
    } else {
        String::new()
    };
    format!("unknown {what} {name:?}; did you mean {nearest:?}?{all}")
}

/// Text from a file or a plugin, on one line, with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_order = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|letter| if is_order(letter) { letter.escape_default().to_string() } else { letter.into() })
        .collect()
}

/// The message of a JSON parser's error, without the line and column that end it.
pub fn json_cause(error: &impl std::fmt::Display) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}

/// At most `letters` letters, the last an ellipsis if any were cut.
pub fn shortened(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        return text.to_owned();
    }
    text.chars().take(letters.saturating_sub(1)).chain(['…']).collect()
}

/// A name that is safe in source code, in a file's name and in a shell. It may be empty.
pub fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_lowercase();
    slug.truncate(60);
    slug
}

/// Nanoseconds in the unit that suits them, to three figures.
pub fn duration(nanoseconds: f64) -> String {
    scaled(nanoseconds, 1000.0, &["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: f64) -> String {
    scaled(bytes, 1024.0, &["B", "KiB", "MiB", "GiB"])
}

/// "1 row", "2 rows".
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ries"),
        (_, None) => format!("{number} {noun}s"),
    }
}

fn scaled(mut value: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        value /= step;
        unit += 1;
    }
    let decimals = if unit == 0 || value >= 99.95 { 0 } else { 1 + usize::from(value < 9.995) };
    format!("{value:.decimals$} {}", units[unit])
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe goes before it.
pub fn spreadsheet_cell(text: &str) -> std::borrow::Cow<'_, str> {
    let text =
        if text.contains(char::is_control) { printable(text).into() } else { std::borrow::Cow::from(text) };
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}").into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_name_is_offered() {
        assert!(
            unknown("solver", "djikstra", ["dfs", "dijkstra", "astar"]).contains("did you mean \"dijkstra\"")
        );
    }

    #[test]
    fn escape_sequences_become_text() {
        assert_eq!(printable("a\x1b[2J\nb"), "a\\u{1b}[2J\\nb");
    }

    #[test]
    fn units_roll_over() {
        assert_eq!(
            [duration(12.0), duration(999.7), duration(12_340_000.0)],
            ["12 ns", "1.00 µs", "12.3 ms"]
        );
    }
}
