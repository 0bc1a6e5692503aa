//! What several commands share.

pub mod answers;
pub mod catalog;
pub mod flags;
pub mod hints;
pub mod input;
pub mod lab;
pub mod output;
pub mod project;
pub mod say;
pub mod stock;
