//! Steers glibc's allocator, and brings pages in and out.

use rustix::mm::MapFlags;

use crate::os::memory::{MOST_RESIDENT, unused_stack};

/// The flag that brings a new mapping's pages in.
pub(crate) const POPULATE: MapFlags = MapFlags::POPULATE;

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

/// Brings in the code, the constants and the globals, of the lab as well as of the plugin.
pub(crate) fn make_program_resident() {
    populate(" rw-p ", libc::MADV_POPULATE_WRITE);
    populate(" r-xp ", libc::MADV_POPULATE_READ);
    populate(" r--p ", libc::MADV_POPULATE_READ);
}

/// Brings in the pages of each mapping that has these permissions.
pub(super) fn populate(permissions: &str, advice: libc::c_int) {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap_or_default();
    for (range, _) in maps.lines().filter_map(|line| line.split_once(permissions)) {
        let ends: Vec<u64> = range.split('-').flat_map(|end| u64::from_str_radix(end, 16)).collect();
        if let [start, end] = ends[..] {
            // SAFETY: this brings pages in, and changes none of their bytes.
            unsafe { libc::madvise(start as *mut _, (end - start).min(MOST_RESIDENT) as usize, advice) };
        }
    }
}

pub(super) fn drop_unused_stack() {
    let stack = unused_stack();
    // SAFETY: nothing lives this far below the stack pointer, and the kernel maps nothing else in the stack's
    // reserve. The part that is not mapped yet makes the call "fail", after it has done the rest.
    unsafe { libc::madvise(stack.start as *mut _, stack.len(), libc::MADV_DONTNEED) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::os::memory::resource_usage;

    /// A fault in the lab's own code would be taken for the plugin's, and hide that a quick call was cached.
    #[test]
    fn no_page_of_code_faults_once_the_program_is_resident() {
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let (range, _) = maps.lines().find_map(|line| line.split_once(" r-xp ")).unwrap();
        let ends = Vec::from_iter(range.split('-').map(|end| usize::from_str_radix(end, 16).unwrap()));
        make_program_resident();
        let faults = || resource_usage(libc::RUSAGE_THREAD).ru_minflt;
        let before = faults();
        for address in (ends[0]..ends[1]).step_by(4096) {
            // SAFETY: the address lies in this program's code, which is readable and stays mapped.
            unsafe { (address as *const u8).read_volatile() };
        }
        assert_eq!(faults(), before);
    }
}
