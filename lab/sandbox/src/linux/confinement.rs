//! The half of a sandbox that goes inside.

use std::{
    io::{self, IoSlice},
    mem::MaybeUninit,
    os::{fd::AsFd, unix::net::UnixStream},
};

use landlock::RulesetCreated;
use rustix::{
    net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg},
    process::{Resource, Rlimit, getrlimit, setpgid, setrlimit},
    thread::{CapabilitySet, CapabilitySets, set_capabilities},
};

use super::{files, system_calls};
use crate::MOST_FILE_BYTES;

pub struct Confinement {
    pub(crate) rules: RulesetCreated,
    pub(crate) socket: UnixStream,
}

impl Confinement {
    /// Confines this process and all that it starts, in a process group of their own. It must have only one thread.
    pub fn enter(self) -> io::Result<()> {
        setpgid(None, None)?;
        let bytes = getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX).min(MOST_FILE_BYTES);
        setrlimit(Resource::Fsize, Rlimit { current: Some(bytes), maximum: Some(bytes) })?;
        // Root could otherwise lift that limit again. Landlock sets `no_new_privs`, so no program regains these.
        let none = CapabilitySet::empty();
        set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
        files::enforce(self.rules).map_err(io::Error::other)?;

        let listener = system_calls::enforce()?;
        let (files, mut space) =
            ([listener.as_fd()], [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))]);
        let mut message = SendAncillaryBuffer::new(&mut space);
        message.push(SendAncillaryMessage::ScmRights(&files));
        sendmsg(&self.socket, &[IoSlice::new(&[0])], &mut message, SendFlags::NOSIGNAL)?;
        Ok(())
    }
}
