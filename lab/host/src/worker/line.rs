//! The worker's end of the socket.

use std::{
    io::{self, BufReader, Read},
    os::{fd::OwnedFd, unix::net::UnixStream},
};

use serde::de::DeserializeOwned;

use crate::{
    os::{
        self,
        pulse::{Phase, Pulse},
        socket::{self, Receiver},
    },
    protocol::{self, Reply},
};

pub(super) struct Line {
    reader: BufReader<Receiver>,
    pub pulse: &'static Pulse,
}

impl Line {
    /// Reads the first message, which brings the pulse.
    pub(super) fn open<T: DeserializeOwned>(socket: UnixStream) -> io::Result<(Self, T)> {
        let mut reader = BufReader::new(Receiver { socket, file: None });
        let first = protocol::read_message(&mut reader)?;
        let pulse = Pulse::open(reader.get_mut().file.take().ok_or(io::ErrorKind::InvalidInput)?)?;
        Ok((Self { reader, pulse: Box::leak(Box::new(pulse)) }, first))
    }

    pub(super) fn socket(&self) -> &UnixStream {
        &self.reader.get_ref().socket
    }

    pub(super) fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        protocol::read_message(&mut self.reader)
    }

    /// The file that came with the last message.
    pub(super) fn take_file(&mut self) -> io::Result<OwnedFd> {
        Ok(self.reader.get_mut().file.take().ok_or(io::ErrorKind::InvalidInput)?)
    }

    pub(super) fn send(&self, reply: &Reply, payload: &[&[u8]]) -> io::Result<()> {
        self.pulse.enter(Phase::Between, os::now());
        let mut frame = protocol::frame(reply);
        if payload.iter().map(|part| part.len()).sum::<usize>() <= 2048 {
            payload.iter().for_each(|part| frame.extend_from_slice(part));
            return socket::send(self.socket(), &frame, None);
        }
        // A copy of a long answer would count as the algorithm's memory.
        [&frame[..]].iter().chain(payload).try_for_each(|part| socket::send(self.socket(), part, None))
    }

    /// Sends a reply, and waits until the host has dealt with it.
    pub(super) fn hand_over(&mut self, reply: &Reply, payload: &[&[u8]]) -> io::Result<()> {
        self.send(reply, payload)?;
        self.reader.read_exact(&mut [0])
    }
}
