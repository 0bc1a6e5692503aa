//! Limits a worker's memory, and controls which of its pages are resident.

use std::{
    hint::black_box,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::platform::memory::make_program_resident;
pub(crate) use super::platform::memory::{steady_the_allocator, trim};

/// How much address space the plugin may use.
static ALLOWED_BYTES: AtomicU64 = AtomicU64::new(0);
/// The most that is made resident in one piece.
pub(super) const MOST_RESIDENT: u64 = 200 << 20;

/// Makes the program and this much of the heap resident, so that the next call meets few page faults.
pub(crate) fn make_resident(heap_bytes: u64) {
    make_program_resident();
    // The pieces are small, so that they fill the holes in the heap too.
    const PIECE: u64 = 2048;
    let piece = |_| vec![1u8; PIECE as usize];
    black_box(Vec::from_iter(
        (0..heap_bytes.min(MOST_RESIDENT).min(ALLOWED_BYTES.load(Relaxed) / 2).div_ceil(PIECE)).map(piece),
    ));
}

/// Lets the plugin use `allowed_bytes` beyond the worker's own.
pub(crate) fn limit_address_space(own_bytes: u64, allowed_bytes: u64) {
    ALLOWED_BYTES.store(allowed_bytes, Relaxed);
    let maximum = getrlimit(Resource::As).maximum;
    let current = Some(own_bytes.saturating_add(allowed_bytes).min(maximum.unwrap_or(u64::MAX)));
    // Only macOS can refuse, if more is in use already. The last limit then stays.
    let _ = setrlimit(Resource::As, Rlimit { current, maximum });
}

/// Whether the plugin holds over half of what it may. It is for a signal handler, in a process that is about to die.
pub(super) fn is_near_limit() -> bool {
    !has_room_for(ALLOWED_BYTES.load(Relaxed) as usize / 2)
}

/// Whether the limit on the address space leaves room for this many more bytes.
pub(super) fn has_room_for(bytes: usize) -> bool {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
    // SAFETY: a new mapping at an address of the kernel's choice disturbs no other memory, and nothing uses it.
    unsafe {
        let start = libc::mmap(std::ptr::null_mut(), bytes, libc::PROT_NONE, flags, -1, 0);
        start != libc::MAP_FAILED && libc::munmap(start, bytes) == 0
    }
}

pub(crate) fn forbid_core_dumps() {
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

/// The addresses into which the main thread's stack can still grow, less a margin below the caller.
pub(crate) fn unused_stack() -> Range<usize> {
    let here = 0u8;
    let here = std::ptr::from_ref(black_box(&here)) as usize & !0xffff;
    let size = getrlimit(Resource::Stack).current.unwrap_or(u64::MAX).min(64 << 20) as usize;
    here.saturating_sub(size)..here - 0x10000
}

pub(super) fn page_bytes() -> u64 {
    // SAFETY: it only reads a setting.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as u64 }
}

/// How many page faults this process has met.
pub(crate) fn page_faults() -> u64 {
    let usage = resource_usage(libc::RUSAGE_SELF);
    (usage.ru_minflt + usage.ru_majflt) as u64
}

pub(super) fn resource_usage(whose: libc::c_int) -> libc::rusage {
    // SAFETY: the call only fills in the struct, for which zeros are a valid start.
    unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(whose, &mut usage);
        usage
    }
}
