//! The files beside the page.

pub mod csv;
pub mod figures;
pub mod markdown;
pub mod summary;
