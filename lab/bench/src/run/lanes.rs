//! The lanes of a run. Each generates, times and checks on a core of its own.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::{Error, Result};
use pathlab_host::{
    Catalog, Failure, FailureKind,
    os::{Core, allowed_cores},
};
use pathlab_results::{EXHIBITS, RESULTS};

use super::{Observer, Options, budget::Budget};
use crate::{
    Plan,
    exhibits::Incidents,
    measure::{Bench, Lane, Timeouts},
    plan::Unit,
    store::{Ledger, Store},
};

/// How many warnings about instances a run keeps.
const WARNINGS: usize = 100;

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
    catalog: &Catalog,
    options: &Options,
    seats: &Seats,
    store: &Store,
    (ledger, machine): (&Ledger, &str),
    observer: &dyn Observer,
) -> Result<Done> {
    let size = |unit: &Unit| (unit.measured().count() as u64, unit.cost());
    let sizes = plan.work(options.shard).flatten().map(|unit| size(&unit));
    let (rows, cost) = sizes.fold((0, 0u64), |all, own| (all.0 + own.0, all.1.saturating_add(own.1)));
    observer.begin(rows, cost);

    let (censuses, cleared) = Default::default();
    let bench =
        Bench { launcher: &catalog.launcher, cancel: &options.cancel, machine, ledger, censuses, cleared };
    let (results, exhibits) = (store.appender(RESULTS)?, store.appender(EXHIBITS)?);
    let (incidents, budget) = (Incidents::new(catalog.problems, &store.path), Budget::new(options.budget_mb));
    let (queue, warnings, rows) =
        (Mutex::new(plan.work(options.shard)), Mutex::new(Vec::new()), AtomicU64::new(0));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();

    let measure = |lane: &mut Lane, unit: &Unit, timeouts: &mut Timeouts| -> Result<()> {
        let _share = budget.reserve(unit);
        let measured = lane.measure(unit, timeouts)?;
        if !measured.rows.is_empty() {
            let shown: Vec<_> =
                measured.incidents.iter().filter_map(|incident| incidents.exhibit(unit, incident)).collect();
            if !shown.is_empty() {
                exhibits.append(&shown)?;
            }
            results.append(&measured.rows)?;
        }
        for warning in measured.warnings {
            observer.warn(&warning);
            let mut kept = warnings.lock().unwrap_or_else(PoisonError::into_inner);
            if kept.len() < WARNINGS {
                kept.push(warning);
            }
        }
        rows.fetch_add(measured.rows.len() as u64, Relaxed);
        observer.advance(size(unit).0, size(unit).1, !measured.rows.is_empty());
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(seats.lanes).stack_size(8 << 20).build()?;
    let ends: Vec<Result<()>> = pool.broadcast(|seat| {
        if let Some(core) = seats.cores.get(seat.index()) {
            core.pin_this_thread();
        }
        let mut lane = Lane::new(&bench);
        while let Some(chain) = next() {
            let mut timeouts = Timeouts::new();
            let ended = chain.iter().try_for_each(|unit| measure(&mut lane, unit, &mut timeouts));
            ended.inspect_err(|_| options.cancel.store(true, Relaxed))?;
        }
        Ok(())
    });

    let is_whole = ends.iter().all(Result::is_ok);
    let is_cancellation = |error: &Error| {
        error.downcast_ref::<Failure>().is_some_and(|failure| failure.kind == FailureKind::Cancelled)
    };
    if let Some(error) = ends.into_iter().filter_map(Result::err).find(|error| !is_cancellation(error)) {
        return Err(error.context("the run stopped; what is done is kept, and --resume goes on from there"));
    }
    let warnings = std::mem::take(&mut *warnings.lock().unwrap_or_else(PoisonError::into_inner));
    Ok(Done { is_whole, rows: rows.load(Relaxed), warnings })
}
