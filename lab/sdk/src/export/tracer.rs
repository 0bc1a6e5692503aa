//! The probe that passes events to the host's "trace/1".

use std::ffi::CStr;

use pathlab_abi as abi;

use crate::{Place, Probe};

#[derive(Clone, Copy)]
pub(super) struct Tracer(abi::PathlabTrace);

impl Tracer {
    /// The host's tracer, if this pass is traced. It must not be used once `host` has ended.
    #[inline]
    pub(super) fn of(host: &abi::PathlabHost) -> Option<Self> {
        // SAFETY: the host's own function and context; it returns null or the struct that the name stands for.
        let trace = unsafe {
            host.extension?(host.context, abi::TRACE_ID.as_ptr()).cast::<abi::PathlabTrace>().as_ref()
        };
        trace.copied().map(Self)
    }

    fn event(&self, kind: u32, place: Place, other: Place) {
        if let Some(event) = self.0.event {
            // SAFETY: the host's own function and context, within a call that it made.
            unsafe { event(self.0.context, kind, place, other) };
        }
    }
}

impl Probe for Tracer {
    fn visit(&mut self, place: Place) {
        self.event(abi::PATHLAB_EVENT_VISIT, place, place);
    }

    fn discard(&mut self, place: Place) {
        self.event(abi::PATHLAB_EVENT_DISCARD, place, place);
    }

    fn carve(&mut self, from: Place, to: Place) {
        self.event(abi::PATHLAB_EVENT_CARVE, from, to);
    }

    fn wall(&mut self, from: Place, to: Place) {
        self.event(abi::PATHLAB_EVENT_WALL, from, to);
    }

    fn count(&mut self, name: &CStr, amount: u64) {
        if let Some(count) = self.0.count {
            // SAFETY: the host's own function and context, with a string that outlives the call.
            unsafe { count(self.0.context, name.as_ptr(), amount) };
        }
    }
}
