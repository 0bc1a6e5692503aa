//! POSIX can neither pin a thread nor tell one core from another, so this only limits the number of jobs.

use std::io;

/// Half of the processors, since the others are often second threads of a core, or slower cores.
pub fn usable_cores() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) / 2).max(1)
}

/// Room for one job, on whichever core the system chooses.
pub struct Core(());

impl Core {
    pub fn claim(count: usize) -> Vec<Self> {
        (0..count.min(usable_cores())).map(|_| Self(())).collect()
    }

    pub fn pin_this_thread(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn move_if_shared(&mut self) -> bool {
        false
    }
}
