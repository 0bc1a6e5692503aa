//! The program, run as a user runs it. One module for each topic.

mod support;

mod faults;
mod reporting;
mod resuming;
mod mazes;
mod running;
mod slurm;
