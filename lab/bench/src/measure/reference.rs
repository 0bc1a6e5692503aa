//! The best cost of each query, from the reference solver or from the cache of its slow answers.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use etcetera::BaseStrategy;
use pathlab_core::{Cost, Instance, Problem, Published, files};
use pathlab_host::Failure;

use crate::plan::{Supply, Unit};

/// Answers that took less are not worth a file.
const WORTH_KEEPING: Duration = Duration::from_millis(20);
/// Cells times queries, below which the cache is not even looked at.
const WORTH_A_LOOK: usize = 50_000;

pub(super) struct Reference {
    /// `None` where there is no path.
    pub costs: Vec<Option<Cost>>,
}

impl Reference {
    pub(super) fn of(problem: &dyn Problem, instance: &Instance, cancel: &AtomicBool) -> Result<Self> {
        let is_large = instance.board.size().cells() * instance.queries.len() >= WORTH_A_LOOK;
        let file = is_large.then(|| cache_file(problem, instance)).flatten();
        if let Some(costs) = file.as_ref().and_then(|file| recall(&fs::read_to_string(file).ok()?))
            && costs.len() == instance.queries.len()
        {
            return Ok(Self { costs });
        }
        let (began, mut costs) = (Instant::now(), Vec::new());
        for query in &instance.queries {
            ensure!(!cancel.load(Relaxed), Failure::cancelled());
            costs.push(instance.board.reference(query).map(|(_, cost)| cost));
        }
        if let Some(file) = file.filter(|_| began.elapsed() > WORTH_KEEPING) {
            let text = serde_json::to_string(&costs)?;
            // A cache that cannot be written costs only time.
            let _ =
                files::replace(&file, format!("{} {text}", files::hash_bytes(text.as_bytes())).as_bytes());
        }
        Ok(Self { costs })
    }

    /// A warning, if the instance's file publishes other lengths.
    pub(super) fn disagreement(&self, unit: &Unit, instance: &Instance) -> Option<String> {
        let Supply::File { file, .. } = &unit.supply else { return None };
        let costs: Vec<_> = self.costs.iter().map(Option::as_ref).collect();
        Published::disagreement(&file.path, &instance.published, &costs)
    }
}

/// The program's hash is part of the name, so that a mended reference solver is asked again.
fn cache_file(problem: &dyn Problem, instance: &Instance) -> Option<PathBuf> {
    static PROGRAM: LazyLock<Option<String>> =
        LazyLock::new(|| files::hash_file(Path::new("/proc/self/exe")).ok());
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("pathlab/reference");
    Some(folder.join(format!("{}-{}-{}", PROGRAM.as_ref()?, problem.name(), instance.hash())))
}

/// A damaged file must not turn right answers into wrong ones, so each begins with the hash of the rest.
fn recall(text: &str) -> Option<Vec<Option<Cost>>> {
    let (hash, costs) = text.split_once(' ')?;
    (files::hash_bytes(costs.as_bytes()) == hash).then(|| serde_json::from_str(costs).ok())?
}
