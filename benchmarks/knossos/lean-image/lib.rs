//! knossos turns on every codec of `image`, over a hundred crates, and the benchmark saves no picture.

pub use bare::*;
