//! Queries, what solvers say to them, and the rules that an answer can break.

use pathlab_abi as abi;
use serde::{Deserialize, Serialize};

/// A place, numbered as in the ABI.
pub type Place = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Query {
    pub start: Place,
    pub goals: Vec<Place>,
}

impl Query {
    pub fn between(start: Place, goal: Place) -> Self {
        Self { start, goals: vec![goal] }
    }
}

/// What a solver said. None of it is to be trusted before it is judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Found { path: Vec<Place>, cost: f64 },
    NoPath,
    GaveUp,
}

impl Answer {
    pub fn path(&self) -> Option<&[Place]> {
        match self {
            Self::Found { path, .. } => Some(path),
            Self::NoPath | Self::GaveUp => None,
        }
    }
}

/// The rule that an answer breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The rule in words, with points as users write them.
    pub cause: String,
    /// The index in the path of the first place that is wrong, if one is.
    pub at: Option<usize>,
}

impl Violation {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), at: None }
    }

    pub fn at(index: usize, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), at: Some(index) }
    }
}

/// What an algorithm promises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims {
    pub optimal: bool,
    pub complete: bool,
    pub perfect: bool,
    pub uniform: bool,
}

impl Claims {
    pub fn from_bits(bits: u32) -> Self {
        let has = |claims| bits & claims != 0;
        Self {
            optimal: has(abi::PATHLAB_CLAIM_OPTIMAL),
            complete: has(abi::PATHLAB_CLAIM_COMPLETE | abi::PATHLAB_CLAIM_OPTIMAL),
            perfect: has(abi::PATHLAB_CLAIM_PERFECT | abi::PATHLAB_CLAIM_UNIFORM),
            uniform: has(abi::PATHLAB_CLAIM_UNIFORM),
        }
    }

    pub fn names(self) -> Vec<&'static str> {
        [
            (self.optimal, "optimal"),
            (self.complete, "complete"),
            (self.perfect, "perfect"),
            (self.uniform, "uniform"),
        ]
        .into_iter()
        .filter_map(|(claimed, name)| claimed.then_some(name))
        .collect()
    }
}
