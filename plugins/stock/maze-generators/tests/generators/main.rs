//! Runs each generator in process, and judges its mazes by code that knows nothing of the carving view.

mod catalogue;
mod made;
mod parameters;
mod pinned;
mod texture;
mod uniformity;
mod validity;
