//! What an algorithm does, and what it promises.

use pathlab_abi as abi;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    #[default]
    Solver,
    Generator,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solver => "solver",
            Self::Generator => "generator",
        }
    }
}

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
