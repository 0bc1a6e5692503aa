//! The lanes of a run. Each generates, times and checks on a core of its own.

use std::sync::{Mutex, PoisonError, atomic::Ordering::Relaxed};

use anyhow::{Error, Result};
use pathlab_host::{
    Failure, FailureKind,
    os::{Core, allowed_cores},
};

use super::{Options, budget::Budget, recorder::Recorder};
use crate::{
    Plan,
    measure::{Bench, Lane, Timeouts},
};

/// Where the lanes run. A lane past the claimed cores is not pinned.
pub(super) struct Seats {
    pub lanes: usize,
    pub cores: Vec<Core>,
}

impl Seats {
    pub(super) fn claim(jobs: Option<usize>) -> Self {
        // This heeds a container's quota as well as the set of allowed cores.
        let usable = std::thread::available_parallelism().map_or(1, usize::from);
        let cores = Core::claim(&allowed_cores(), jobs.unwrap_or(usable));
        Self { lanes: jobs.unwrap_or(cores.len()).max(1), cores }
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
    seats: &Seats,
    recorder: Recorder,
) -> Result<Done> {
    let units = plan.work(options.shard).flatten();
    let (rows, cost) =
        units.fold((0, 0u64), |(rows, cost), unit| (rows + unit.rows(), cost.saturating_add(unit.cost())));
    recorder.observer.begin(rows, cost);

    let (budget, queue) = (Budget::new(options.budget_mb), Mutex::new(plan.work(options.shard)));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_through = |lane: &mut Lane| -> Result<()> {
        while let Some(chain) = next() {
            let mut timeouts = Timeouts::new();
            for unit in &chain {
                let _share = budget.reserve(unit);
                recorder.record(unit, lane.measure(unit, &mut timeouts)?)?;
            }
        }
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(seats.lanes).stack_size(8 << 20).build()?;
    let ends: Vec<Result<()>> = pool.broadcast(|seat| {
        if let Some(core) = seats.cores.get(seat.index()) {
            core.pin_this_thread();
        }
        work_through(&mut Lane::new(bench)).inspect_err(|_| options.cancel.store(true, Relaxed))
    });

    let is_whole = ends.iter().all(Result::is_ok);
    if let Some(error) = ends.into_iter().filter_map(Result::err).find(|error| !is_cancellation(error)) {
        return Err(error.context("the run stopped; what is done is kept, and --resume goes on from there"));
    }
    let (rows, warnings) = recorder.finish();
    Ok(Done { is_whole, rows, warnings })
}

fn is_cancellation(error: &Error) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.kind == FailureKind::Cancelled)
}
