//! The seccomp filter. It forbids the calls that reach outside the sandbox and that Landlock does not govern.
//!
//! The filter is assembled here because the crate seccompiler cannot hand a call to a listener, as `chmod` needs.

use std::{
    io,
    os::fd::{FromRawFd, OwnedFd},
};

use libc::*;

/// The kernel's `AUDIT_ARCH_*` number. Calls in any other architecture's numbering would pass the filter unseen.
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };
/// Calls from this number on are newer than this filter, and programs must do without them.
const FIRST_UNKNOWN: u32 = 452;
/// Where the kernel's `seccomp_data` holds the call's number, the architecture, and the first argument.
const NUMBER_AT: u32 = 0;
const ARCHITECTURE_AT: u32 = 4;
const ARGUMENTS_AT: u32 = 16;

const NETWORK: &[c_long] = &[SYS_socket, SYS_connect, SYS_bind];
/// Keys, System V and POSIX queues and shared memory are shared by all of a user's processes.
const SHARED_OBJECTS: &[c_long] = &[SYS_add_key, SYS_request_key, SYS_keyctl, SYS_mq_open, SYS_mq_unlink];
const SYSTEM_V: &[c_long] =
    &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl];
const MESSAGES: &[c_long] = &[SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl];
/// All processes stay in one group, so that they can be counted, and killed at once.
const PROCESSES: &[c_long] =
    &[SYS_setsid, SYS_setpgid, SYS_setpriority, SYS_ioprio_set, SYS_unshare, SYS_setns];
const WATCHING: &[c_long] =
    &[SYS_inotify_add_watch, SYS_fanotify_init, SYS_perf_event_open, SYS_bpf, SYS_syslog];
/// io_uring makes calls that no filter sees, and `fallocate` can reserve space past the limit on a file's size.
const UNSUPPORTED: &[c_long] = &[SYS_io_uring_setup, SYS_userfaultfd, SYS_fallocate];
const SET_ATTRIBUTE: &[c_long] = &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr];
const REMOVE_ATTRIBUTE: &[c_long] = &[SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr];
/// These would work on any of the user's files. They succeed and do nothing, since `cp -p` and `touch` need them.
const IGNORED: &[c_long] = &[SYS_utimensat, SYS_fchown, SYS_fchownat];
/// These would work on any of the user's files too, but a linker needs their effect, so the monitor makes them.
const CHMOD: &[c_long] = &[SYS_fchmod, SYS_fchmodat];
/// Each takes a process as its first argument, which must be the caller.
const ON_ITSELF: &[c_long] =
    &[SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr];

/// The older forms of `IGNORED` and of `CHMOD`.
#[cfg(target_arch = "x86_64")]
const OLDER: [&[c_long]; 2] = [&[SYS_utime, SYS_utimes, SYS_futimesat, SYS_chown, SYS_lchown], &[SYS_chmod]];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 2] = [&[], &[]];

pub fn check_kernel() -> Result<(), String> {
    if !cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) {
        return Err("it works only on x86-64 and 64-bit Arm".into());
    }
    // SAFETY: the kernel only reads the number that the last argument points to.
    let status = unsafe { syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &SECCOMP_RET_USER_NOTIF) };
    if status == 0 {
        Ok(())
    } else {
        Err(format!("seccomp is not available: {}", io::Error::last_os_error()))
    }
}

/// Filters the calling thread's system calls. Gives the listener to which calls of `chmod` are sent.
pub fn enforce() -> io::Result<OwnedFd> {
    let mut filter = filter();
    let program = sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    // SAFETY: `program` points to a whole filter, and a result that is not negative is a new descriptor.
    unsafe {
        match syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program) {
            ..0 => Err(io::Error::last_os_error()),
            listener => Ok(OwnedFd::from_raw_fd(listener as c_int)),
        }
    }
}

fn filter() -> Vec<sock_filter> {
    let fail = |error: c_int| SECCOMP_RET_ERRNO | error as u32;
    let mut filter = vec![load(ARCHITECTURE_AT), jump(BPF_JEQ, ARCHITECTURE, 1, 0), give(fail(ENOSYS))];
    filter.extend([load(NUMBER_AT), jump(BPF_JGE, FIRST_UNKNOWN, 0, 1), give(fail(ENOSYS))]);
    for (groups, action) in [
        (&[NETWORK, SHARED_OBJECTS, SYSTEM_V, MESSAGES, PROCESSES, WATCHING][..], fail(EPERM)),
        (&[UNSUPPORTED, SET_ATTRIBUTE, REMOVE_ATTRIBUTE], fail(EOPNOTSUPP)),
        (&[IGNORED, OLDER[0]], fail(0)),
        (&[CHMOD, OLDER[1]], SECCOMP_RET_USER_NOTIF),
    ] {
        filter.extend(
            groups.concat().iter().flat_map(|&call| [jump(BPF_JEQ, call as u32, 0, 1), give(action)]),
        );
    }

    // Each rule gives one action if the masked argument has one of two values, and another if not.
    let mut by_argument = |call: c_long, index: u32, mask: u32, values: [u32; 2], [yes, no]: [u32; 2]| {
        filter.extend([jump(BPF_JEQ, call as u32, 0, 6), load(ARGUMENTS_AT + 8 * index)]);
        filter.push(sock_filter { code: (BPF_ALU | BPF_AND | BPF_K) as u16, jt: 0, jf: 0, k: mask });
        filter.extend([jump(BPF_JEQ, values[0], 1, 0), jump(BPF_JEQ, values[1], 0, 1), give(yes), give(no)]);
    };
    let (only, never) = ([SECCOMP_RET_ALLOW, fail(EPERM)], [fail(EPERM), SECCOMP_RET_ALLOW]);
    ON_ITSELF.iter().for_each(|&call| by_argument(call, 0, !0, [0, std::process::id()], only));
    // A pair of datagram sockets could send to any socket that has a name.
    by_argument(SYS_socketpair, 1, 0xf, [SOCK_STREAM as u32, SOCK_SEQPACKET as u32], only);
    // These two change a file's flags, as `chattr` does, even if it is open only for reading.
    const FS_IOC_FSSETXATTR: u32 = 0x401c_5820;
    by_argument(SYS_ioctl, 1, !0, [FS_IOC_SETFLAGS as u32, FS_IOC_FSSETXATTR], never);
    filter.push(give(SECCOMP_RET_ALLOW));
    filter
}

fn load(offset: u32) -> sock_filter {
    sock_filter { code: (BPF_LD | BPF_W | BPF_ABS) as u16, jt: 0, jf: 0, k: offset }
}

/// Compares what was loaded with `value`, and skips so many instructions if the test holds, or if it does not.
fn jump(test: u32, value: u32, if_true: u8, if_false: u8) -> sock_filter {
    sock_filter { code: (BPF_JMP | test | BPF_K) as u16, jt: if_true, jf: if_false, k: value }
}

fn give(action: u32) -> sock_filter {
    sock_filter { code: (BPF_RET | BPF_K) as u16, jt: 0, jf: 0, k: action }
}
