//! Gives each job a physical core of its own, even when several runs share the machine.

use std::{
    collections::HashSet,
    fs, io,
    os::{
        linux::net::SocketAddrExt,
        unix::net::{SocketAddr, UnixDatagram},
    },
    time::{Duration, Instant},
};

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::os;

/// How long a job spins to learn whether it has its core to itself.
const SPIN: Duration = Duration::from_millis(12);
/// How many other cores it tries, if it has not.
const ALTERNATIVES: usize = 4;

/// One of the kernel's numbered processors, and the physical core that it is a thread of.
#[derive(Clone, Copy)]
struct Processor {
    number: usize,
    physical: usize,
}

/// Those that this process may use; none, if the kernel will not say.
fn allowed() -> Vec<Processor> {
    let Ok(set) = sched_getaffinity(Some(rustix::process::getpid())) else { return Vec::new() };
    let first_sibling = |number: usize| {
        let list =
            fs::read_to_string(format!("/sys/devices/system/cpu/cpu{number}/topology/thread_siblings_list"));
        list.ok()?.trim().split([',', '-']).next()?.parse().ok()
    };
    let numbers = (0..CpuSet::MAX_CPU).filter(|&number| set.is_set(number));
    numbers.map(|number| Processor { number, physical: first_sibling(number).unwrap_or(number) }).collect()
}

/// How many physical cores this process may keep busy, within the share of a container or a Slurm job.
pub fn usable_cores() -> usize {
    let (processors, quota) = (allowed(), std::thread::available_parallelism().map_or(1, usize::from));
    let granted = std::env::var("SLURM_CPUS_ON_NODE").ok().and_then(|count| count.parse().ok());
    whole_cores(&processors, granted).map_or(quota, |cores| cores.min(quota))
}

/// `granted` counts threads.
fn whole_cores(processors: &[Processor], granted: Option<usize>) -> Option<usize> {
    let physical = HashSet::<_>::from_iter(processors.iter().map(|processor| processor.physical)).len();
    let granted = (granted.unwrap_or(processors.len()).min(processors.len()) * physical)
        .checked_div(processors.len())?;
    Some(granted.max(1))
}

/// A processor that no other run has claimed. A claim is a name in the kernel, so it ends with the process.
pub struct Core {
    number: usize,
    _claims: [Option<UnixDatagram>; 2],
}

impl Core {
    /// Claims up to `count` processors. A second thread of a physical core is taken only when no whole core is free.
    pub fn claim(count: usize) -> Vec<Self> {
        Self::claim_among(&allowed(), count)
    }

    fn claim_among(processors: &[Processor], count: usize) -> Vec<Self> {
        let whole = processors.iter().filter_map(|&processor| Self::take(processor, true));
        whole
            .chain(processors.iter().filter_map(|&processor| Self::take(processor, false)))
            .take(count)
            .collect()
    }

    fn take(Processor { number, physical }: Processor, is_whole: bool) -> Option<Self> {
        // Where such names are forbidden, the job still gets its core, with no claim.
        let claim = |name: String| match SocketAddr::from_abstract_name(name)
            .and_then(|name| UnixDatagram::bind_addr(&name))
        {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => None,
            claim => Some(claim.ok()),
        };
        let whole = if is_whole { claim(format!("pathlab-physical-core-{physical}"))? } else { None };
        Some(Self { number, _claims: [whole, claim(format!("pathlab-core-{number}"))?] })
    }

    /// Keeps this thread, and the processes that it starts, on the core.
    pub fn pin_this_thread(&self) -> io::Result<()> {
        let mut set = CpuSet::new();
        set.set(self.number);
        Ok(sched_setaffinity(None, &set)?)
    }

    /// Moves this thread to a free core if something else is busy on its own, and gives whether it moved. A run in
    /// another container cannot see this one's claims, so only trying a core shows that the two share it.
    pub fn move_if_shared(&mut self) -> bool {
        let mut processors = allowed();
        // Two runs that collide must not move to the same place.
        let start = os::now() as usize / 1000 % processors.len().max(1);
        processors.rotate_left(start);
        let moved =
            self.move_among(&processors, |core| core.pin_this_thread().is_ok() && has_core_to_itself());
        let _ = self.pin_this_thread();
        moved
    }

    fn move_among(&mut self, processors: &[Processor], is_idle: impl Fn(&Self) -> bool) -> bool {
        let mut others = processors
            .iter()
            .filter_map(|&processor| Self::take(processor, true))
            .take(ALTERNATIVES)
            .peekable();
        let is_shared = others.peek().is_some() && !is_idle(self);
        others.find(|other| is_shared && is_idle(other)).map(|idle| *self = idle).is_some()
    }
}

fn has_core_to_itself() -> bool {
    let (began, used_before) = (Instant::now(), os::thread_time());
    while began.elapsed() < SPIN {
        std::hint::spin_loop();
    }
    (os::thread_time() - used_before) as f64 > 0.8 * began.elapsed().as_nanos() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three cores of two threads each, numbered far past any real ones and apart from those of other tests.
    fn machine(test: usize) -> (usize, Vec<Processor>) {
        let first = 100 * std::process::id() as usize + 10 * test + 10_000;
        (
            first,
            (0..6)
                .map(|index| Processor { number: first + index, physical: first + index / 2 * 2 })
                .collect(),
        )
    }

    #[test]
    fn whole_cores_are_taken_before_second_threads_even_by_another_run() {
        let (first, processors) = machine(0);
        let numbers = |cores: &[Core]| Vec::from_iter(cores.iter().map(|core| core.number - first));
        let (one_run, another) = (Core::claim_among(&processors, 2), Core::claim_among(&processors, 2));
        assert_eq!((numbers(&one_run), numbers(&another)), (vec![0, 2], vec![4, 1]));
    }

    #[test]
    fn a_share_of_threads_is_counted_in_whole_cores() {
        let (_, processors) = machine(1);
        assert_eq!(
            [None, Some(4), Some(1)].map(|granted| whole_cores(&processors, granted)),
            [3, 2, 1].map(Some)
        );
        assert_eq!(whole_cores(&[], None), None);
    }

    #[test]
    fn a_job_leaves_a_core_that_is_busy_with_unclaimed_work() {
        // Each case has its own machine, since a process that another test starts can keep a claim alive for a moment.
        let ends_on = |test, first_idle| {
            let (first, processors) = machine(test);
            let mut core = Core::claim_among(&processors, 1).remove(0);
            let moved = core.move_among(&processors, |core| core.number >= first + first_idle);
            (moved, core.number - first)
        };
        assert_eq!([ends_on(2, 0), ends_on(3, 6), ends_on(4, 4)], [(false, 0), (false, 0), (true, 4)]);
    }
}
