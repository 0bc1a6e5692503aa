//! Prints a failure, saves it, and says how to repeat it.

use std::path::Path;

use anyhow::Result;

use pathlab_host::{Algorithm, FailureKind};
use pathlab_kit::{Counterexample, Saved};

use crate::common::{commands, print};

/// Such as `maze solver bfs, hex`.
pub fn subject(algorithm: &Algorithm, variant: Option<usize>) -> String {
    let problem = algorithm.problem;
    let variant = variant.and_then(|variant| problem.variant_name(variant)).map(|name| format!(", {name}"));
    format!("{} {} {}{}", problem.name(), algorithm.role.name(), algorithm.name, variant.unwrap_or_default())
}

pub fn counterexample(counterexample: &Counterexample, folder: &Path) -> Result<()> {
    let (trial, failure) = (&counterexample.trial, &counterexample.fault.failure);
    print::line(format_args!("FAILED  {}", subject(&trial.algorithm, Some(trial.variant()))))?;
    print::line(format_args!("  {}: {failure}", counterexample.fault.status().name()))?;
    for line in counterexample.lines() {
        print::line(format!("  {line}").trim_end())?;
    }
    print::line("")?;
    match counterexample.save(pathlab_problems::ALL, folder) {
        Ok(saved) => offer(&saved, failure.kind)?,
        // The failure is still reported if its instance cannot be saved.
        Err(error) => print::warning(format_args!("the instance was not saved: {error:#}")),
    }
    Ok(print::line("")?)
}

fn offer(saved: &Saved, kind: FailureKind) -> Result<()> {
    for file in &saved.files {
        print::line(format_args!("  Saved: {}", commands::near(&file.to_string_lossy())))?;
    }
    let command =
        commands::pathlab(&Vec::from_iter(saved.arguments.iter().map(|argument| commands::near(argument))));
    let repeat = if saved.is_one_call { command.clone() } else { commands::this_command() };
    commands::offer("  To repeat it:", &[format!("  {repeat}")])?;

    let mut tools = Vec::new();
    if saved.is_one_call && kind != FailureKind::Wrong {
        tools.push(format!("  gdb -ex run --args {command} --in-process"));
    }
    // A bad use of memory may fail only later, or only sometimes, but valgrind sees it in the first call.
    if kind == FailureKind::Crashed || !saved.is_one_call {
        tools.push(format!("  valgrind -q {command} --in-process"));
    }
    if tools.is_empty() { Ok(()) } else { commands::offer("  To debug it:", &tools) }
}
