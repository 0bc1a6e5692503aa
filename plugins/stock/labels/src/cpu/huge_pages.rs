//! A table that can be moved into huge pages once it is finished. A read at a random place of it then waits for memory
//! once, and not a second time for the page table.

use std::ops::Deref;

const HUGE_PAGE: usize = 2 << 20;

pub enum Table<T> {
    Growing(Vec<T>),
    /// It has a mapping of its own, so that the advice to the kernel ends with it and affects no other memory.
    Mapped {
        start: *mut libc::c_void,
        bytes: usize,
        items: *const [T],
    },
}

impl<T: Copy> Table<T> {
    /// Panics if the table has been moved.
    #[inline]
    pub fn growing(&mut self) -> &mut Vec<T> {
        let Self::Growing(items) = self else { panic!("the table is finished") };
        items
    }

    /// A small table stays where it is, and so does any table if no mapping can be made.
    pub fn finish(&mut self) {
        if size_of_val(&self[..]) < HUGE_PAGE / 2 {
            return;
        }
        let bytes = size_of_val(&self[..]).next_multiple_of(HUGE_PAGE) + HUGE_PAGE;
        let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
        // SAFETY: a new anonymous mapping overlaps nothing.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), bytes, access, kind, -1, 0) };
        if start == libc::MAP_FAILED {
            return;
        }
        let first = start.map_addr(|address| address.next_multiple_of(HUGE_PAGE)).cast::<T>();
        ask_for_huge_pages(start, bytes);
        // SAFETY: the mapping has room for the items after it is aligned.
        unsafe { first.copy_from_nonoverlapping(self.as_ptr(), self.len()) };
        *self = Self::Mapped { start, bytes, items: std::ptr::slice_from_raw_parts(first, self.len()) };
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self::Growing(Vec::new())
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Growing(items) => items,
            // SAFETY: `finish` copied the items there, and the mapping lasts as long as `self`.
            Self::Mapped { items, .. } => unsafe { &**items },
        }
    }
}

impl<T> Drop for Table<T> {
    fn drop(&mut self) {
        if let Self::Mapped { start, bytes, .. } = *self {
            // SAFETY: the mapping is ours, and nothing borrows it any more.
            unsafe { libc::munmap(start, bytes) };
        }
    }
}

/// A large vector takes far fewer page faults to fill in huge pages. Only one that the allocator has given a fresh
/// mapping of its own is advised so, since the advice would otherwise outlast it.
pub fn zeros_in_huge_pages(length: usize) -> Vec<u32> {
    const OWN_MAPPING: usize = 32 << 20;
    let mut zeros = vec![0u32; length];
    if size_of_val(&zeros[..]) >= OWN_MAPPING {
        let ends = zeros.as_mut_ptr_range();
        let start = ends.start.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
        ask_for_huge_pages(start.cast(), (ends.end.addr() - start.addr()) & !(HUGE_PAGE - 1));
    }
    zeros
}

/// Only Linux takes this advice, and it too may ignore it.
fn ask_for_huge_pages(start: *mut libc::c_void, bytes: usize) {
    cfg_select! {
        target_os = "linux" => {
            // SAFETY: the advice changes the contents of no memory.
            unsafe { libc::madvise(start, bytes, libc::MADV_HUGEPAGE) };
        }
        _ => {
            let _ = (start, bytes);
        }
    }
}
