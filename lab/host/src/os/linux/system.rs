//! What the machine is, and how busy.

use std::{fs, path::Path, time::Duration};

use crate::os::System;

impl System {
    pub fn describe() -> Self {
        let cpus = read("/proc/cpuinfo");
        Self {
            name: read("/proc/sys/kernel/hostname"),
            cpu: field(&cpus, "model name").unwrap_or(std::env::consts::ARCH).into(),
            cores: cpus.lines().filter(|line| line.starts_with("processor")).count().max(1) as u32,
            memory_mb: memory("MemTotal").unwrap_or(0) >> 20,
            system: format!("Linux {} {}", read("/proc/sys/kernel/osrelease"), std::env::consts::ARCH),
            load: read("/proc/loadavg").split(' ').next().and_then(|load| load.parse().ok()).unwrap_or(0.0),
        }
    }

    /// Bytes, within the limit of a container or a batch job.
    pub fn free_memory() -> u64 {
        let limit = group_limit(&read("/proc/self/cgroup"), Path::new("/sys/fs/cgroup"));
        limit.into_iter().chain(memory("MemAvailable")).min().unwrap_or(u64::MAX)
    }

    /// How many other tasks want a core just now. The load average would still show the build that came before.
    pub fn busy_cores() -> Option<f64> {
        const LOOKS: u32 = 8;
        let others = |_| {
            std::thread::sleep(Duration::from_millis(1));
            let load = read("/proc/loadavg");
            let running = load.split([' ', '/']).nth(3).and_then(|running| running.parse::<u32>().ok());
            f64::from(running.unwrap_or(1).saturating_sub(1))
        };
        Some((0..LOOKS).map(others).sum::<f64>() / f64::from(LOOKS))
    }
}

/// The least limit on the memory of a process's control groups and their ancestors, in version 1 or 2.
fn group_limit(groups: &str, root: &Path) -> Option<u64> {
    let limits = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (folder, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                (root.join(controllers), "memory.limit_in_bytes")
            }
            _ => return None,
        };
        Path::new(group)
            .ancestors()
            .filter_map(|group| read(folder.join(group).join(file)).parse().ok())
            .min()
    });
    limits.min()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap_or_default().trim().to_owned()
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines()
        .filter_map(|line| line.split_once(':'))
        .find(|(key, _)| key.trim() == name)
        .map(|(_, value)| value.trim())
}

fn memory(name: &str) -> Option<u64> {
    let kibibytes: u64 = field(&read("/proc/meminfo"), name)?.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes << 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_limit_on_memory_is_found_in_either_version_of_control_groups() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("memory/slurm/memory.limit_in_bytes", "1000"),
            ("memory/slurm/job/memory.limit_in_bytes", "9223372036854771712"),
            ("box/memory.max", "2000"),
            ("memory.max", "max"),
        ] {
            pathlab_core::files::replace(&root.path().join(file), limit.as_bytes()).unwrap();
        }
        let limit = |groups| super::group_limit(groups, root.path());
        assert_eq!(limit("5:cpu,cpuacct:/box\n4:memory:/slurm/job\n0::/"), Some(1000));
        assert_eq!([limit("0::/box/inner"), limit("0::/")], [Some(2000), None]);
    }
}
