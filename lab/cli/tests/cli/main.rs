//! The program, run as a user runs it. One module for each topic.

mod support;

mod reporting;
mod running;
