//! The game's tests. They need the `pathlab` program beside `pathlab-play`, which `scripts/test.sh` builds.

mod app;
mod drawing;
mod frozen;
mod plugins;
mod rules;
mod starting;
mod store;
mod support;
mod terminal;
mod window;
