//! Reports of made-up runs, whose truth is known.

mod browser;
mod chromium;
mod exports;
mod formats;
mod hard_input;
mod runs;
mod verdicts;
