//! For tests: hunts through the trials for a solver's mistakes, and shrinks them.

use std::any::Any;

use pathlab_core::{Board, Cost, Problem, Query};

/// Shrinks the first few trials on which the solver's cost is not the reference's, and gives the most cells that any
/// of them keeps. `None` if the solver passes every trial.
pub(crate) fn smallest_failure<B: Board + Clone>(
    problem: &dyn Problem,
    variant: usize,
    solver: impl Fn(&B, &Query) -> Option<Cost>,
) -> Option<usize> {
    let own = |board: &dyn Board| (board as &dyn Any).downcast_ref::<B>().unwrap().clone();
    let fails =
        |(board, query): &(B, Query)| solver(board, query) != board.reference(query).map(|(_, cost)| cost);
    let trials = (0..150).map(|index| problem.trial(variant, index));
    let cases =
        trials.flat_map(|trial| trial.queries.into_iter().map(move |query| (own(&*trial.board), query)));
    let shrink = |case| {
        let step = |(board, query): &(B, Query)| {
            board.simpler(query).map(|(board, query)| (own(&*board), query)).find(fails)
        };
        std::iter::successors(Some(case), step).last().unwrap().0.size().cells()
    };
    cases.filter(fails).take(5).map(shrink).max()
}
