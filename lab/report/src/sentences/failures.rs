//! What went wrong in a run, and what a reader should allow for.

use pathlab_results::Status;
use pathlab_stats::{Example, FailureKind};
use serde::Serialize;

use super::{listed, sentence};
use crate::{ranked_run::RankedRun, units};

/// One way in which one algorithm or plugin file failed.
#[derive(Serialize)]
pub struct FailureNote<'a> {
    pub who: &'a str,
    /// What follows its name.
    pub what: String,
    pub is_fault: bool,
    pub rows: usize,
    pub examples: Vec<Example>,
}

/// The whole run in one sentence.
pub fn headline(results: &RankedRun) -> String {
    let RankedRun { run, manifest, .. } = results;
    let faults = [
        (run.rows_with(Status::Wrong), "wrong answer", "wrong answers"),
        (run.rows_with(Status::Crashed), "crash", "crashes"),
        (manifest.refused.len(), "plugin file that would not load", "plugin files that would not load"),
    ];
    let faults: Vec<String> = (faults.into_iter().filter(|&(count, ..)| count > 0))
        .map(|(count, one, many)| {
            format!("{} {}", units::whole(count as f64), if count == 1 { one } else { many })
        })
        .collect();
    match (faults.is_empty(), run.row_count(), run.rows_with(Status::Ok)) {
        (false, ..) => format!("Something is wrong: {}.", listed(&faults)),
        (true, 0, _) => "This run has no results.".into(),
        (true, _, 0) => "No algorithm finished an instance.".into(),
        (true, ..) => "Every answer passed its check.".into(),
    }
}

/// The faults and then the warnings about times; and, apart from those, the limits reached and the giving up.
pub fn failures(results: &RankedRun) -> (Vec<FailureNote<'_>>, Vec<FailureNote<'_>>) {
    let refused = results.manifest.refused.iter().map(|refusal| {
        let examples = vec![Example { instance: "loading".into(), detail: refusal.cause.clone() }];
        FailureNote { who: &refusal.file, what: "would not load".into(), is_fault: true, rows: 1, examples }
    });
    let (mut serious, mut unfinished) = (Vec::from_iter(refused), Vec::new());
    for (key, failures) in &results.run.failures {
        let verb = match key.kind {
            FailureKind::Wrong => "was wrong on",
            FailureKind::Crashed => "crashed on",
            FailureKind::Warning => "has doubtful times on",
            FailureKind::Timeout => "ran out of time on",
            FailureKind::OutOfMemory => "ran out of memory on",
            FailureKind::GaveUp => "gave up on",
        };
        let mut what =
            format!("{verb} {}", units::count(failures.rows, &format!("{} instance", key.problem)));
        if failures.inferred > 0 {
            what += &format!(" ({} inferred from a smaller size)", units::whole(failures.inferred as f64));
        }
        let (is_fault, rows, examples) = (key.kind.is_fault(), failures.rows, failures.examples.clone());
        let notes = if key.kind <= FailureKind::Warning { &mut serious } else { &mut unfinished };
        notes.push(FailureNote { who: &key.algorithm, what, is_fault, rows, examples });
    }
    (serious, unfinished)
}

/// All that a reader should allow for.
pub fn warnings(results: &RankedRun) -> Vec<String> {
    let (manifest, mut warnings) = (&results.manifest, missing_rows(results));
    warnings.extend(manifest.warnings.iter().map(|warning| sentence(warning)));
    let is_said = manifest.warnings.iter().any(|warning| warning.contains("debug build"));
    if !is_said && manifest.invocations.iter().any(|invocation| invocation.debug_build) {
        warnings.push("A debug build took these times; they say little about a release build.".into());
    }
    warnings
}

/// Why the report lacks rows, if it does.
pub fn missing_rows(RankedRun { manifest, run, notes, .. }: &RankedRun) -> Vec<String> {
    let left_out = |rows: usize, why: &str| {
        (rows > 0).then(|| format!("The report leaves out {} {why}.", units::count(rows, "row")))
    };
    let reasons = [
        (!manifest.finished).then(|| {
            "The run did not finish, so rows are missing; `pathlab run --resume` completes it.".into()
        }),
        manifest.shard.map(|shard| format!("This is only shard {}/{} of its run.", shard.index, shard.count)),
        left_out(run.untimed_rows, "with no time or score"),
        left_out(run.repeated_rows, "that the results hold twice"),
    ];
    reasons.into_iter().flatten().chain(notes.clone()).collect()
}
