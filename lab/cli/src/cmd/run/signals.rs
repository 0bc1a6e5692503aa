//! Lets a run that is told to stop keep what it has done.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize},
};

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// The first signal ends the run in good order, and a second Ctrl-C ends the process.
/// Gives the flag that stops the run, and the number of the signal.
pub fn catch() -> Result<(Arc<AtomicBool>, Arc<AtomicUsize>)> {
    let (cancel, caught) = (Arc::<AtomicBool>::default(), Arc::<AtomicUsize>::default());
    signal_hook::flag::register_conditional_default(SIGINT, cancel.clone())?;
    for signal in
        [SIGINT, SIGTERM].into_iter().chain((!pathlab_host::os::is_ignored(SIGHUP)).then_some(SIGHUP))
    {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
        signal_hook::flag::register(signal, cancel.clone())?;
    }
    // A limit on the size of files is then an error, as a full disk is.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    Ok((cancel, caught))
}
