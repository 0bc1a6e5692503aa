//! One process of a program that speaks the protocol: its greeting, and one call at a time.

use std::sync::{Arc, atomic::AtomicBool};

use pathlab_core::text;

use super::{
    hello::Hello,
    messages::{Kind, Reply, Request},
    process::{Launch, Process},
};
use crate::{Event, Failure, FailureKind, Launcher, Limits};

/// The longest line, before the room that an instance adds.
const LINE_BYTES: usize = 4 << 20;
const LINE_BYTES_AN_ELEMENT: usize = 100;
const CAUSE_LETTERS: usize = 1000;
/// The least time that is allowed for taking an instance in, which is no call of the algorithm.
const RECEIVING_SECONDS: f64 = 30.0;

pub(super) struct Connection {
    pub process: Process,
    line_limit: usize,
    /// The resident memory of the program once it had loaded.
    loaded_bytes: u64,
}

impl Connection {
    pub(super) fn open(
        launcher: &Launcher,
        launch: &Launch,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> Result<(Self, Hello), Failure> {
        let mut process = Process::start(launcher, launch, cancel)?;
        // Starting an interpreter is no call of an algorithm, so tight limits on those do not apply to it in full.
        let limits =
            Limits { seconds: limits.seconds.clamp(10.0, 60.0), memory_mb: limits.memory_mb.max(1024) };
        process.begin(limits, "before it sent its hello message");
        let Some(line) = process.read_line(LINE_BYTES)? else { return Err(process.death()) };
        if let Ok(reply @ Reply { kind: Kind::Failed, .. }) = serde_json::from_slice(line) {
            return Err(failure_of(&reply));
        }
        let hello = Hello::parse(line).map_err(|error| {
            Failure::new(
                FailureKind::Crashed,
                format!("its first message, {}, is not a valid hello message: {error}", quoted(line)),
            )
        })?;
        let loaded_bytes = process.tree.held_now();
        Ok((Self { process, line_limit: LINE_BYTES, loaded_bytes }, hello))
    }

    /// How much more memory the program holds than when it had just loaded, as far as is known.
    pub(super) fn grown_bytes(&mut self) -> u64 {
        self.process.tree.measure().map_or(0, |now| now.saturating_sub(self.loaded_bytes))
    }

    /// Sends an instance whose arrays have this many elements.
    pub(super) fn send_instance(
        &mut self,
        message: &[u8],
        elements: usize,
        limits: Limits,
    ) -> Result<(), Failure> {
        self.line_limit = LINE_BYTES + LINE_BYTES_AN_ELEMENT * elements;
        // The last instance may still be held while this one comes in, and a client may keep a copy of its own.
        self.process.spare_bytes = self.process.spare_bytes.max(self.loaded_bytes + 2 * message.len() as u64);
        let limits = Limits { seconds: limits.seconds.max(RECEIVING_SECONDS), ..limits };
        self.process.begin(limits, "while it received the instance");
        self.process.send(message, self.line_limit)?;
        self.reply(&[Kind::Done], &mut |_| Ok(())).map(drop)
    }

    pub(super) fn call(
        &mut self,
        request: &Request,
        limits: Limits,
        show: &mut dyn FnMut(Vec<Event>) -> Result<(), Failure>,
    ) -> Result<Reply, Failure> {
        let mut line = serde_json::to_vec(request).map_err(Failure::lab)?;
        line.push(b'\n');
        // The time limit holds for an attempt as a whole, however many requests it makes.
        if !matches!(request, Request::Response { .. }) {
            self.process.begin(limits, request.doing());
        }
        self.process.send(&line, self.line_limit)?;
        self.reply(request.replies(), show)
    }

    fn reply(
        &mut self,
        expected: &[Kind],
        show: &mut dyn FnMut(Vec<Event>) -> Result<(), Failure>,
    ) -> Result<Reply, Failure> {
        loop {
            let Some(line) = self.process.read_line(self.line_limit)? else {
                return Err(self.process.death());
            };
            let fault = match serde_json::from_slice::<Reply>(line) {
                Ok(reply) if expected.contains(&reply.kind) => return Ok(reply),
                Ok(reply) if reply.kind == Kind::Failed => return Err(failure_of(&reply)),
                Ok(reply) if reply.kind == Kind::Events => {
                    self.process.off_the_clock(|| show(events_of(&reply)))?;
                    continue;
                }
                Ok(_) => "is the wrong type of reply for that call".to_owned(),
                Err(error) => {
                    format!("is not a valid message ({})", text::shortened(&text::json_cause(&error), 200))
                }
            };
            let what = format!("it sent {}, which {fault},", quoted(line));
            return Err(self.process.failure(FailureKind::Crashed, what));
        }
    }
}

fn quoted(line: &[u8]) -> String {
    format!("`{}`", text::shortened(&String::from_utf8_lossy(&line[..line.len().min(400)]), 60))
}

fn failure_of(reply: &Reply) -> Failure {
    let (kind, general) = match reply.status.as_deref() {
        Some("unsupported") => (FailureKind::Unsupported, "it does not support this instance"),
        Some("out-of-memory") => (FailureKind::OutOfMemory, "it says that an allocation failed"),
        _ => (FailureKind::Crashed, "it failed, and gave no cause"),
    };
    let cause = if reply.cause.is_empty() { general } else { &reply.cause };
    Failure::new(kind, text::shortened(cause, CAUSE_LETTERS))
}

/// An event of an unknown kind, or with a number that can be no node, is left out.
fn events_of(reply: &Reply) -> Vec<Event> {
    let event = |numbers: &[i64; 3]| {
        let [kind, place, other] = numbers.map(|number| u32::try_from(number).ok());
        Some(Event {
            kind: kind.filter(|&kind| kind <= pathlab_abi::PATHLAB_EVENT_WALL)?,
            place: place?,
            other: other?,
        })
    };
    reply.events.as_chunks().0.iter().filter_map(event).collect()
}
