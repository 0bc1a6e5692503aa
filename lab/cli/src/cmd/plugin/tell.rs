//! Prints a failure, saves it, and says how to repeat it.

use std::path::Path;

use anyhow::Result;
use pathlab_host::{Algorithm, FailureKind};
use pathlab_kit::Finding;

use super::hints;
use crate::parts::{answers, say};

/// Such as `maze solver bfs, hex`.
pub fn subject(algorithm: &Algorithm, variant: Option<usize>) -> String {
    let problem = algorithm.problem;
    let variant = variant.and_then(|variant| problem.variant_name(variant)).map(|name| format!(", {name}"));
    format!("{} {} {}{}", problem.name(), algorithm.role.name(), algorithm.name, variant.unwrap_or_default())
}

pub fn finding(finding: &Finding, folder: &Path) -> Result<()> {
    let (trial, failure) = (&finding.trial, finding.failure());
    say::line(format_args!("FAILED  {}", subject(&trial.algorithm, Some(trial.variant()))))?;
    say::line(format_args!("  {}: {failure}", answers::status(failure)))?;
    for line in finding.lines() {
        say::line(format!("  {line}").trim_end())?;
    }
    say::line("")?;
    let kept = finding.keep(pathlab_problems::ALL, folder);
    // The failure is the news, and stands even if it cannot be saved.
    let kept =
        kept.inspect_err(|error| say::warning(format_args!("the instance was not saved: {error:#}"))).ok();
    for file in kept.iter().flat_map(|kept| &kept.files) {
        say::line(format_args!("  Saved: {}", file.display()))?;
    }
    match kept.and_then(|kept| kept.arguments).map(|arguments| hints::pathlab(&arguments)) {
        Some(command) => {
            hints::offer("  To repeat it:", &[format!("  {command}")])?;
            if failure.kind != FailureKind::Wrong {
                hints::offer("  To debug it:", &[format!("  gdb -ex run --args {command} --in-process")])?;
            }
        }
        None => hints::offer("  To repeat it:", &[format!("  {}", hints::this_command())])?,
    }
    Ok(say::line("")?)
}
