//! Limits and measures a worker's memory, whatever language its plugin is in.

use std::{fs::File, hint::black_box, io, ops::Range, os::unix::fs::FileExt};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The kernel's high-water mark is kept in batches of pages, so it may be off by about this much.
const MARK_SLACK: u64 = 512 << 10;

/// Makes `malloc` keep what is freed. By default it adapts to the past, so that one algorithm's page faults, and thus
/// its time, would depend on which others ran before it.
pub(crate) fn steady_the_allocator() {
    // SAFETY: these only set the allocator's options.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 256 << 20);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Gives freed memory back to the kernel.
pub(crate) fn trim() {
    // SAFETY: it touches only memory that is free.
    unsafe { libc::malloc_trim(0) };
}

/// Makes this much of the heap resident, so that the next allocations meet no page faults.
pub(crate) fn warm_heap(bytes: u64) {
    // Small, so as to fill the holes in the heap too.
    const PIECE: u64 = 2048;
    black_box(
        (0..bytes.min(200 << 20).div_ceil(PIECE)).map(|_| vec![1u8; PIECE as usize]).collect::<Vec<_>>(),
    );
}

pub(crate) fn limit_address_space(bytes: u64) {
    let maximum = getrlimit(Resource::As).maximum;
    // It cannot fail: the soft limit may be anything up to the hard one.
    let _ =
        setrlimit(Resource::As, Rlimit { current: Some(bytes.min(maximum.unwrap_or(u64::MAX))), maximum });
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

/// How many page faults this process has met.
pub(crate) fn page_faults() -> u64 {
    let usage = resource_usage();
    (usage.ru_minflt + usage.ru_majflt) as u64
}

fn resource_usage() -> libc::rusage {
    // SAFETY: the call only fills in the struct, for which zeros are a valid start.
    unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    }
}

/// Reads the kernel's counts of this process's pages.
pub(crate) struct Meter {
    pages: File,
    clear_refs: Option<File>,
    /// Whether the process is a worker, whose calls run on the main thread's stack.
    owns_stack: bool,
}

/// Bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub address_space: u64,
    resident: u64,
    high_water: u64,
    anonymous: u64,
}

impl Usage {
    /// How much more is held now than at `base`. The pages of code and of other files do not count.
    pub(crate) fn held_since(self, base: Self) -> u64 {
        self.anonymous.saturating_sub(base.anonymous)
    }

    /// Freed heap stays resident, so what is held is the peak, unless large blocks were unmapped meanwhile.
    pub(crate) fn peak_since(self, base: Self) -> u64 {
        let unmapped = self.high_water.saturating_sub(self.resident);
        self.held_since(base) + if unmapped > MARK_SLACK { unmapped } else { 0 }
    }
}

impl Meter {
    pub(crate) fn open(owns_stack: bool) -> io::Result<Self> {
        let clear_refs = File::options().write(true).open("/proc/self/clear_refs").ok();
        Ok(Self { pages: File::open("/proc/self/statm")?, clear_refs, owns_stack })
    }

    /// Drops every page that holds nothing, and resets the high-water mark.
    pub(crate) fn begin(&self) -> Usage {
        trim();
        if self.owns_stack {
            let stack = unused_stack();
            // SAFETY: nothing lives this far below the stack pointer, and the kernel maps nothing else in the stack's
            // reserve. The part that is not mapped yet makes the call "fail", after it has done the rest.
            unsafe { libc::madvise(stack.start as *mut _, stack.len(), libc::MADV_DONTNEED) };
        }
        // A huge page would count as 2 MiB however little of it is used.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        if let Some(file) = &self.clear_refs {
            let _ = file.write_at(b"5", 0);
        }
        self.read()
    }

    pub(crate) fn end(&self) -> Usage {
        let _ = rustix::thread::disable_transparent_huge_pages(false);
        self.read()
    }

    pub(crate) fn read(&self) -> Usage {
        let mut text = [0; 128];
        let length = self.pages.read_at(&mut text, 0).unwrap_or(0);
        let mut counts = str::from_utf8(&text[..length]).unwrap_or_default().split(' ');
        // SAFETY: it only reads a setting.
        let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
        let [address_space, resident, of_files] =
            [(); 3].map(|()| counts.next().and_then(|count| count.parse().ok()).unwrap_or(0) * page_bytes);
        Usage {
            address_space,
            resident,
            high_water: (resource_usage().ru_maxrss as u64) << 10,
            anonymous: resident.saturating_sub(of_files),
        }
    }
}
