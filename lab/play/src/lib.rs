//! Internal to pathlab: the maze game. Nothing here is promised to other programs.
//!
//! Each layer uses only those after it: [`faces`], [`app`], then [`store`] and [`workshop`], then [`rules`].

pub mod app;
mod board;
pub mod faces;
pub mod rules;
pub mod store;
pub mod workshop;
