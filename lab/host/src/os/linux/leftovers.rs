//! Finds the threads and child processes that a plugin has left behind in its worker.

use std::{fs, os::unix::fs::MetadataExt, path::Path, time::Duration};

use rustix::process::{self, Pid, WaitId, WaitIdOptions};

/// For each of them, whether it is running.
pub(crate) fn find() -> Vec<bool> {
    let has_threads = fs::metadata("/proc/self/task").is_ok_and(|threads| threads.nlink() > 3);
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if !has_threads && process::waitid(WaitId::All, options).is_err() {
        return Vec::new();
    }
    // A thread that was just joined needs a moment to go, and an idle one needs a moment to fall asleep.
    std::thread::sleep(Duration::from_millis(2));
    let threads = tasks("/proc/self/task").filter(|task| task.id != process::getpid());
    threads.chain(children()).map(|task| task.is_running).collect()
}

pub(super) struct Task {
    pub id: Pid,
    parent: u32,
    is_running: bool,
}

pub(super) fn children() -> impl Iterator<Item = Task> {
    tasks("/proc").filter(|task| task.parent == std::process::id())
}

fn tasks(folder: impl AsRef<Path>) -> impl Iterator<Item = Task> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?).into_owned();
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
        Some(Task { id, is_running: fields.next()? == "R", parent: fields.next()?.parse().ok()? })
    })
}
