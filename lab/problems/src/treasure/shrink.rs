//! Simpler maps: with fewer rows or columns, more bare land, shallower sea, smaller treasures, or nearer ends.

use pathlab_core::{Query, Shrink};

use super::{
    hexagons::beside,
    model::{AIRPORT, TreasureMap},
};
use crate::shared::shrinking::{Cut, Steps, boxed, simplified};

impl Shrink for TreasureMap {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let (task, size, start) = (self.task, self.size, query.start);
        let goal = query.goals.first().copied().unwrap_or(start);
        let smaller = Cut::all(size)
            .map(move |cut| (cut.size(), cut.apply(&self.tiles), cut.carry(start), cut.carry(goal)));
        // Each change brings a tile nearer to 0, and none makes an airport.
        let changes: [fn(i32) -> i32; 3] = [
            |_| 0,
            |tile| if tile == AIRPORT { tile } else { tile.clamp(-1, 2) },
            |tile| if tile < -1 { tile / 2 } else { tile },
        ];
        let plainer = changes.into_iter().flat_map(|change| simplified(&self.tiles, change));
        let plainer = plainer.map(move |tiles| (size, tiles, start, goal));
        // Ends move only towards place 0, so that the steps cannot go round in a circle.
        let earlier = move |end| beside(size, end).filter(move |&next| next < end);
        let ends = earlier(start)
            .map(move |start| (start, goal))
            .chain(earlier(goal).map(move |goal| (start, goal)));
        let moved = ends.map(move |(start, goal)| (size, self.tiles.clone(), start, goal));
        boxed((smaller.chain(plainer).chain(moved)).filter_map(move |(size, tiles, start, goal)| {
            Some((TreasureMap::new(task, size, tiles).ok()?, task.query(start, goal)))
        }))
    }
}
