//! Passes files along with the bytes of a Unix socket, and waits on several at once.

use std::{
    io::{self, IoSlice, IoSliceMut, Read},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::retry_on_intr,
    net::{
        RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage, recvmsg,
        sendmsg,
    },
};

use super::platform::files::{RECEIVE_FLAGS, SEND_FLAGS};

pub(crate) fn send(socket: &UnixStream, mut bytes: &[u8], mut file: Option<BorrowedFd>) -> io::Result<()> {
    while !bytes.is_empty() {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        let file = file.take();
        if file.is_some() {
            control.push(SendAncillaryMessage::ScmRights(file.as_slice()));
        }
        let sent = retry_on_intr(|| sendmsg(socket, &[IoSlice::new(bytes)], &mut control, SEND_FLAGS))?;
        bytes = &bytes[sent..];
    }
    Ok(())
}

/// Reads a socket, and keeps the last file that came with its bytes.
pub(crate) struct Receiver {
    pub socket: UnixStream,
    pub file: Option<OwnedFd>,
}

impl Read for Receiver {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        let received = recvmsg(&self.socket, &mut [IoSliceMut::new(buffer)], &mut control, RECEIVE_FLAGS)?;
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(mut files) = message {
                self.file = files.next();
            }
        }
        Ok(received.bytes)
    }
}

/// A copy of a descriptor with a high number, where a plugin that closes the wrong one is unlikely to hit it.
pub(super) fn out_of_the_way(file: impl AsFd) -> io::Result<OwnedFd> {
    Ok(rustix::io::fcntl_dupfd_cloexec(file, 64)?)
}

/// Takes the socket that a worker gets as its standard input, and leaves an empty input for its plugin.
pub(crate) fn take_standard_input() -> io::Result<UnixStream> {
    let socket = out_of_the_way(io::stdin())?;
    rustix::stdio::dup2_stdin(std::fs::File::open("/dev/null")?)?;
    Ok(socket.into())
}

/// Which of the two can be read, or have closed, within the time.
pub(crate) fn wait(first: impl AsFd, second: impl AsFd, time: Duration) -> [bool; 2] {
    let mut files = [PollFd::new(&first, PollFlags::IN), PollFd::new(&second, PollFlags::IN)];
    match poll(&mut files, time.try_into().ok().as_ref()) {
        Ok(_) => files.map(|file| !file.revents().is_empty()),
        Err(_) => [false; 2],
    }
}
