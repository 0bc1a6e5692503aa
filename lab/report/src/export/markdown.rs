//! `summary.md`, for a pull request or a paper's notes.

use pathlab_core::text;

use crate::{
    study::Study,
    tables::{self, Column, Table},
    words::{self, Advice, Alarm},
};

pub fn summary(study: &Study) -> String {
    let bullet = |alarm: &Alarm| {
        format!("**{}** {}. {}", escape(alarm.who), escape(&alarm.what), escape(&alarm.cause))
    };
    let alarms = words::alarms(study).into_iter().map(|alarm| bullet(&alarm));
    let cautions = words::cautions(study).into_iter().map(|caution| escape(&caution));
    let placings = words::placings(study).into_iter();
    let placings = placings.map(|placing| format!("**{}** {}", escape(placing.who), escape(&placing.what)));
    let mut blocks = vec![
        format!("# pathlab: {}", escape(&study.manifest.name)),
        format!("**{}**", words::headline(study)),
        list(alarms.chain(cautions).chain(placings)),
    ];
    for ranking in &study.rankings {
        blocks.push(format!("## {}", escape(&words::title(&ranking.key, &ranking.label))));
        let advice = Advice::of(ranking);
        blocks.push(escape(&advice.paragraph()));
        if let Some(hardest) = advice.hardest {
            // Nothing in an indented block is markup.
            blocks.extend([escape(&hardest.paragraph()), format!("    {}", hardest.command)]);
        }
        blocks.push(table(&tables::ranking(ranking)));
    }
    let setbacks = words::setbacks(study);
    if !setbacks.is_empty() {
        blocks.extend(["## Unfinished".into(), list(setbacks.iter().map(bullet))]);
    }
    document(blocks)
}

pub fn document(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

pub fn table(table: &Table) -> String {
    let (columns, mut lines) = (table.main_columns(), Vec::new());
    let line = |cell: &dyn Fn(&Column) -> String| {
        columns.iter().fold("|".to_owned(), |line, column| format!("{line} {} |", cell(column)))
    };
    if !columns.is_empty() {
        lines.push(line(&|column| escape(&column.heading)));
        lines.push(line(&|column| if column.is_numeric { "--:" } else { ":--" }.into()));
        lines.extend((0..table.rows).map(|row| line(&|column| escape(&column.cells[row].text))));
    }
    lines.extend(table.notes.iter().map(|note| format!("\n{}", escape(note))));
    lines.join("\n")
}

/// Leaves nothing that is markup, in a paragraph or in a table.
pub fn escape(words: &str) -> String {
    let mut escaped = String::new();
    for letter in text::printable(words).chars() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '!' | '@' => {
                escaped.extend(['\\', letter])
            }
            _ => escaped.push(letter),
        }
    }
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
