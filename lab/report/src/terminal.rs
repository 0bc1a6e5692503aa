//! A report as plain text.

use pathlab_core::text;

use crate::{
    study::Study,
    tables::{self, Column, Table},
    words::{self, Advice, Alarm, Hardest},
};

/// The most letters in a cell.
const CELL_LETTERS: usize = 60;
/// The most rows of one fault that are listed.
const EXAMPLES: usize = 10;

/// Failures come last, where the eye rests when a command ends.
pub fn report(study: &Study) -> String {
    let mut lines = Vec::new();
    for ranking in &study.rankings {
        let instances = words::units::count(ranking.instances, "instance");
        lines.push(format!("{} ({instances})", words::title(&ranking.key, &ranking.label)));
        lines.extend(table(&tables::ranking(ranking)));
        let advice = Advice::of(ranking);
        lines.push(format!("  {}", advice.paragraph()));
        if let Some(Hardest { on_average, of_all, command }) = advice.hardest {
            lines.extend([format!("  {on_average}"), format!("  {of_all}"), format!("    {command}")]);
        }
        lines.push(String::new());
    }
    lines.extend(words::gaps(study));
    lines.extend(words::setbacks(study).iter().map(|setback| format!("{} {}", setback.who, setback.what)));
    lines.extend(words::placings(study).iter().map(|placing| format!("{} {}", placing.who, placing.what)));
    lines.extend(words::alarms(study).iter().flat_map(alarm));
    lines.push(words::headline(study));
    joined(&lines)
}

fn alarm(alarm: &Alarm) -> Vec<String> {
    let mut lines = vec![format!("{} {}:", alarm.who, alarm.what)];
    match alarm.incident.filter(|_| alarm.is_fault) {
        Some(incident) => {
            let examples = incident.examples.iter().take(EXAMPLES);
            lines.extend(examples.map(|example| format!("  {}: {}", example.instance, example.detail)));
            if incident.rows > EXAMPLES {
                lines.push(format!("  and {} more, in results.csv", incident.rows - EXAMPLES));
            }
        }
        None => lines.push(format!("  {}", alarm.cause)),
    }
    lines
}

pub fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| text::printable(line) + "\n").collect()
}

pub fn table(table: &Table) -> Vec<String> {
    let columns: Vec<Vec<String>> = table.main_columns().into_iter().map(padded).collect();
    let line = |row: usize| columns.iter().fold(String::new(), |line, column| line + "  " + &column[row]);
    let lines = (0..=table.rows).filter(|_| !columns.is_empty()).map(|row| line(row).trim_end().to_owned());
    lines.chain(table.notes.iter().map(|note| format!("  {note}"))).collect()
}

/// The heading and the cells, all of one width.
fn padded(column: &Column) -> Vec<String> {
    let texts = [&column.heading].into_iter().chain(column.cells.iter().map(|cell| &cell.text));
    let texts: Vec<String> =
        texts.map(|words| text::shortened(&text::printable(words), CELL_LETTERS)).collect();
    let width = texts.iter().map(|words| words.chars().count()).max().unwrap_or(0);
    let pad = |words| if column.is_numeric { format!("{words:>width$}") } else { format!("{words:<width$}") };
    texts.into_iter().map(pad).collect()
}
