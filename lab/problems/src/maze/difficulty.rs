//! A maze is hard for a person if its route has many forks.

use pathlab_core::capability::{Difficulty, NamedMeasure, RateDifficulty};

impl RateDifficulty for super::MazeProblem {
    fn difficulty(&self) -> &'static Difficulty {
        &Difficulty {
            measure: NamedMeasure { key: "solution_forks", words: "forks on the route" },
            length: NamedMeasure { key: "solution_length", words: "moves on the route" },
            explanation: "Higher means more decisions. At a fork, a wrong way leads on for more than one cell.",
            purpose: "play it",
            arguments: &["play", "--load"],
            file: "hardest.maze",
        }
    }
}
