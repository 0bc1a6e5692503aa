//! The jobs of a run. Each generates, times and checks on a core of its own.

use std::{
    io,
    panic::resume_unwind,
    sync::{Mutex, PoisonError, atomic::Ordering::Relaxed},
    thread::{self, ScopedJoinHandle},
    time::Instant,
};

use anyhow::{Error, Result};
use pathlab_host::{
    Failure, FailureKind,
    os::{Core, usable_cores},
};

use super::{Options, memory::MemoryBudget, recorder::Recorder};
use crate::{
    Plan,
    measure::{Bench, Job, PROCESS_LIFE, Timeouts},
};

/// Where the jobs run. A job past the claimed cores is not pinned.
pub(super) struct Cores {
    pub jobs: usize,
    pub claimed: Vec<Core>,
}

impl Cores {
    pub(super) fn claim(jobs: Option<usize>) -> Self {
        let claimed = Core::claim(jobs.unwrap_or_else(usable_cores));
        Self { jobs: jobs.unwrap_or(claimed.len()).max(1), claimed }
    }
}

pub(super) struct Done {
    pub is_whole: bool,
    pub rows: u64,
    pub warnings: Vec<String>,
}

pub(super) fn work(
    plan: &Plan,
    bench: &Bench,
    options: &Options,
    cores: Cores,
    recorder: Recorder,
) -> Result<Done> {
    let instances = plan.work(options.shard).flatten();
    let (rows, cost) = instances.fold((0, 0u64), |(rows, cost), planned| {
        (rows + planned.rows(), cost.saturating_add(planned.cost()))
    });
    recorder.observer.begin(rows, cost);

    let (budget, queue) = (MemoryBudget::new(options.budget_mb), Mutex::new(plan.work(options.shard)));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let (threads, unused_cores) = (cores.jobs, Mutex::new(cores.claimed));
    let work_through = || -> Result<()> {
        let mut core = unused_cores.lock().unwrap_or_else(PoisonError::into_inner).pop();
        if let Some(Err(error)) = core.as_ref().map(Core::pin_this_thread) {
            recorder.warn(format!("a job could not be pinned to a core ({error}), so times are noisy"));
        }
        let (mut job, mut core_checked) = (Job::new(bench), None::<Instant>);
        while let Some(instances) = next() {
            let mut timeouts = Timeouts::new();
            for peers in instances.chunk_by(|a, b| a.size() == b.size()) {
                if core_checked.is_none_or(|checked| checked.elapsed() > PROCESS_LIFE) {
                    core_checked = Some(Instant::now());
                    if core.as_mut().is_some_and(Core::move_if_shared) {
                        job.end_processes();
                    }
                }
                let _reservation = budget.reserve(peers);
                job.measure(peers, &mut timeouts, |planned, measured| recorder.record(planned, measured))?;
            }
        }
        Ok(())
    };
    let job = || work_through().inspect_err(|_| options.cancel.store(true, Relaxed));
    let ends: Vec<Result<()>> = thread::scope(|scope| {
        let start = |_| thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, job);
        let started = Vec::from_iter((0..threads).map(start));
        let join =
            |job: io::Result<ScopedJoinHandle<_>>| job?.join().unwrap_or_else(|panic| resume_unwind(panic));
        started.into_iter().map(join).collect()
    });

    let is_whole = ends.iter().all(Result::is_ok);
    if let Some(error) = ends.into_iter().filter_map(Result::err).find(|error| !is_cancellation(error)) {
        return Err(error.context("the run stopped; its results so far are kept, and --resume continues it"));
    }
    let (rows, warnings) = recorder.finish();
    Ok(Done { is_whole, rows, warnings })
}

fn is_cancellation(error: &Error) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.kind == FailureKind::Cancelled)
}
