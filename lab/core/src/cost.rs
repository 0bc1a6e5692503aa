//! Exact costs.

use std::{cmp::Ordering, f64::consts::SQRT_2, fmt};

use serde::{Deserialize, Serialize};

/// What a checker finds that an answer is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Whole(u64),
    /// `ones + roots * √2`.
    Surd {
        ones: u64,
        roots: u64,
    },
    /// A result of any size, in decimal, of a task that has one right answer and no path.
    Value(String),
}

impl Cost {
    /// The nearest floating-point number, for a cost that measures a path.
    pub fn length(&self) -> Option<f64> {
        match *self {
            Self::Whole(cost) => Some(cost as f64),
            Self::Surd { ones, roots } => Some(ones as f64 + roots as f64 * SQRT_2),
            Self::Value(_) => None,
        }
    }

    /// Whether a solver's floating-point sum stands for this cost.
    pub fn agrees_with(&self, claimed: f64) -> bool {
        match (self, self.length()) {
            // A sum of irrational steps may be rounded at each one, even in single precision.
            (Self::Surd { .. }, Some(length)) => (claimed - length).abs() <= 1e-4 * length,
            (_, Some(length)) => claimed == length,
            (_, None) => true,
        }
    }
}

impl PartialOrd for Cost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => Some(a.cmp(b)),
            (&Self::Surd { ones: a, roots: b }, &Self::Surd { ones: c, roots: d }) => {
                // a + b√2 against c + d√2 is a − c against (d − b)√2, and x·|x| keeps the order.
                let (left, right) = (i128::from(a) - i128::from(c), i128::from(d) - i128::from(b));
                Some((left * left.abs()).cmp(&(2 * right * right.abs())))
            }
            _ => (self == other).then_some(Ordering::Equal),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(cost) | Self::Surd { ones: cost, roots: 0 } => write!(out, "{cost}"),
            Self::Surd { .. } => write!(out, "{:.6}", self.length().unwrap_or_default()),
            Self::Value(value) => out.write_str(value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Cost::Surd;

    #[test]
    fn surds_are_ordered_where_floats_cannot_tell() {
        let (whole, diagonal) = (Surd { ones: 768_398_401, roots: 0 }, Surd { ones: 0, roots: 543_339_720 });
        assert!(whole > diagonal);
        assert!(Surd { ones: 1, roots: 0 } < Surd { ones: 0, roots: 1 });
        assert!(Surd { ones: 3, roots: 1 } > Surd { ones: 0, roots: 3 });
    }
}
