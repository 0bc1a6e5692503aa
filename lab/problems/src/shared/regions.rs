//! The connected regions of a map.

use std::mem::replace;

use pathlab_core::{Place, Query};
use pathlab_sdk::Rng;

#[derive(Clone)]
pub struct Regions {
    pub count: usize,
    /// The places of the largest, in reading order. Of two as large, it is the one that begins first.
    pub largest: Vec<Place>,
}

impl Regions {
    /// `is_blocked` has an element for each place.
    pub fn find<N: Iterator<Item = Place>>(is_blocked: Vec<bool>, neighbours: impl Fn(Place) -> N) -> Self {
        let (mut regions, mut is_done) = (Self { count: 0, largest: Vec::new() }, is_blocked);
        for first in 0..is_done.len() {
            if replace(&mut is_done[first], true) {
                continue;
            }
            let (mut region, mut expanded) = (vec![first as Place], 0);
            while let Some(&place) = region.get(expanded) {
                region.extend(neighbours(place).filter(|&next| !replace(&mut is_done[next as usize], true)));
                expanded += 1;
            }
            regions.count += 1;
            if region.len() > regions.largest.len() {
                regions.largest = region;
            }
        }
        regions.largest.sort_unstable();
        regions
    }

    /// As in the published sets, its two ends are connected.
    pub fn random_query(&self, rng: &mut Rng) -> Option<Query> {
        let mut pick = || self.largest.get(rng.below(self.largest.len())).copied();
        Some(Query::between(pick()?, pick()?))
    }
}
