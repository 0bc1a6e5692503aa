//! Prints a failure, saves it, and says how to repeat it.

use std::path::Path;

use anyhow::Result;
use pathlab_bench::status_of;
use pathlab_host::{Algorithm, FailureKind};
use pathlab_kit::{Finding, Kept};

use crate::parts::{hints, say};

/// Such as `maze solver bfs, hex`.
pub fn subject(algorithm: &Algorithm, variant: Option<usize>) -> String {
    let problem = algorithm.problem;
    let variant = variant.and_then(|variant| problem.variant_name(variant)).map(|name| format!(", {name}"));
    format!("{} {} {}{}", problem.name(), algorithm.role.name(), algorithm.name, variant.unwrap_or_default())
}

pub fn finding(finding: &Finding, folder: &Path) -> Result<()> {
    let (trial, failure) = (&finding.trial, finding.failure());
    say::line(format_args!("FAILED  {}", subject(&trial.algorithm, Some(trial.variant()))))?;
    say::line(format_args!("  {}: {failure}", status_of(failure.kind).name()))?;
    for line in finding.lines() {
        say::line(format!("  {line}").trim_end())?;
    }
    say::line("")?;
    match finding.keep(pathlab_problems::ALL, folder) {
        Ok(kept) => offer(&kept, failure.kind)?,
        // The failure is the news, and stands even if it cannot be saved.
        Err(error) => say::warning(format_args!("the instance was not saved: {error:#}")),
    }
    Ok(say::line("")?)
}

fn offer(kept: &Kept, kind: FailureKind) -> Result<()> {
    for file in &kept.files {
        say::line(format_args!("  Saved: {}", hints::near(&file.to_string_lossy())))?;
    }
    let command =
        hints::pathlab(&Vec::from_iter(kept.arguments.iter().map(|argument| hints::near(argument))));
    let repeat = if kept.is_one_call { command.clone() } else { hints::this_command() };
    hints::offer("  To repeat it:", &[format!("  {repeat}")])?;

    let mut tools = Vec::new();
    if kept.is_one_call && kind != FailureKind::Wrong {
        tools.push(format!("  gdb -ex run --args {command} --in-process"));
    }
    // A bad use of memory may fail only later, or only sometimes, but valgrind sees it in the first call.
    if kind == FailureKind::Crashed || !kept.is_one_call {
        tools.push(format!("  valgrind -q {command} --in-process"));
    }
    if tools.is_empty() { Ok(()) } else { hints::offer("  To debug it:", &tools) }
}
