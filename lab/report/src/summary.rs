//! A run as text: for the terminal, and as `summary.md`.

use crate::{
    document::{self, Block},
    ranked_run::RankedRun,
    sentences::{self, Advice},
    tables::{self, TableBuilder, Tone},
    units,
};

/// The most rows of one fault that are listed, in full and in brief.
const EXAMPLES: [usize; 2] = [10, 2];
/// The most lines for a terminal, unless all are asked for. With the paths that follow, they stay within 80.
const LINES: usize = 76;
/// Of those, the most for the picks, and for the warnings and the places of the user's algorithms.
const PICK_LINES: usize = 28;
const REMARK_LINES: usize = 22;

/// Failures come last, since the end of a command's output is what stays on the screen.
pub fn terminal(results: &RankedRun, is_full: bool) -> String {
    let headline = document::terminal([Block::Headline(sentences::headline(results))]);
    let remarks = || remarks(results, sentences::missing_rows(results));
    let full = document::terminal(rankings(results).chain([remarks()]).chain(failures(results, EXAMPLES[0])));
    if is_full || full.lines().count() < LINES {
        return full + &headline;
    }
    let brief = at_most(PICK_LINES, [picks(results)]) + "\n" + &at_most(REMARK_LINES, [remarks()]);
    let failures = at_most(LINES - 2 - brief.lines().count(), failures(results, EXAMPLES[1]));
    brief + &failures + &headline + "Add --full to print every ranking.\n"
}

pub fn markdown(results: &RankedRun) -> String {
    let opening =
        [Block::Headline(sentences::headline(results))].into_iter().chain(failures(results, EXAMPLES[0]));
    let blocks = opening.chain([remarks(results, sentences::warnings(results))]).chain(rankings(results));
    document::markdown(&results.manifest.name, blocks)
}

fn at_most(limit: usize, blocks: impl IntoIterator<Item = Block>) -> String {
    let text = document::terminal(blocks);
    match text.lines().count() {
        count if count <= limit => text,
        count => {
            text.split_inclusive('\n').take(limit - 1).collect::<String>()
                + &format!("… and {} more lines\n", count + 1 - limit)
        }
    }
}

fn picks(results: &RankedRun) -> Block {
    let main = results.rankings.iter().filter(|ranking| results.is_main(ranking));
    let rows: Vec<_> = main.map(|ranking| (ranking, Advice::of(results, ranking))).collect();
    let mut table = TableBuilder::new(&rows, "the report");
    table.column("For", |(ranking, _)| Tone::Plain.cell(sentences::title(&ranking.key, &ranking.label)));
    table.column("Pick", |(_, advice)| {
        Tone::Name.cell(advice.pick.as_ref().map_or("none", |pick| &pick.name))
    });
    let has_scores = rows.iter().any(|(ranking, _)| ranking.metric == pathlab_stats::Metric::Score);
    table.column(if has_scores { "Time or score" } else { "Time" }, |(_, advice)| {
        advice
            .pick
            .as_ref()
            .map(|pick| Tone::Plain.number(Some(0.0), |_| pick.value.clone()))
            .unwrap_or_default()
    });
    table.column("Lead over the runner-up", |(_, advice)| Tone::Prose.cell(&advice.margin));
    Block::Table(table.table)
}

fn rankings(results: &RankedRun) -> impl Iterator<Item = Block> {
    results.rankings.iter().zip(&results.details).flat_map(|(ranking, details)| {
        let (title, advice) = (sentences::title(&ranking.key, &ranking.label), Advice::of(results, ranking));
        let heading = Block::Heading(format!("{title} ({})", units::count(ranking.instances, "instance")));
        let mut blocks =
            vec![heading, Block::Table(tables::ranking(results, ranking)), Block::Text(advice.paragraph())];
        if let Some(hardest) = advice.hardest {
            blocks.extend([
                Block::Text(hardest.on_average),
                Block::Text(hardest.of_all),
                Block::Command(hardest.command),
            ]);
        }
        if let Some(ranking) = details.by_query.as_ref().filter(|ranking| ranking.ranked().next().is_some()) {
            let (heading, advice) =
                (format!("{title}, by query time alone"), Advice::of(results, ranking).paragraph());
            blocks.extend([
                Block::Heading(heading),
                Block::Table(tables::by_query(ranking)),
                Block::Text(advice),
            ]);
        }
        blocks
    })
}

/// The warnings, the places of the user's algorithms, and what was left unfinished.
fn remarks(results: &RankedRun, warnings: Vec<String>) -> Block {
    let ranks = sentences::user_ranks(results).into_iter().map(|rank| format!("{} {}", rank.who, rank.what));
    let unfinished =
        sentences::failures(results).1.into_iter().map(|note| format!("{} {}.", note.who, note.what));
    Block::Lines(warnings.into_iter().chain(ranks).chain(unfinished).collect())
}

fn failures(results: &RankedRun, most_examples: usize) -> impl Iterator<Item = Block> {
    sentences::failures(results).0.into_iter().map(move |note| {
        let examples = note.examples.iter().take(if note.is_fault { most_examples } else { 1 });
        let mut lines: Vec<String> =
            examples.map(|example| format!("{}: {}", example.instance, example.detail)).collect();
        if note.is_fault && note.rows > most_examples {
            lines.push(format!("and {} more, in results.csv", note.rows - most_examples));
        }
        Block::Details(format!("{} {}:", note.who, note.what), lines)
    })
}
