//! The files beside the page.

pub mod csv;
pub mod markdown;
pub mod summary;
