//! Keeps panics inside the plugin, and tells the host their message and place.

use std::{
    cell::RefCell,
    ffi::CString,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use pathlab_abi as abi;

use crate::Unsupported;

thread_local! {
    static LAST_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs one call of the ABI, and gives its status.
#[inline]
pub(super) fn guarded(host: &abi::PathlabHost, call: impl FnOnce() -> Result<u32, Unsupported>) -> u32 {
    static HOOK: Once = Once::new();
    HOOK.call_once(note_panics);
    match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(status)) => status,
        Ok(Err(Unsupported(reason))) => explained(host, abi::PATHLAB_UNSUPPORTED, &reason),
        Err(_) => {
            explained(host, abi::PATHLAB_FAILED, &LAST_PANIC.take().unwrap_or_else(|| "panicked".into()))
        }
    }
}

/// Only a hook learns where a panic happened.
fn note_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        LAST_PANIC.set(Some(format!("panicked{place}: {}", panic.payload_as_str().unwrap_or("no message"))));
        print(panic);
    }));
}

#[cold]
fn explained(host: &abi::PathlabHost, status: u32, cause: &str) -> u32 {
    if let (Some(explain), Ok(cause)) = (host.explain, CString::new(cause.replace('\0', " "))) {
        // SAFETY: the host's own function and context, with a string that outlives the call.
        unsafe { explain(host.context, cause.as_ptr()) };
    }
    status
}
