//! POSIX can neither steer the allocator nor list a process's mappings, so both are left as they are.

use rustix::mm::MapFlags;

pub(crate) const POPULATE: MapFlags = MapFlags::empty();

pub(crate) fn steady_the_allocator() {}

pub(crate) fn trim() {}

pub(crate) fn make_program_resident() {}
