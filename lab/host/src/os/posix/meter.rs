//! POSIX counts neither a process's resident memory nor its use of files, so those figures are absent.

use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::os::memory::{has_room_for, page_bytes};

pub(crate) struct Meter;

#[derive(Clone, Copy)]
pub(crate) enum Usage {}

impl Usage {
    pub(crate) fn held_since(self, _: Self) -> u64 {
        match self {}
    }

    pub(crate) fn peak_since(self, _: Self) -> u64 {
        match self {}
    }
}

impl Meter {
    pub(crate) fn open(_owns_stack: bool) -> Self {
        Self
    }

    pub(crate) fn begin(&self) -> Option<Usage> {
        None
    }

    pub(crate) fn end(&self) -> Option<Usage> {
        None
    }

    pub(crate) fn read(&self) -> Option<Usage> {
        None
    }

    /// This searches for the least limit under which one more page can be mapped, so only a worker may call it. A
    /// process on macOS starts with some 400 GB, and cannot set a limit below what it has.
    pub(crate) fn address_space(&self) -> io::Result<u64> {
        let (limit, page) = (getrlimit(Resource::As), page_bytes());
        let (mut too_low, mut enough) = (0, limit.maximum.unwrap_or(u64::MAX).min(1 << 47));
        while enough - too_low > page {
            let middle = too_low.midpoint(enough);
            let is_set = setrlimit(Resource::As, Rlimit { current: Some(middle), ..limit }).is_ok();
            *if is_set && has_room_for(page as usize) { &mut enough } else { &mut too_low } = middle;
        }
        // The old limit may be below what is in use by now, and macOS then refuses it.
        let current = limit.current.map(|bytes| bytes.max(enough));
        setrlimit(Resource::As, Rlimit { current, ..limit })?;
        Ok(enough)
    }

    pub(crate) fn file_bytes(&self) -> Option<[u64; 2]> {
        None
    }
}

pub(crate) fn peak_of_children() -> Option<u64> {
    None
}
