//! The limits on input. Past one, the refusal comes before any large allocation.

/// Bytes in one problem file.
pub const FILE_BYTES: u64 = 512 << 20;

/// Cells in one instance, and pixels in one picture that is read.
pub const CELLS: u64 = 1 << 28;

/// Queries on one instance.
pub const QUERIES: usize = 1_000_000;

/// Pixels in one picture that is drawn.
pub const DRAWN_PIXELS: u64 = 1 << 27;
