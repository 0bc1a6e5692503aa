//! Memory that the lab and its workers share.

use std::{
    io,
    os::fd::AsFd,
    ptr::{self, NonNull},
    slice,
};

use rustix::mm::{MapFlags, ProtFlags, mmap, munmap};

pub(crate) use super::platform::files::{sealed_file, shared_file};
use super::{memory::page_bytes, platform::memory::POPULATE};

pub(crate) struct Mapping {
    start: NonNull<u8>,
    bytes: usize,
}

// SAFETY: a mapping belongs to the process, not to a thread.
unsafe impl Send for Mapping {}

impl Mapping {
    pub(crate) fn writable(file: impl AsFd, bytes: usize) -> io::Result<Self> {
        Self::new(file, bytes, ProtFlags::READ | ProtFlags::WRITE, MapFlags::SHARED)
    }

    /// With `resident`, the pages are brought in now rather than during a timed call.
    pub(crate) fn read_only(file: impl AsFd, bytes: usize, resident: bool) -> io::Result<Self> {
        // Older kernels refuse a shared mapping of a sealed file, even one that only reads.
        let flags = if resident { MapFlags::PRIVATE | POPULATE } else { MapFlags::PRIVATE };
        let mapping = Self::new(file, bytes, ProtFlags::READ, flags)?;
        if resident && POPULATE.is_empty() {
            for offset in (0..bytes).step_by(page_bytes() as usize) {
                // SAFETY: the byte lies within the mapping, which is readable.
                unsafe { mapping.start().add(offset).read_volatile() };
            }
        }
        Ok(mapping)
    }

    fn new(file: impl AsFd, bytes: usize, protection: ProtFlags, flags: MapFlags) -> io::Result<Self> {
        // SAFETY: a new mapping at an address of the kernel's choice disturbs no other memory.
        let start = unsafe { mmap(ptr::null_mut(), bytes, protection, flags, file, 0) }?;
        Ok(Self { start: NonNull::new(start.cast()).ok_or(io::ErrorKind::OutOfMemory)?, bytes })
    }

    pub(crate) fn start(&self) -> *mut u8 {
        self.start.as_ptr()
    }

    /// # Safety
    /// The file must come from [`sealed_file`].
    pub(crate) unsafe fn bytes(&self) -> &[u8] {
        // SAFETY: the mapping is this long and readable, and the caller promises that nothing writes to it.
        unsafe { slice::from_raw_parts(self.start(), self.bytes) }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: this is the range that `new` mapped, and nothing borrows it any more.
        let _ = unsafe { munmap(self.start().cast(), self.bytes) };
    }
}

/// Words that a process shares with its copies.
pub(crate) struct SharedWords {
    mapping: Mapping,
    count: usize,
}

impl SharedWords {
    pub(crate) fn new(words: &[u64]) -> io::Result<Self> {
        let bytes = size_of_val(words);
        let mut shared = Self { mapping: Mapping::writable(shared_file(bytes)?, bytes)?, count: words.len() };
        shared.words().copy_from_slice(words);
        Ok(shared)
    }

    pub(crate) fn words(&mut self) -> &mut [u64] {
        // SAFETY: the mapping is aligned and this long. A process waits while its copy runs, so only one writes.
        unsafe { slice::from_raw_parts_mut(self.mapping.start().cast(), self.count) }
    }
}
