//! Decides how often a pass repeats its calls.

use crate::{os, protocol::Pass};

pub(super) struct Batch {
    /// `None` once the warm-up is over.
    warm_up_ns: Option<u64>,
    batch_ns: u64,
    began: u64,
    /// How many repeats count.
    pub repeats: u32,
}

pub(super) enum Next {
    Repeat,
    /// Forget the times so far, and repeat.
    StartAfresh,
    Stop,
}

impl Batch {
    pub(super) fn begin(pass: Pass) -> Self {
        let (warm_up_ns, batch_ns) =
            if let Pass::Timed { warm_up_ns, batch_ns } = pass { (warm_up_ns, batch_ns) } else { (0, 0) };
        Self { warm_up_ns: (warm_up_ns > 0).then_some(warm_up_ns), batch_ns, began: os::now(), repeats: 0 }
    }

    pub(super) fn may_repeat(&self) -> bool {
        self.warm_up_ns.is_some() || self.batch_ns > 0
    }

    /// Call it after each repeat.
    #[inline]
    pub(super) fn next(&mut self) -> Next {
        let now = os::now();
        self.repeats += 1;
        match self.warm_up_ns {
            Some(warm_up_ns) if now - self.began >= warm_up_ns => {
                (self.warm_up_ns, self.began, self.repeats) = (None, now, 0);
                Next::StartAfresh
            }
            None if now - self.began >= self.batch_ns => Next::Stop,
            _ => Next::Repeat,
        }
    }
}
