//! Measures a worker's memory and its use of files, whatever language its plugin is in.

use std::{
    cell::Cell,
    fs::File,
    io,
    os::unix::fs::FileExt,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use super::memory::drop_unused_stack;
use crate::os::{memory, socket};

/// The kernel's high-water mark is kept in batches of pages, so it may be off by about this much.
const MARK_SLACK: u64 = 512 << 10;

/// Reads the kernel's counts for this process. Whatever cannot be read is `None`.
pub(crate) struct Meter {
    pages: Option<File>,
    /// The exact counts, which are slow to read. They are used where the kernel keeps those in `pages` in batches.
    exact_pages: Option<File>,
    clear_refs: Option<File>,
    traffic: Option<File>,
    /// How much the meter itself has read.
    own_bytes: Cell<u64>,
    /// Whether the process is a worker, whose calls run on the main thread's stack.
    owns_stack: bool,
}

/// Bytes.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    address_space: u64,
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
    pub(crate) fn open(owns_stack: bool) -> Self {
        let open = |name: &str, writes: bool| {
            let file = File::options().read(!writes).write(writes).open(format!("/proc/self/{name}")).ok()?;
            socket::out_of_the_way(file).ok().map(File::from)
        };
        let (pages, clear_refs, traffic) =
            (open("statm", false), open("clear_refs", true), open("io", false));
        let meter =
            Self { pages, exact_pages: None, clear_refs, traffic, own_bytes: Cell::new(0), owns_stack };
        if meter.counts_single_pages() {
            meter
        } else {
            Self { exact_pages: open("smaps_rollup", false), ..meter }
        }
    }

    fn counts_single_pages(&self) -> bool {
        const STRIDE: usize = 64 << 10;
        static UNTOUCHED: [AtomicU8; 3 * STRIDE] = [const { AtomicU8::new(0) }; 3 * STRIDE];
        let held = || self.read().map(|usage| usage.anonymous);
        (1..3).all(|page| {
            let before = held();
            std::hint::black_box(&UNTOUCHED[page * STRIDE]).store(1, Relaxed);
            held() > before
        })
    }

    /// Drops every page that holds nothing, and resets the high-water mark.
    pub(crate) fn begin(&self) -> Option<Usage> {
        memory::trim();
        if self.owns_stack {
            drop_unused_stack();
        }
        // A huge page would count as 2 MiB however little of it is used.
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        let is_reset = self.clear_refs.as_ref().is_some_and(|file| file.write_at(b"5", 0).is_ok());
        // Without the reset, the mark of an earlier call would pass for the peak of this one.
        self.read().filter(|usage| is_reset || usage.high_water <= usage.resident + MARK_SLACK)
    }

    pub(crate) fn end(&self) -> Option<Usage> {
        let _ = rustix::thread::disable_transparent_huge_pages(false);
        self.read()
    }

    pub(crate) fn read(&self) -> Option<Usage> {
        let counts = self.numbers(&self.pages, [("", 0), ("", 1), ("", 2)])?;
        let [address_space, resident, of_files] = counts.map(|pages| pages * memory::page_bytes());
        let [resident, anonymous] = match self.exact_pages {
            Some(_) => self
                .numbers(&self.exact_pages, [("Rss:", 0), ("Anonymous:", 0)])?
                .map(|kibibytes| kibibytes << 10),
            None => [resident, resident.saturating_sub(of_files)],
        };
        let high_water = (memory::resource_usage(libc::RUSAGE_SELF).ru_maxrss as u64) << 10;
        Some(Usage { address_space, resident, high_water, anonymous })
    }

    /// How many bytes of address space this process uses.
    pub(crate) fn address_space(&self) -> io::Result<u64> {
        self.read()
            .map(|usage| usage.address_space)
            .ok_or_else(|| io::Error::other("cannot read /proc/self/statm"))
    }

    /// How many bytes this process has read, and how many it has written. Sockets do not count.
    pub(crate) fn file_bytes(&self) -> Option<[u64; 2]> {
        let own_bytes = self.own_bytes.get();
        self.numbers(&self.traffic, [("rchar:", 0), ("wchar:", 0)])
            .map(|[read, written]| [read.saturating_sub(own_bytes), written])
    }

    /// For each heading and position, the word at that position after that heading. It allocates nothing, so that it
    /// does not change what it measures.
    fn numbers<const N: usize>(&self, file: &Option<File>, places: [(&str, usize); N]) -> Option<[u64; N]> {
        let (mut bytes, mut numbers) = ([0; 1536], [0; N]);
        let length = file.as_ref()?.read_at(&mut bytes, 0).ok()?;
        self.own_bytes.set(self.own_bytes.get() + length as u64);
        let text = str::from_utf8(&bytes[..length]).ok()?;
        for (number, (heading, position)) in numbers.iter_mut().zip(places) {
            *number = text.split_once(heading)?.1.split_ascii_whitespace().nth(position)?.parse().ok()?;
        }
        Some(numbers)
    }
}

/// The most bytes that any child which has ended had resident.
pub(crate) fn peak_of_children() -> Option<u64> {
    Some((memory::resource_usage(libc::RUSAGE_CHILDREN).ru_maxrss as u64) << 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_counts_are_used_where_the_quick_ones_come_in_batches() {
        let file = |text: &str| {
            let file = tempfile::tempfile().unwrap();
            file.write_all_at(text.as_bytes(), 0).unwrap();
            Some(file)
        };
        let batched = Meter { pages: file("900 64 32 1 0 50 0"), exact_pages: None, ..Meter::open(false) };
        assert!(!batched.counts_single_pages());
        let exact = Meter {
            exact_pages: file(
                "00-ff ---p 0 00:00 0 [rollup]\nRss: 300 kB\nPss_Anon: 1 kB\nAnonymous: 44 kB\n",
            ),
            ..batched
        };
        assert_eq!(exact.read().map(|usage| [usage.resident, usage.anonymous]), Some([300 << 10, 44 << 10]));
        let real = Meter { exact_pages: File::open("/proc/self/smaps_rollup").ok(), ..Meter::open(false) };
        assert!(real.read().is_some_and(|usage| 0 < usage.anonymous && usage.anonymous < usage.resident));
    }
}
