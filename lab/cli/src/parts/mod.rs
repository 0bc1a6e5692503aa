//! What several commands share.

pub mod answers;
pub mod input;
pub mod output;
pub mod plugins;
pub mod say;
pub mod stock;
mod unanswered;
