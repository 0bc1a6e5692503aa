//! `grades.csv`

use anyhow::Result;
use pathlab_core::text;

use crate::Marks;

const FORMAT: u32 = 1;

pub fn csv(class: &[Marks], aliases: Option<&[String]>) -> Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    let fixed = ["number", "student", "passed", "total", "points", "max_points", "note"];
    let cases = (1..).zip(class.first().map_or(&[][..], |marks| &marks.cases));
    let cases = cases.map(|(number, case)| format!("case {number}: {}", text::printable(&case.title)));
    let last = ["score", "time_ratio", "alias", "submission", "format"];
    sheet.write_record(fixed.map(String::from).into_iter().chain(cases).chain(last.map(String::from)))?;

    let optional = |number: Option<f64>| number.map(|number| number.to_string()).unwrap_or_default();
    for (index, marks) in class.iter().enumerate() {
        let ((passed, total), points) = (marks.counts(), marks.points());
        let mut row =
            vec![(index + 1).to_string(), as_text(&marks.student), passed.to_string(), total.to_string()];
        row.extend([points.earned.to_string(), points.possible.to_string(), as_text(&marks.note())]);
        row.extend(marks.cases.iter().map(|case| case.all_points().earned.to_string()));
        row.extend([
            optional(marks.score()),
            optional(marks.time_ratio().map(|ratio| (ratio * 1000.0).round() / 1000.0)),
        ]);
        row.push(aliases.map(|aliases| aliases[index].clone()).unwrap_or_default());
        row.extend([as_text(&marks.submission), FORMAT.to_string()]);
        sheet.write_record(row)?;
    }
    // Excel reads UTF-8 only after a byte order mark. A script that does not expect one then misreads only the name
    // of the first column, which is why that column is just the row's number.
    let bytes = sheet.into_inner()?;
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(cell: &str) -> String {
    text::spreadsheet_cell(&text::printable(cell)).into_owned()
}
