//! The half of a sandbox that stays outside. It does the two things that the kernel's rules cannot express.
//!
//! `RLIMIT_NPROC` counts all of a user's processes and does not bind root, so the monitor counts the sandbox's itself.
//! Landlock does not govern `chmod`, so the filter sends each such call here.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File, Permissions},
    io::{self, IoSliceMut, Write},
    mem::MaybeUninit,
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::{
            ffi::OsStrExt,
            fs::{FileExt, OpenOptionsExt, PermissionsExt},
            net::UnixStream,
        },
    },
    path::{Path, PathBuf},
    thread,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg},
    process::{Pid, Signal, kill_process_group},
};

use crate::MOST_TASKS;

/// How often the processes are counted.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

pub struct Monitor {
    pub(crate) socket: UnixStream,
    pub(crate) writable: Vec<OsString>,
}

impl Monitor {
    /// Watches the process that enters the sandbox, on a new thread, until all processes there have ended. If it
    /// kills them, it writes the reason to standard error, which it shares with them.
    pub fn start(self, confined: u32) {
        thread::spawn(move || {
            let (listener, group) = (self.receive_listener()?, Pid::from_raw(confined as i32)?);
            let (mut tasks, mut counted_at) = (1, latest_pid());
            loop {
                let mut waiting = [PollFd::new(&listener, PollFlags::IN)];
                let _ = poll(&mut waiting, Some(&TICK));
                match waiting[0].revents() {
                    PollFlags::IN => self.answer_call(&listener),
                    events if events.contains(PollFlags::HUP) => return Some(()),
                    _ => {}
                }
                // Counting is slow, so it waits until the whole machine has started enough tasks to pass the limit.
                let latest = latest_pid();
                if latest
                    .zip(counted_at)
                    .is_none_or(|(now, then)| now < then || tasks + now - then > MOST_TASKS)
                {
                    (tasks, counted_at) = (count_tasks(confined), latest);
                }
                if tasks > MOST_TASKS {
                    let cause = format!("\nthe sandbox allows only {MOST_TASKS} processes and threads\n");
                    // The output may be a full pipe, so the processes are stopped before it is written to.
                    let _ = kill_process_group(group, Signal::STOP);
                    let _ = io::stderr().write_all(cause.as_bytes());
                    return kill_process_group(group, Signal::KILL).ok();
                }
            }
        });
    }

    fn receive_listener(&self) -> Option<OwnedFd> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut message = RecvAncillaryBuffer::new(&mut space);
        rustix::io::retry_on_intr(|| {
            recvmsg(&self.socket, &mut [IoSliceMut::new(&mut [0])], &mut message, RecvFlags::CMSG_CLOEXEC)
        })
        .ok()?;
        let RecvAncillaryMessage::ScmRights(mut files) = message.drain().next()? else { return None };
        files.next()
    }

    fn answer_call(&self, listener: &OwnedFd) {
        // SAFETY: zeros are what the kernel requires of the first struct, and each ioctl gets the struct it takes.
        unsafe {
            let mut call: libc::seccomp_notif = std::mem::zeroed();
            if libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) == 0 {
                let error =
                    self.chmod(&call).err().map_or(0, |error| -error.raw_os_error().unwrap_or(libc::EPERM));
                let response = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags: 0 };
                libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &response);
            }
        }
    }

    /// Makes the call on the caller's behalf, if the file is in a writable folder.
    fn chmod(&self, call: &libc::seccomp_notif) -> io::Result<()> {
        let (process, [first, second, third, ..]) =
            (PathBuf::from(format!("/proc/{}", call.pid)), call.data.args);
        let folder = |descriptor: u64| match descriptor as i32 {
            libc::AT_FDCWD => process.join("cwd"),
            descriptor => process.join(format!("fd/{descriptor}")),
        };
        let (path, mode) = match call.data.nr.into() {
            libc::SYS_fchmod => (folder(first), second),
            libc::SYS_fchmodat => (folder(first).join(read_path(&process, second)?), third),
            _ => (process.join("cwd").join(read_path(&process, first)?), second),
        };
        // The file is held open, so that a link cannot be swapped in between the check and the change.
        let file = File::options().read(true).custom_flags(libc::O_PATH).open(path)?;
        let held = format!("/proc/self/fd/{}", file.as_raw_fd());
        let real = fs::read_link(&held)?;
        if !self.writable.iter().any(|folder| real.starts_with(folder)) {
            return Err(io::Error::from_raw_os_error(libc::EPERM));
        }
        fs::set_permissions(held, Permissions::from_mode(mode as u32 & 0o777))
    }
}

/// The path at an address in a process's memory.
fn read_path(process: &Path, address: u64) -> io::Result<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    File::open(process.join("mem"))?.read_at(&mut bytes, address)?;
    let path = Path::new(OsStr::from_bytes(bytes.split(|&byte| byte == 0).next().unwrap_or_default()));
    Ok(path.strip_prefix("/proc/self").map_or(path.to_owned(), |rest| process.join(rest)))
}

/// The id of the newest process or thread on this machine.
fn latest_pid() -> Option<u64> {
    fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().nth(4)?.parse().ok()
}

/// The number of threads in a process group.
fn count_tasks(group: u32) -> u64 {
    let threads = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        // SAFETY: the call only reads a number.
        let is_member = unsafe { libc::getpgid(Pid::as_raw(pid)) } == group as i32;
        is_member.then(|| fs::read_dir(entry.path().join("task")).map_or(0, Iterator::count) as u64)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(threads).sum()
}
