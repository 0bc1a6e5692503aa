//! Finds the map that a `.scen` names, whose path is often stale.

use std::path::{Path, PathBuf};

/// Where to look, in order: beside the `.scen`, at the path itself, and in a `maps` folder that is laid out like the
/// `scenarios` folder which holds the `.scen`.
pub fn candidates(folder: &Path, written: &str) -> Vec<PathBuf> {
    let written = PathBuf::from(written.replace('\\', "/"));
    let name = written.file_name().unwrap_or_default();
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut candidates = vec![folder.join(name), folder.join(&written), Path::new(".").join(&written)];
    let whole = folder.canonicalize().unwrap_or_default();
    for scenarios in whole.ancestors().filter(|ancestor| ancestor.ends_with("scenarios")) {
        let within = whole.strip_prefix(scenarios).unwrap_or(&whole);
        candidates.push(scenarios.with_file_name("maps").join(within).join(name));
        candidates.push(scenarios.with_file_name(&written));
    }
    let mut distinct = Vec::new();
    for candidate in candidates {
        if !distinct.contains(&candidate) {
            distinct.push(candidate);
        }
    }
    distinct
}
