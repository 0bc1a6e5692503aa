//! Times a call, and shows the host which call it is.

use crate::os::{
    self,
    pulse::{Phase, Pulse},
};

pub(super) struct Stopwatch {
    pulse: &'static Pulse,
    /// What an empty call measures.
    overhead_ns: f64,
}

impl Stopwatch {
    pub(super) fn calibrate(pulse: &'static Pulse) -> Self {
        let raw = Self { pulse, overhead_ns: 0.0 };
        let batch = || (0..64).map(|_| raw.time(Phase::Between, || ()).1).sum::<f64>() / 64.0;
        Self { pulse, overhead_ns: (0..8).map(|_| batch()).fold(f64::MAX, f64::min) }
    }

    #[inline]
    pub(super) fn time<T>(&self, phase: Phase, call: impl FnOnce() -> T) -> (T, f64) {
        let start = os::now();
        self.pulse.enter(phase, start);
        let result = call();
        let end = os::now();
        self.pulse.enter(if phase == Phase::Solving { Phase::ReadingAnswer } else { Phase::Between }, end);
        (result, (end - start) as f64 - self.overhead_ns)
    }
}
