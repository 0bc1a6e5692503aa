//! Measures a program, together with the processes that it started.

use std::{
    fs,
    time::{Duration, Instant},
};

/// Listing the processes reads a file for each of their threads, so a list is used for this long.
const LIST_LIFE: Duration = Duration::from_millis(100);

pub(crate) struct ProcessTree {
    supervisor: u32,
    program: i32,
    members: Vec<u32>,
    listed: Option<Instant>,
}

/// Sums over the processes, in bytes. The pages of code and of other files do not count.
#[derive(Default)]
struct Resident {
    now: u64,
    peak: u64,
}

impl ProcessTree {
    pub(crate) fn new(supervisor: u32, program: i32) -> Self {
        Self { supervisor, program, members: Vec::new(), listed: None }
    }

    /// The bytes that count towards the limit on memory.
    pub(crate) fn held_now(&mut self) -> u64 {
        self.list();
        self.held_lately()
    }

    /// The same, but quick enough to be asked during a call.
    pub(crate) fn held_lately(&mut self) -> u64 {
        self.resident().now
    }

    /// The resident bytes, if they are known well enough to be reported.
    pub(crate) fn measure(&mut self) -> Option<u64> {
        Some(self.resident().now)
    }

    /// The most that was resident since [`ProcessTree::reset_peak`].
    pub(crate) fn peak(&mut self) -> Option<u64> {
        Some(self.resident().peak)
    }

    fn resident(&mut self) -> Resident {
        if self.listed.is_none_or(|listed| listed.elapsed() > LIST_LIFE) {
            self.list();
        }
        let mut sum = Resident::default();
        for pid in &self.members {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
            let bytes = |key: &str| {
                let value = status.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
                value.trim_end_matches("kB").trim().parse::<u64>().unwrap_or(0) << 10
            };
            sum.now += bytes("RssAnon:") + bytes("RssShmem:");
            sum.peak += bytes("VmHWM:").saturating_sub(bytes("RssFile:"));
        }
        sum
    }

    /// Returns what is resident now.
    pub(crate) fn reset_peak(&mut self) -> Option<u64> {
        self.list();
        for pid in &self.members {
            let _ = fs::write(format!("/proc/{pid}/clear_refs"), "5");
        }
        self.measure()
    }

    /// Whether a signal has stopped the program.
    pub(crate) fn is_stopped(&self) -> bool {
        fs::read_to_string(format!("/proc/{}/status", self.program))
            .is_ok_and(|status| status.contains("\nState:\tT"))
    }

    fn list(&mut self) {
        self.members = children(self.supervisor);
        // Some kernels are built without the lists of children.
        if self.members.is_empty() {
            self.members.push(self.program as u32);
        }
        let mut next = 0;
        while let Some(&pid) = self.members.get(next) {
            self.members.extend(children(pid));
            next += 1;
        }
        self.listed = Some(Instant::now());
    }
}

fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}
