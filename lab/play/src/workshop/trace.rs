//! An algorithm's steps, taken one at a time. The algorithm waits for its viewer, so a trace of any length is small.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    vec,
};

use anyhow::Result;
use pathlab_abi as abi;
use pathlab_host::Watch;

use super::{Cancel, Job};
use crate::rules::Place;

/// How far the algorithm may run ahead of the viewer: enough for a frame at the highest speed.
const PIECES_AHEAD: usize = 32;

/// The places are the plugin's word, and may not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Visit(Place),
    Discard(Place),
    Carve(Place, Place),
    Wall(Place, Place),
}

pub enum Step {
    Event(Event),
    /// The algorithm is still thinking.
    Pending,
    /// With a solver's checked path, or an empty one from a generator.
    End(Result<Vec<Place>>),
}

/// Dropping a trace stops its algorithm.
pub struct Trace {
    piece: vec::IntoIter<pathlab_host::Event>,
    pieces: Receiver<Vec<pathlab_host::Event>>,
    job: Job<Vec<Place>>,
}

impl Event {
    /// Where it begins and where it ends.
    pub fn places(self) -> [Place; 2] {
        match self {
            Self::Visit(place) | Self::Discard(place) => [place; 2],
            Self::Carve(from, to) | Self::Wall(from, to) => [from, to],
        }
    }
}

impl Trace {
    pub(super) fn start(work: impl FnOnce(&Cancel, Watch) -> Result<Vec<Place>> + Send + 'static) -> Self {
        let (sender, pieces) = mpsc::sync_channel(PIECES_AHEAD);
        let job = Job::start(move |cancel| work(cancel, Some(&mut |events| sender.send(events).is_ok())));
        Self { piece: Vec::new().into_iter(), pieces, job }
    }

    pub fn step(&mut self) -> Step {
        loop {
            if let Some(pathlab_host::Event { kind, place, other }) = self.piece.next() {
                return Step::Event(match kind {
                    abi::PATHLAB_EVENT_DISCARD => Event::Discard(place),
                    abi::PATHLAB_EVENT_CARVE => Event::Carve(place, other),
                    abi::PATHLAB_EVENT_WALL => Event::Wall(place, other),
                    abi::PATHLAB_EVENT_VISIT => Event::Visit(place),
                    _ => continue,
                });
            }
            match self.pieces.try_recv() {
                Ok(piece) => self.piece = piece.into_iter(),
                Err(TryRecvError::Empty) => return Step::Pending,
                Err(TryRecvError::Disconnected) => return self.job.poll().map_or(Step::Pending, Step::End),
            }
        }
    }
}
