//! The program, run as a user runs it. One module for each topic.

mod support;

mod costly;
mod dynamic;
mod failure_pictures;
mod faults;
mod frozen_plugins;
mod gate;
mod gppc;
mod grading;
mod grids;
mod machine;
mod mazes;
mod mice;
mod new_problem;
mod paper;
mod per_query;
mod plugins;
#[cfg(feature = "posix")]
mod posix;
mod programs;
mod promised;
mod reading;
mod reporting;
mod resuming;
mod running;
#[cfg(not(feature = "posix"))]
mod sandbox;
mod ships;
mod slurm;
mod stored;
mod terrain;
mod treasure;
mod untrue;
mod worst_case;
