//! The worker: the only process that loads a plugin.

mod batch;
mod engine;
mod library;
mod line;
mod mounted;
mod passes;
mod services;
mod stopwatch;

use std::{io, os::unix::net::UnixStream};

use pathlab_abi::{PATHLAB_FAILED, PathlabPlugin};
use pathlab_core::Problems;

use self::{library::Loaded, line::Line, mounted::Mounted, stopwatch::Stopwatch};
use crate::{
    os::{
        self, faults,
        memory::{self, Meter},
        pulse::{Phase, Pulse},
        socket, watcher,
    },
    protocol::{Pass, Reply, Request, Start},
};

/// The code that the worker program holds within itself.
#[derive(Clone, Copy)]
pub struct Carried {
    pub problems: Problems,
    pub built_in: fn() -> &'static PathlabPlugin,
}

/// Serves the host that is on standard input until it goes away. Call it before any thread is started.
pub fn serve(carried: Carried) -> io::Result<()> {
    serve_on(socket::take_standard_input()?, carried, true)
}

/// Without `contained`, it serves from a thread of the host, with no limits and no protection.
pub(crate) fn serve_on(socket: UnixStream, carried: Carried, contained: bool) -> io::Result<()> {
    let (mut line, start) = Line::open::<Start>(socket)?;
    let pulse: &'static Pulse = line.pulse;
    if contained {
        watcher::stand_guard(line.socket(), pulse)?;
        faults::note_in(pulse);
        memory::forbid_core_dumps();
        memory::steady_the_allocator();
    }
    let meter = Meter::open(contained)?;
    let limit = |bytes: u64| contained.then(|| memory::limit_address_space(bytes));

    limit(meter.read().address_space.saturating_add(start.memory_bytes));
    pulse.enter(Phase::Loading, os::now());
    let library = match Loaded::open(&start.code, carried) {
        Ok((library, descriptions)) => {
            line.send(&Reply::Loaded(descriptions), &[])?;
            library
        }
        Err(cause) => return line.send(&Reply::Failed { status: PATHLAB_FAILED, cause }, &[]),
    };
    let own_space = meter.read().address_space;
    let stopwatch = Stopwatch::calibrate(pulse);

    let (mut mounted, mut allowed) = (None::<Mounted>, 0);
    loop {
        let Ok(request) = line.receive::<Request>() else { return Ok(()) };
        if let Some(layout) = request.mount {
            drop(mounted.take());
            // The instance is not the algorithm's memory, so it gets room of its own: mapped, and copied as a draft.
            let space = (own_space + 2 * layout.bytes as u64).saturating_add(request.memory_bytes);
            if space.abs_diff(allowed) > 64 << 10 {
                limit(space);
                allowed = space;
            }
            mounted = Some(Mounted::new(line.take_file()?, layout, request.pass != Pass::Plain)?);
        }
        let mounted = mounted.as_mut().ok_or(io::ErrorKind::InvalidInput)?;
        let reply =
            passes::run(&library, mounted, &request.job, request.pass, &mut line, &stopwatch, &meter)?;
        line.send(&reply, &[])?;
    }
}
