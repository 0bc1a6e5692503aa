//! Simpler sequences, for shrinking a failure. The versions keep their numbers, so earlier queries stay valid.
//!
//! Each has fewer cells; or as many, and fewer flips; or as many of both, and fewer cells blocked at first; or the same
//! cells and flips, and a shorter best path. So chains end.

use std::sync::Arc;

use pathlab_core::{Board, Place, Query, Shrink};
use pathlab_sdk::grid::cell;

use super::model::{ChangingGrid, Flip};
use crate::{
    grid::Grid,
    shared::shrinking::{Cut, Steps, boxed, nearer_ends, simplified},
};

impl Shrink for ChangingGrid {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let with = |first: Arc<Grid>, flips| ChangingGrid::new(first, flips, self.last_version);
        let only =
            move |keep: &dyn Fn(&Flip) -> bool| self.flips.iter().copied().filter(keep).collect::<Vec<_>>();

        let smaller = Cut::all(self.size()).map(move |cut| {
            let kept = self.flips.iter().filter(|flip| cut.keeps(flip.place));
            let flips = kept.map(|flip| Flip { place: cut.carry(flip.place), ..*flip }).collect();
            let first = Grid::new(cut.size(), cut.apply(self.first.cells()));
            let ends = Query::between(cut.carry(query.start), cut.carry(query.goals[0]));
            (with(first.into(), flips), Query { version: query.version, ..ends })
        });

        // The earliest changes become part of the map on which the solver prepares.
        let halves = std::iter::successors(Some(self.flips.len()), |count| Some(count / 2))
            .take_while(|&count| count > 0);
        let begun_later = halves.map(move |count| {
            let version = self.flips[count - 1].version;
            with(self.at(version), only(&|flip| flip.version > version))
        });
        let fewer_flips = std::iter::once_with(|| {
            let marked: Vec<_> = self.flips.iter().copied().map(Some).collect();
            // A long sequence has too many such steps to hold at once, and the cuts come first anyway.
            simplified(&marked, |_| None).take(1 + (1 << 22) / marked.len().max(1)).collect::<Vec<_>>()
        });
        let fewer_flips = fewer_flips
            .flatten()
            .map(move |kept| with(self.first.clone(), kept.into_iter().flatten().collect()));
        // A cell stops changing, and stays as the query finds it.
        let mut flipping: Vec<Place> = self.flips.iter().map(|flip| flip.place).collect();
        flipping.sort_unstable();
        flipping.dedup();
        let settled = flipping.into_iter().map(move |place| {
            let mut cells = self.first.cells().to_vec();
            cells[place as usize] = self.at(query.version).cells()[place as usize];
            with(Grid::new(self.size(), cells).into(), only(&|flip| flip.place != place))
        });
        let clearer = simplified(self.first.cells(), |_| cell::OPEN)
            .map(move |cells| with(Grid::new(self.size(), cells).into(), self.flips.clone()));

        let nearer = std::iter::once_with(|| nearer_ends(query, self.reference(query).map(|(path, _)| path)));
        let nearer = nearer.flatten().map(move |ends| {
            (with(self.first.clone(), self.flips.clone()), Query { version: query.version, ..ends })
        });
        let same_query = begun_later.chain(fewer_flips).chain(settled).chain(clearer);
        boxed(smaller.chain(same_query.map(|simpler| (simpler, query.clone()))).chain(nearer))
    }
}
