//! The limits on input. Past one, the refusal comes before any large allocation.

/// Bytes in one problem file.
pub const FILE_BYTES: u64 = 512 << 20;

/// Cells in one instance, and pixels in one picture that is read.
pub const CELLS: u64 = 1 << 28;

/// Queries on one instance.
pub const QUERIES: usize = 1_000_000;

/// Bytes in one scenario file.
pub const SCENARIO_BYTES: u64 = 16 << 20;

/// Combinations of problem, size, generator and parameters in one plan.
pub const SERIES: usize = 100_000;

/// Rows in one plan.
pub const ROWS: u64 = 100_000_000;

/// Timed samples in one row.
pub const SAMPLES: u32 = 100_000;

/// Pixels in one picture that is drawn.
pub const DRAWN_PIXELS: u64 = 1 << 27;
