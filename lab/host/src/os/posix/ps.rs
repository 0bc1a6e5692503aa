//! Lists the machine's processes with `ps`, since POSIX has no call for that.

use std::{
    io,
    process::{Command, Stdio},
};

use rustix::process::Pid;

pub(super) struct Process {
    pub id: Pid,
    parent: i32,
    /// The pages of code and of other files count too.
    pub resident_bytes: u64,
    /// `R` if it is running, and `T` if a signal has stopped it.
    pub state: char,
}

#[derive(Default)]
pub(super) struct Listing(Vec<Process>);

impl Listing {
    /// This takes some tens of milliseconds. The listing is empty if there is no `ps`.
    pub(super) fn take() -> Self {
        let mut command = Command::new("ps");
        command.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "state="]).current_dir("/");
        let Ok(mut ps) = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
        else {
            return Self::default();
        };
        let text = ps.stdout.take().and_then(|output| io::read_to_string(output).ok()).unwrap_or_default();
        // Another thread of a supervisor may have collected its status.
        let _ = ps.wait();
        Self(text.lines().filter_map(parse).filter(|process| process.id != Pid::from_child(&ps)).collect())
    }

    /// The children of a process, their children, and so on.
    pub(super) fn beneath(&self, ancestor: Pid) -> Vec<&Process> {
        let children = |parent: Pid| {
            self.0
                .iter()
                .filter(move |process| process.parent == parent.as_raw_pid() && process.id != ancestor)
        };
        let (mut found, mut next) = (Vec::from_iter(children(ancestor)), 0);
        while let Some(&process) = found.get(next) {
            found.extend(children(process.id));
            next += 1;
        }
        found
    }
}

fn parse(line: &str) -> Option<Process> {
    let mut words = line.split_whitespace();
    Some(Process {
        id: Pid::from_raw(words.next()?.parse().ok()?)?,
        parent: words.next()?.parse().ok()?,
        resident_bytes: words.next()?.parse::<u64>().ok()? << 10,
        state: words.next()?.chars().next()?,
    })
}
