//! The worker: the only process that loads a library.

mod batch;
mod changes;
mod connection;
mod instance;
mod load;
mod passes;
mod requests;
mod services;
mod solver;
mod stopwatch;

use std::{io, os::unix::net::UnixStream};

use pathlab_abi::PATHLAB_FAILED;

pub use self::load::BuiltIn;
use self::{
    connection::LabConnection, instance::MappedInstance, load::Loaded, passes::Instruments,
    stopwatch::Stopwatch,
};
use super::protocol::{Code, Reply, Start};
use crate::{
    Limits, Pass, RawMeasurement,
    os::{
        self, faults, leftovers, memory, meter::Meter, program_supervisor, socket, status::Phase, supervisor,
    },
};

/// How much more than after loading a worker may hold before a pass that measures memory. Any more is probably the
/// plugin's globals, which that pass would use without growing.
const HELD_BYTES: u64 = 64 << 10;

const LEFT_RUNNING: &str =
    "it leaves a thread or a process running after its calls, whose work is not in its time";

/// Serves the lab that is on standard input until it goes away, or supervises a program for it. Call it before any thread is started.
pub fn serve(built_in: BuiltIn) -> io::Result<()> {
    program_supervisor::serve_if_asked()
        .unwrap_or_else(|| serve_on(socket::take_standard_input()?, built_in, true))
}

/// Unless it `is_own_process`, it serves from a thread of the lab, with no limits and no protection.
pub(super) fn serve_on(socket: UnixStream, built_in: BuiltIn, is_own_process: bool) -> io::Result<()> {
    let (mut connection, start) = LabConnection::open::<Start>(socket)?;
    let (status, watches_plugin) = (connection.status, is_own_process && matches!(start.code, Code::File(_)));
    if is_own_process {
        supervisor::fork_worker(connection.socket(), status, watches_plugin)?;
        faults::note_in(status);
        memory::steady_the_allocator();
    }
    let meter = Meter::open(is_own_process);
    let address_space = || if is_own_process { meter.address_space() } else { Ok(0) };
    let limit = |own_bytes: u64, limits: Limits| {
        is_own_process
            .then(|| memory::limit_address_space(own_bytes, limits.memory_mb.saturating_mul(1 << 20)))
    };

    let unloaded_space = address_space()?;
    limit(unloaded_space, start.limits);
    status.enter(Phase::Loading, os::now());
    let library = match Loaded::open(&start.code, built_in) {
        Ok((library, descriptions)) => {
            connection.send(&Reply::Loaded(descriptions), &[])?;
            library
        }
        Err(cause) => return connection.send(&Reply::Failed { status: PATHLAB_FAILED, cause }, &[]),
    };
    let (own_space, loaded) = (address_space().unwrap_or(unloaded_space), meter.read());
    let instruments = Instruments {
        stopwatch: Stopwatch::calibrate(status),
        meter: &meter,
        watches_files: watches_plugin,
        is_own_process,
    };

    let (mut mapped, mut has_run) = (None::<MappedInstance>, false);
    while let Ok(mut request) = connection.next_request() {
        if let Some(layout) = request.layout.take() {
            drop(mapped.take());
            // The instance is not the algorithm's memory, so it gets room of its own: mapped, and copied as a draft.
            limit(own_space + 2 * layout.bytes as u64, request.job.limits);
            mapped = Some(MappedInstance::new(connection.take_file()?, layout, request.pass != Pass::Plain)?);
        }
        let holds_memory = |loaded| meter.begin().is_none_or(|now| now.held_since(loaded) > HELD_BYTES);
        if watches_plugin && has_run && request.pass == Pass::Memory && loaded.is_some_and(holds_memory) {
            return connection.send(&Reply::HoldsMemory, &[]);
        }
        let mapped = mapped.as_mut().ok_or(io::ErrorKind::InvalidInput)?;
        has_run = true;
        let Some(mut reply) = passes::run(&library, mapped, &request, &mut connection, &instruments)? else {
            continue;
        };
        if let Reply::Done(done) = &mut reply
            && watches_plugin
        {
            note_leftovers(done);
        }
        connection.send(&reply, &[])?;
    }
    Ok(())
}

fn note_leftovers(done: &mut RawMeasurement) {
    let leftovers = leftovers::find();
    done.ends_process |= !leftovers.is_empty();
    done.warning = leftovers.contains(&true).then(|| LEFT_RUNNING.into());
}
