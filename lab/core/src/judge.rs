//! The verdict on one answer: the checker's finding, the reference's cost and the solver's claims, put together.

use crate::{Answer, Board, Claims, Cost, Query, Violation};

/// The name under which the reference solver can be run like any other.
pub const REFERENCE: &str = "reference";

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// With the cost that the checker found, or `None` for a true "no path".
    Right(Option<Cost>),
    GaveUp,
    Wrong(Violation),
}

/// `best` is the reference's cost, or `None` if there is no path.
pub fn judge(
    board: &dyn Board,
    query: &Query,
    answer: &Answer,
    best: Option<&Cost>,
    claims: Claims,
) -> Verdict {
    let wrong = |cause: String| Verdict::Wrong(Violation::new(cause));
    let (path, claimed) = match (answer, best) {
        (Answer::Found { path, cost }, _) => (path, *cost),
        (Answer::NoPath, None) => return Verdict::Right(None),
        (Answer::NoPath, Some(best)) => {
            return wrong(format!("it says there is no path, but one costs {best}"));
        }
        (Answer::GaveUp, _) if claims.complete => {
            return wrong("it gave up, but claims that it never does".into());
        }
        (Answer::GaveUp, _) => return Verdict::GaveUp,
    };
    let cost = match board.check(query, path) {
        Ok(cost) => cost,
        Err(violation) => return Verdict::Wrong(violation),
    };
    match best {
        _ if !cost.agrees_with(claimed) => {
            wrong(format!("it says its path costs {claimed}, but the path costs {cost}"))
        }
        Some(best) if claims.optimal && cost > *best => {
            wrong(format!("its path costs {cost} and the best costs {best}, but it claims to be optimal"))
        }
        Some(best) if cost >= *best => Verdict::Right(Some(cost)),
        _ => wrong(format!(
            "its answer of {cost} passes the checker but beats the reference: report this as a fault in pathlab"
        )),
    }
}
