//! Watches the memory of a program and of the processes that it started, well enough for a limit but not for a figure.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use rustix::process::Pid;

use super::ps::Listing;

/// How often the processes are listed while programs run.
const PERIOD: Duration = Duration::from_millis(200);

/// The last listing, which all jobs share, and when it was begun.
static LATEST: Mutex<Option<(Instant, Listing)>> = Mutex::new(None);
/// When the next listing is due. It is `None` while one is being taken.
static DUE: Mutex<Option<Duration>> = Mutex::new(Some(Duration::ZERO));

pub(crate) struct ProcessTree {
    supervisor: Option<Pid>,
    program: i32,
    /// An older listing says nothing new of these processes.
    known_since: Instant,
}

impl ProcessTree {
    pub(crate) fn new(supervisor: u32, program: i32) -> Self {
        Self { supervisor: Pid::from_raw(supervisor as i32), program, known_since: Instant::now() }
    }

    pub(crate) fn held_now(&mut self) -> u64 {
        self.known_since = Instant::now();
        self.held_in(&Listing::take())
    }

    /// Waiting for `ps` would add to the time that the lab sees a call take, so another thread does that.
    pub(crate) fn held_lately(&mut self) -> u64 {
        let now = || Duration::from_nanos(crate::os::now());
        if DUE.lock().unwrap_or_else(PoisonError::into_inner).take_if(|due| *due <= now()).is_some() {
            std::thread::spawn(move || {
                let listed = (Instant::now(), Listing::take());
                *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(listed);
                *DUE.lock().unwrap_or_else(PoisonError::into_inner) = Some(now() + PERIOD);
            });
        }
        match &*LATEST.lock().unwrap_or_else(PoisonError::into_inner) {
            Some((begun, listing)) if *begun > self.known_since => self.held_in(listing),
            _ => 0,
        }
    }

    fn held_in(&self, listing: &Listing) -> u64 {
        let members = self.supervisor.iter().flat_map(|&supervisor| listing.beneath(supervisor));
        members.map(|process| process.resident_bytes).sum()
    }

    pub(crate) fn measure(&mut self) -> Option<u64> {
        None
    }

    pub(crate) fn peak(&mut self) -> Option<u64> {
        None
    }

    pub(crate) fn reset_peak(&mut self) -> Option<u64> {
        None
    }

    pub(crate) fn is_stopped(&self) -> bool {
        let listing = Listing::take();
        let mut members = self.supervisor.iter().flat_map(|&supervisor| listing.beneath(supervisor));
        members.any(|process| process.id.as_raw_pid() == self.program && process.state == 'T')
    }
}
