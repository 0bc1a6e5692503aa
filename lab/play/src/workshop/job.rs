//! Work that goes on while the screen stays alive.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use anyhow::{Result, anyhow};

/// Set once nobody waits for the work any more.
pub type Cancel = Arc<AtomicBool>;

/// Dropping a job cancels it.
pub struct Job<T> {
    outcome: Receiver<Result<T>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> Result<T> + Send + 'static) -> Self {
        let ((sender, outcome), cancel) = (mpsc::channel(), Cancel::default());
        let flag = Arc::clone(&cancel);
        thread::spawn(move || sender.send(work(&flag)).is_ok());
        Self { outcome, cancel }
    }

    /// The outcome, if the work has ended. Ask no more after that.
    pub fn poll(&mut self) -> Option<Result<T>> {
        match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(anyhow!("the work broke off"))),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}
