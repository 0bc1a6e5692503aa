//! The Landlock rules. Landlock also keeps a process from signalling, tracing or inspecting any outside its sandbox.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

use crate::Sandbox;

/// This version, of Linux 6.12, is the first that can forbid signals.
const VERSION: ABI = ABI::V6;

pub fn check_kernel() -> Result<(), String> {
    forbid_everything().map(drop).map_err(|_| "Landlock is turned off, or older than its version 6".into())
}

pub fn rules(sandbox: &Sandbox) -> Result<RulesetCreated, RulesetError> {
    let mut readable: Vec<PathBuf> = sandbox.readable.iter().map(PathBuf::from).collect();
    sandbox.shared.iter().for_each(|path| add_unless_hidden(path.as_ref(), &sandbox.hidden, &mut readable));
    let special = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock | AccessFs::IoctlDev;
    forbid_everything()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(VERSION)))?
        .add_rules(path_beneath_rules(&sandbox.writable, AccessFs::from_all(VERSION) & !special))
}

/// Confines the calling thread. Of `/proc`, it may read only the folder of its own process.
pub fn enforce(rules: RulesetCreated) -> Result<(), RulesetError> {
    rules
        .add_rules(path_beneath_rules(["/proc/self"], AccessFs::from_read(VERSION)))?
        .restrict_self()
        .map(drop)
}

fn forbid_everything() -> Result<RulesetCreated, RulesetError> {
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules.handle_access(AccessFs::from_all(VERSION))?.scope(Scope::from_all(VERSION))?.create()
}

/// Landlock can only allow. So a folder that holds something hidden is replaced by its other entries.
fn add_unless_hidden(path: &Path, hidden: &[OsString], readable: &mut Vec<PathBuf>) {
    if !hidden.iter().any(|hidden| Path::new(hidden).starts_with(path)) {
        readable.push(path.to_owned());
    } else if !hidden.iter().any(|hidden| hidden == path) {
        let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        entries
            .filter(|entry| !entry.is_symlink())
            .for_each(|entry| add_unless_hidden(&entry, hidden, readable));
    }
}
