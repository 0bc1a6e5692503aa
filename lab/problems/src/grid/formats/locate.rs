//! Finds the map that a `.scen` names, whose path is often stale.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use pathlab_core::files::hash_file;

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

/// The file of that name in a folder within or beside this one, or one level further up. The multi-agent sets unpack
/// so, as `mapf-map/` beside `scen-random/`. Two such files must be the same.
pub fn nearby(folder: &Path, written: &str) -> Result<Option<PathBuf>> {
    let name = written.rsplit(['/', '\\']).next().unwrap_or(written);
    let whole = Path::new(".").join(folder).canonicalize().unwrap_or_default();
    let name_of = |folder: &Path| folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut below = String::new();
    for above in whole.ancestors().take(3) {
        // One of the two folders must be named for its part in a set, or an unrelated map could be taken.
        let is_of_set = below.contains("scen");
        let is_of_maps =
            |folder: &PathBuf| matches!(name_of(folder).rsplit('-').next(), Some("map" | "maps"));
        let folders = fs::read_dir(above).into_iter().flatten().flatten().map(|entry| entry.path());
        let folders = folders.chain([above.to_owned()]).filter(|folder| is_of_set || is_of_maps(folder));
        let mut found: Vec<PathBuf> = folders.map(|folder| folder.join(name)).collect();
        below = name_of(above);
        found.retain(|path| path.is_file());
        found.sort();
        let Some((first, others)) = found.split_first() else { continue };
        for other in others {
            let (a, b) = (first.display(), other.display());
            ensure!(
                hash_file(first)? == hash_file(other)?,
                "{a} and {b} differ; put the right map beside this file"
            );
        }
        return Ok(Some(first.clone()));
    }
    Ok(None)
}
