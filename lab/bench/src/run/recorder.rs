//! Writes down what the lanes measure, as soon as each instance is done.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::Result;
use pathlab_core::Problems;
use pathlab_results::{EXHIBITS, Exhibit, RESULTS};

use super::Observer;
use crate::{
    exhibits::Incidents,
    measure::Measured,
    plan::Unit,
    store::{Appender, Store},
};

/// How many warnings about instances a run keeps.
const WARNINGS: usize = 100;

pub(super) struct Recorder<'a> {
    pub observer: &'a dyn Observer,
    results: Appender,
    exhibits: Appender,
    incidents: Incidents<'a>,
    rows: AtomicU64,
    warnings: Mutex<Vec<String>>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(store: &'a Store, problems: Problems, observer: &'a dyn Observer) -> Result<Self> {
        Ok(Self {
            observer,
            results: store.appender(RESULTS)?,
            exhibits: store.appender(EXHIBITS)?,
            incidents: Incidents::new(problems, &store.path),
            rows: AtomicU64::new(0),
            warnings: Mutex::default(),
        })
    }

    pub(super) fn record(&self, unit: &Unit, measured: Measured) -> Result<()> {
        let Measured { rows, incidents, warnings } = measured;
        // Exhibits go first: one whose row is missing is dropped on resuming, but a missing one is not made again.
        let shown: Vec<_> =
            incidents.iter().filter_map(|incident| self.incidents.exhibit(unit, incident)).collect();
        if !shown.is_empty() {
            self.exhibits.append(shown.iter().map(Exhibit::versioned))?;
        }
        if !rows.is_empty() {
            self.results.append(&rows)?;
        }
        for warning in warnings {
            self.observer.warn(&warning);
            let mut kept = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
            if kept.len() < WARNINGS {
                kept.push(warning);
            }
        }
        self.rows.fetch_add(rows.len() as u64, Relaxed);
        self.observer.advance(unit.rows(), unit.cost(), !rows.is_empty());
        Ok(())
    }

    /// How many rows were written, and the warnings.
    pub(super) fn finish(self) -> (u64, Vec<String>) {
        (self.rows.into_inner(), self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
