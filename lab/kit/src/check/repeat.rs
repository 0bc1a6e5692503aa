//! The test of determinism.

use anyhow::Result;
use pathlab_core::Role;
use pathlab_host::Failure;

use super::Checker;
use crate::{
    Finding, Trial,
    trial::{Fault, Outcome, Product},
};

const UNSTEADY: &str =
    "the same instance and seed gave it two different results; take every random choice from the seed";
const SHY: &str = "the same seed gave it one result when it was traced, and another when it was not";

impl Checker<'_> {
    /// Runs trials again: later, in another process and in another order.
    pub(super) fn repeat(&mut self, passed: &[(Trial, Product)]) -> Result<Option<Finding>> {
        self.examiner.forget();
        let mut differing = Vec::new();
        for (trial, first) in passed.iter().rev() {
            let watched = Trial { traced: !trial.traced, ..trial.clone() };
            // What the game shows being made must be what is made unseen. A solver may find another right answer.
            let is_generator = trial.algorithm.role == Role::Generator;
            for (again, cause) in
                [(trial, UNSTEADY), (&watched, SHY)].into_iter().take(1 + usize::from(is_generator))
            {
                let fault = match self.examiner.run(again)? {
                    Outcome::Passed(product, _) if product == *first => continue,
                    Outcome::Failed(fault) => match self.explain(again.clone(), fault)? {
                        None => continue,
                        finding => return Ok(finding),
                    },
                    Outcome::Passed(product, _) => difference(first, product, cause),
                    Outcome::Refused(_) | Outcome::Impossible(_) => Failure::wrong(cause).into(),
                };
                differing.push(Finding::unrepeatable(again.clone(), fault));
                break;
            }
        }
        Ok(differing.into_iter().min_by_key(|finding| finding.trial.size().cells()))
    }
}

fn difference(first: &Product, second: Product, cause: &str) -> Fault {
    let mut fault = Fault::from(Failure::wrong(cause));
    if let (Product::Answers(first), Product::Answers(second)) = (first, second) {
        fault.query = first.iter().zip(&second).position(|(first, second)| first != second).unwrap_or(0);
        fault.path = second[fault.query].path().unwrap_or_default().to_vec();
    }
    fault
}
