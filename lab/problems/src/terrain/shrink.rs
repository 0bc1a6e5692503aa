//! Simpler terrains, for shrinking a failure.
//!
//! Each has fewer cells; or as many, and more that cost 1; or more that cost a whole number; or the same cells, and a
//! cheaper best path. So chains end.

use pathlab_core::{Query, Shrink};

use super::{model::Terrain, reference};
use crate::shared::shrinking::{Cut, Steps, boxed, nearer_ends, simplified};

impl Shrink for Terrain {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let smaller = Cut::all(self.size).map(|cut| {
            let query = Query::between(cut.carry(query.start), cut.carry(query.goals[0]));
            (Terrain::new(cut.size(), self.rules, cut.apply(self.costs())), query)
        });
        let nearer =
            std::iter::once_with(|| nearer_ends(query, reference::solve(self, query).map(|(path, _)| path)));
        let plainer = simplified(self.costs(), |_| 1.0).chain(simplified(self.costs(), f64::ceil));
        boxed(
            smaller
                .chain(nearer.flatten().map(|query| (self.clone(), query)))
                .chain(plainer.map(|costs| (Terrain::new(self.size, self.rules, costs), query.clone()))),
        )
    }
}
