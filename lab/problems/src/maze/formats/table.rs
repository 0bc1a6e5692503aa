//! Block text that a spreadsheet or a numerical program saved, made into plain digits.

use pathlab_core::Source;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// If the file is a table of zeros and ones: the same lines, with `1.0` and `1e+00` as `1`, with no brackets or
/// quotes, and with an empty field as floor. Columns that are empty in every row are no part of the maze.
pub fn regular(source: &Source) -> Option<Source> {
    let (_, first) = source.filled_lines().find(|(_, line)| fields(line).any(|field| !field.is_empty()))?;
    let is_cell = |field: &str| field.len() <= 1 || digit(field).is_some();
    if fields(first).count() < 2
        || !fields(first).all(is_cell)
        || !fields(first).any(|field| digit(field).is_some())
    {
        return None;
    }
    // In plain block text, spaces are cells.
    let has_decimals = fields(first).all(|field| field.len() > 1);
    if !(first.contains(DELIMITERS) || first.starts_with('[') || has_decimals) {
        return None;
    }
    let margin =
        source.lines().filter_map(|(_, line)| fields(line).position(|field| !field.is_empty())).min()?;
    let mut text = String::new();
    for (_, line) in source.lines() {
        let mut row: Vec<&str> = fields(line).skip(margin).collect();
        while row.pop_if(|field| field.is_empty()).is_some() {}
        for field in row {
            text.extend([if field.is_empty() { "0" } else { digit(field).unwrap_or(field) }, ","]);
        }
        text.push('\n');
    }
    Some(Source::new(source.path(), text))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_delimited = line.contains(DELIMITERS);
    (line.split(move |letter| if is_delimited { DELIMITERS.contains(&letter) } else { letter == ' ' }))
        .map(|field| field.trim_matches([' ', '"', '\'', '[', ']']))
        .filter(move |field| is_delimited || !field.is_empty())
}

fn digit(field: &str) -> Option<&'static str> {
    // A run of digits such as `0001` is several cells.
    let is_one_number = field.len() == 1 || field.get(1..2) == Some(".") || field.contains(['e', 'E']);
    match field.parse::<f64>().ok().filter(|_| is_one_number)? {
        0.0 => Some("0"),
        1.0 => Some("1"),
        _ => None,
    }
}
