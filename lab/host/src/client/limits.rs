//! The bounds on each single call.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub seconds: f64,
    pub memory_mb: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { seconds: 10.0, memory_mb: 2048 }
    }
}

impl Limits {
    pub(crate) fn memory_bytes(self) -> u64 {
        self.memory_mb.saturating_mul(1 << 20)
    }
}
