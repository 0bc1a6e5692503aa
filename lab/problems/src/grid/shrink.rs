//! Simpler grids, for shrinking a failure.
//!
//! Each has fewer cells; or as many, and fewer blocked; or the same cells, and a shorter best path. So chains end.

use pathlab_core::{Query, Shrink};
use pathlab_sdk::grid::cell;

use super::{model::Grid, reference};
use crate::shared::shrinking::{Cut, Steps, boxed, nearer_ends, simplified};

impl Shrink for Grid {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let smaller = Cut::all(self.size()).map(|cut| {
            let query = Query::between(cut.carry(query.start), cut.carry(query.goals[0]));
            (Grid::new(cut.size(), cut.apply(self.cells())), query)
        });
        let nearer =
            std::iter::once_with(|| nearer_ends(query, reference::solve(self, query).map(|(path, _)| path)));
        let clearer = simplified(self.cells(), |_| cell::OPEN);
        boxed(
            smaller
                .chain(nearer.flatten().map(|query| (self.clone(), query)))
                .chain(clearer.map(|cells| (Grid::new(self.size(), cells), query.clone()))),
        )
    }
}
