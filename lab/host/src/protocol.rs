//! The messages between the host and a worker. Both ends are one build of one program, so they carry no version.
//!
//! A frame is a length, a message and, for some messages, a payload of raw bytes.

use std::{
    collections::BTreeMap,
    io::{self, Read},
    path::PathBuf,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::description::Description;

/// The longest message, payload aside.
const MESSAGE_LIMIT: usize = 4 << 20;

/// The host's answer to each reply that does not end a call. The worker waits for it, so the two never compete for
/// their core.
pub(crate) const GO_ON: u8 = 1;

/// The first request. It brings the pulse's file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    pub code: Code,
    pub memory_bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Code {
    File(PathBuf),
    BuiltIn,
    /// The reference solvers; an algorithm's index is its problem's.
    Reference,
}

/// Every later request.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    /// With a new instance, the request brings its file.
    pub mount: Option<Layout>,
    pub job: Job,
    pub memory_bytes: u64,
    pub pass: Pass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Job {
    pub index: usize,
    pub values: Vec<(f64, String)>,
    pub seed: u64,
}

/// Where an instance's parts lie in its file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub bytes: usize,
    pub arrays: Vec<Span>,
    pub numbers: Vec<u32>,
    /// Words: for each query its start, its number of goals, and the goals.
    pub queries: Span,
    /// No answer that is longer than this is sent.
    pub longest_path: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Span {
    pub offset: usize,
    pub bytes: usize,
    pub count: usize,
}

/// One way to run an algorithm over an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pass {
    /// Once, for the answers alone.
    Plain,
    /// Once, measuring memory. Its times include page faults.
    Memory,
    /// Again and again, each time with freshly prepared state: unmeasured until the warm-up is over, and then until
    /// the batch is, but at least once.
    Timed { warm_up_ns: u64, batch_ns: u64 },
    /// Timed once, after making this much of the heap resident.
    FirstSight { heap_bytes: u64 },
    /// Once, collecting the algorithm's counters.
    Count,
    /// Once, streaming events. Time spent waiting for their reader counts towards no limit.
    Trace,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Loaded(Vec<Description>),
    /// An answer that this worker has not yet sent for this query. The payload is its path.
    Answer {
        query: usize,
        status: u32,
        cost: f64,
        payload: usize,
        /// Whether the worker waits for [`GO_ON`].
        waits: bool,
    },
    /// A generator's result that this worker has not yet sent. The payload is its arrays, end to end.
    Made {
        numbers: Vec<u32>,
        payload: usize,
    },
    Events(Vec<Event>),
    Done(Measurement),
    /// The library was refused, or a call ended with a status that is no answer.
    Failed {
        status: u32,
        cause: String,
    },
    /// An answer that cannot even be read.
    Garbled(String),
}

/// One step of an algorithm's work. The places are the plugin's word, and may not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// A `PATHLAB_EVENT_*`.
    pub kind: u32,
    pub place: u32,
    pub other: u32,
}

/// Times are means over the pass's repeats, in nanoseconds, less the cost of reading the clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub prepare_ns: f64,
    /// Answering every query, or generating.
    pub work_ns: f64,
    pub slowest_query_ns: f64,
    /// Only from [`Pass::Memory`].
    pub peak_bytes: u64,
    pub kept_bytes: u64,
    /// Only from [`Pass::FirstSight`].
    pub page_faults: u64,
    /// Only from [`Pass::Count`].
    pub counters: BTreeMap<String, u64>,
    /// How much the plugin printed. The host fills this in.
    pub printed_bytes: u64,
    /// The solver has a state and no `release`. Only the end of its worker frees that, so the pass did not repeat.
    pub leaked: bool,
}

impl Measurement {
    pub fn total_ns(&self) -> f64 {
        self.prepare_ns + self.work_ns
    }
}

pub(crate) fn frame(message: &impl Serialize) -> Vec<u8> {
    let mut frame = postcard::to_extend(message, vec![0; 4]).expect("a message can be written to a vector");
    let length = (frame.len() - 4) as u32;
    frame[..4].copy_from_slice(&length.to_le_bytes());
    frame
}

pub(crate) fn read_message<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    from.read_exact(&mut length)?;
    let message = read_bytes(from, u32::from_le_bytes(length) as usize, MESSAGE_LIMIT)?;
    postcard::from_bytes(&message).map_err(|_| io::ErrorKind::InvalidData.into())
}

/// Reads a reply and its payload from a worker, whose plugin may have written anything.
pub(crate) fn read_reply(from: &mut impl Read, payload_limit: usize) -> io::Result<(Reply, Vec<u8>)> {
    let reply = read_message(from)?;
    let payload = match &reply {
        Reply::Answer { payload, .. } | Reply::Made { payload, .. } => {
            read_bytes(from, *payload, payload_limit)?
        }
        Reply::Done(done) => {
            let is_time = |time: f64| (0.0..1e18).contains(&time);
            if ![done.prepare_ns, done.work_ns, done.slowest_query_ns].into_iter().all(is_time) {
                return Err(io::ErrorKind::InvalidData.into());
            }
            Vec::new()
        }
        _ => Vec::new(),
    };
    Ok((reply, payload))
}

fn read_bytes(from: &mut impl Read, length: usize, limit: usize) -> io::Result<Vec<u8>> {
    if length > limit {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0; length];
    from.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Reads bytes as the host reads a worker's, and counts the replies before the first fault. It is there to be fuzzed.
#[doc(hidden)]
pub fn read_replies(mut bytes: &[u8]) -> usize {
    std::iter::from_fn(|| read_reply(&mut bytes, 1 << 20).ok()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_that_promises_too_much_is_refused() {
        let answer = |payload| frame(&Reply::Answer { query: 0, status: 0, cost: 0.0, payload, waits: true });
        assert_eq!(read_replies(&[answer(4), vec![0; 4], answer(0)].concat()), 2);
        assert_eq!(read_replies(&answer(usize::MAX)), 0);
        assert_eq!(read_replies(&[0xff; 64]), 0);
        assert_eq!(
            read_replies(&frame(&Reply::Done(Measurement { work_ns: f64::NAN, ..Default::default() }))),
            0
        );
    }
}
