//! Keeps a state that took long to prepare, for all the samples of one instance.
//!
//! The worker itself never asks that state a query. Each pass runs in a copy of the process, so it meets the state just
//! as `prepare` left it, and nothing that a solver remembers of one sample can speed up the next.

use std::io;

use super::{Instruments, Run};
use crate::{
    Job, Pass,
    library::{
        protocol::{Reply, Request},
        worker::{batch::Batch, note_leftovers, solver::Solver},
    },
    os::{
        leftovers,
        mapping::SharedWords,
        meter::{Meter, Usage},
        snapshot::{make_copy_resident, run_in_copy},
        status::Phase,
    },
};

impl Run<'_> {
    /// Whether to keep the state that has just been prepared.
    pub(super) fn should_keep_state(&self, prepare_ns: f64) -> bool {
        self.job.keep_state_after_ns.is_some_and(|least_ns| prepare_ns > least_ns)
            && matches!(self.pass, Pass::Memory | Pass::Timed { .. })
            && !self.services.is_traced()
            && self.instruments.is_own_process
            // A copy would lack the plugin's other threads. The trial shows that the system and a sandbox allow copies at all.
            && leftovers::find().is_empty()
            && run_in_copy(|| Ok(())).is_ok()
    }

    /// Serves this pass, and then each request for another sample. It leaves any other request to be read again.
    pub(super) fn serve_from_kept_state(
        &mut self,
        solver: &mut impl Solver,
        prepare_ns: f64,
        mut base: Option<Usage>,
    ) -> io::Result<()> {
        let mut sent = SharedWords::new(self.sent)?;
        (self.done.prepare_ns, self.done.release_ns, self.done.keeps_state) = (prepare_ns, 0.0, true);
        self.query_ns.fill(0.0);
        self.batch = Batch::begin(Pass::Plain, false);
        loop {
            run_in_copy(|| self.pass_in_copy(solver, base, sent.words()))?;
            let Ok(request) = self.services.connection.borrow_mut().next_request() else { return Ok(()) };
            if !is_another_sample(&request, self.job) {
                self.sent.copy_from_slice(sent.words());
                self.instruments.stopwatch.time(Phase::Releasing, || solver.release());
                self.services.connection.borrow_mut().put_back(request);
                return Ok(());
            }
            if request.sends_all {
                sent.words().fill(u64::MAX);
            }
            (self.pass, base) = (request.pass, None);
        }
    }

    fn pass_in_copy(
        &mut self,
        solver: &mut impl Solver,
        base: Option<Usage>,
        sent: &mut [u64],
    ) -> io::Result<()> {
        // The files of the old meter describe the original process.
        let meter = Box::leak(Box::new(Meter::open(true)));
        self.instruments = Box::leak(Box::new(Instruments { meter, ..*self.instruments }));
        self.sent.copy_from_slice(sent);
        if base.is_none() {
            make_copy_resident();
            // The clock's own page is of a kind that cannot be brought in beforehand.
            self.instruments.stopwatch.time(Phase::Between, || ());
        }
        self.file_bytes_before = self.file_bytes();
        let mut reply = self.answer_and_release(solver, base)?.unwrap_or_else(|| self.finish());
        if let Reply::Done(done) = &mut reply {
            note_leftovers(done);
        }
        sent.copy_from_slice(self.sent);
        self.services.connection.borrow_mut().send(&reply, &[])
    }
}

fn is_another_sample(request: &Request, job: &Job) -> bool {
    request.layout.is_none() && request.job == *job && matches!(request.pass, Pass::Timed { .. })
}
