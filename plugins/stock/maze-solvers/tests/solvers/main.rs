//! The solvers, judged by the lab's own checker and reference.

mod claims;
mod fillers;
mod support;
mod walkers;
