//! Notes what kind of fault a worker is dying of.

use std::{
    ffi::{c_int, c_void},
    ops::Range,
    ptr,
    sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed},
};

use super::{
    memory,
    status::{Page, WorkerStatus},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unknown,
    OutOfMemory,
    WroteToInstance,
    NullPointer,
    NullAfterFailedAllocation,
    StackOverflow,
    SentByAnotherProcess,
}

impl Fault {
    pub(crate) fn noted_in(status: &WorkerStatus) -> Self {
        let known = [
            Self::OutOfMemory,
            Self::WroteToInstance,
            Self::NullPointer,
            Self::NullAfterFailedAllocation,
            Self::StackOverflow,
            Self::SentByAnotherProcess,
        ];
        known
            .into_iter()
            .find(|&fault| fault as u32 == status.page().fault.load(Relaxed))
            .unwrap_or(Self::Unknown)
    }
}

static PAGE: AtomicPtr<Page> = AtomicPtr::new(ptr::null_mut());
static INSTANCE: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];
static STACK_END: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn note_in(status: &'static WorkerStatus) {
    PAGE.store(ptr::from_ref(status.page()).cast_mut(), Relaxed);
    STACK_END.store(memory::unused_stack().start, Relaxed);
    for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT] {
        // SAFETY: a zeroed `sigaction` is valid, and the handler makes only async-signal-safe calls. It runs on the
        // spare stack that Rust's runtime gave this thread.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_fault as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESETHAND;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}

pub(crate) fn instance_is_at(addresses: Range<usize>) {
    INSTANCE[0].store(addresses.start, Relaxed);
    INSTANCE[1].store(addresses.end, Relaxed);
}

/// Forgets any failed allocation of an earlier call.
#[inline]
pub(crate) fn clear_errno() {
    errno::set_errno(errno::Errno(0));
}

extern "C" fn on_fault(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    // SAFETY: the kernel passes a valid `siginfo_t`, and `PAGE` was set, for good, before this handler.
    let (address, sender, from_kernel, errno, page) = unsafe {
        (
            (*info).si_addr() as usize,
            (*info).si_pid() as u32,
            (*info).si_code > 0,
            errno::errno().0,
            &*PAGE.load(Relaxed),
        )
    };
    let fault = if from_kernel && (INSTANCE[0].load(Relaxed)..INSTANCE[1].load(Relaxed)).contains(&address) {
        Fault::WroteToInstance
    } else if errno == libc::ENOMEM && memory::is_near_limit() {
        // Rust and C++ abort when an allocation fails, and careless C goes on to use the null pointer.
        Fault::OutOfMemory
    } else if from_kernel && address < 4096 {
        if errno == libc::ENOMEM { Fault::NullAfterFailedAllocation } else { Fault::NullPointer }
    } else if !from_kernel && sender != std::process::id() {
        Fault::SentByAnotherProcess
    } else if from_kernel && address.abs_diff(STACK_END.load(Relaxed)) < 1 << 20 {
        Fault::StackOverflow
    } else {
        Fault::Unknown
    };
    page.fault.store(fault as u32, Relaxed);
    // SAFETY: `raise` is async-signal-safe; the default action is back, so the worker dies of this signal.
    unsafe { libc::raise(signal) };
}
