//! The loops that are left after peeling, as a graph of junctions in which each corridor is one link.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{
    Place, Probe,
    maze::{Passages, Side, Sides},
};

use super::{
    flags::flagged,
    runs::{Leg, NOWHERE, Runs},
};

/// With more targets than this, the estimate costs more than it saves.
const MOST_ESTIMATED: usize = 16;
const UNREACHED: u32 = u32::MAX;

struct Corridor {
    leg: Leg,
    /// The junctions at the leg's two ends.
    junctions: [u32; 2],
}

/// A way to a junction.
#[derive(Clone, Copy, Default)]
struct Link {
    junction: u32,
    leg: Leg,
}

struct Junction {
    place: Place,
    /// Where its links begin. They end where the next junction's begin.
    first_link: u32,
    /// The search's best cost so far.
    cost: u32,
    /// The junction from which the search came, or this one at the start, and the leg from there.
    came_by: Link,
}

#[derive(Default)]
pub struct Core {
    /// In the order of their positions.
    corridors: Vec<Corridor>,
    /// With one more at the end, to close the last one's links.
    junctions: Vec<Junction>,
    links: Vec<Link>,
    reached: Vec<u32>,
    open: BinaryHeap<Reverse<u64>>,
}

impl Core {
    pub fn contract(maze: &impl Passages, mut exits: Vec<Sides>, runs: &mut Runs) -> Self {
        let mut core = Self::default();
        let places: Vec<Place> = flagged(&exits, |exits| !exits.is_empty()).collect();
        // For now, the position of a junction holds its number.
        for &place in places.iter().filter(|&&place| exits[place as usize].len() > 2) {
            core.add_junction(place, exits[place as usize].len(), runs);
        }
        for junction in 0..core.junctions.len() {
            core.walk_corridors(maze, junction as u32, &mut exits, runs);
        }
        // What is still open are plain rings, in which any place will do as the junction.
        for place in places {
            if !exits[place as usize].is_empty() {
                let junction = core.add_junction(place, 2, runs);
                core.walk_corridors(maze, junction, &mut exits, runs);
            }
        }
        for &Corridor { leg, junctions: [first, last] } in &core.corridors {
            for (from, junction, leg) in [(first, last, leg), (last, first, leg.reversed())] {
                let from = &mut core.junctions[from as usize];
                from.first_link -= 1;
                core.links[from.first_link as usize] = Link { junction, leg };
                runs.positions[from.place as usize] = leg.from;
            }
        }
        core.junctions.push(core.junction_at(0));
        core
    }

    fn junction_at(&self, place: Place) -> Junction {
        Junction { place, first_link: self.links.len() as u32, cost: UNREACHED, came_by: Link::default() }
    }

    /// Sets room aside for its links, to be filled from the back.
    fn add_junction(&mut self, place: Place, links: usize, runs: &mut Runs) -> u32 {
        let number = self.junctions.len() as u32;
        self.links.resize(self.links.len() + links, Link::default());
        self.junctions.push(self.junction_at(place));
        runs.positions[place as usize] = number;
        number
    }

    /// Stores the corridors that leave a junction, and takes them out of `exits`.
    fn walk_corridors(&mut self, maze: &impl Passages, junction: u32, exits: &mut [Sides], runs: &mut Runs) {
        let first = self.junctions[junction as usize].place;
        while let Some(mut exit) = exits[first as usize].iter().next() {
            exits[first as usize] = exits[first as usize].without(exit);
            let from = runs.end();
            runs.places.push(first);
            let mut place = maze.through(first, exit);
            while runs.positions[place as usize] == NOWHERE {
                runs.settle(place);
                exit =
                    Side::of(std::mem::take(&mut exits[place as usize]).without(maze.opposite(exit)).bits());
                place = maze.through(place, exit);
            }
            exits[place as usize] = exits[place as usize].without(maze.opposite(exit));
            let junctions = [junction, runs.positions[place as usize]];
            self.corridors.push(Corridor { leg: Leg { from, to: runs.end() }, junctions });
            runs.places.push(place);
        }
    }

    /// The ways from a place of the core to both ends of its corridor, unless it is on none.
    fn ways_out(&self, runs: &Runs, place: Place) -> Option<[Link; 2]> {
        let from = runs.positions[place as usize];
        let Corridor { leg, junctions } =
            self.corridors.get(self.corridors.partition_point(|corridor| corridor.leg.to < from))?;
        Some(
            [0, 1]
                .map(|end| Link { junction: junctions[end], leg: Leg { from, to: [leg.from, leg.to][end] } }),
        )
    }

    /// A* from a place of the core to the nearest target, each of which is a place and a cost to add. Gives the
    /// target's index, and the way to it.
    pub fn cross(
        &mut self,
        maze: &impl Passages,
        runs: &Runs,
        start: Place,
        targets: &[(Place, u32)],
        probe: &mut impl Probe,
    ) -> Option<(usize, Vec<Leg>)> {
        let ways_out = self.ways_out(runs, start).filter(|_| !targets.is_empty())?;
        // The best so far: its cost, the target, the junction before it if any, and the last leg.
        let mut best: (u32, usize, Option<u32>, Leg) = (UNREACHED, 0, None, Leg::default());
        let mut ways_in = Vec::new();
        for (target, &(place, extra)) in targets.iter().enumerate() {
            let Some(ways) = self.ways_out(runs, place) else { continue };
            ways_in.extend(ways.map(|way| (way.junction, target, way.leg.reversed())));
            let direct = Leg { from: ways_out[0].leg.from, to: ways[0].leg.from };
            if ways[0].leg.to == ways_out[0].leg.to && direct.length() + extra < best.0 {
                best = (direct.length() + extra, target, None, direct);
            }
        }
        ways_in.sort_unstable_by_key(|&(junction, ..)| junction);
        let estimate = |from: Place| {
            let estimated = if targets.len() > MOST_ESTIMATED { &[] } else { targets };
            estimated.iter().map(|&(to, extra)| maze.estimate(from, to) as u32 + extra).min().unwrap_or(0)
        };

        self.open.clear();
        self.reached.drain(..).for_each(|junction| self.junctions[junction as usize].cost = UNREACHED);
        ways_out.into_iter().for_each(|way| self.offer(way, way.junction, 0, estimate));
        while let Some(Reverse(key)) = self.open.pop().filter(|Reverse(key)| ((key >> 32) as u32) < best.0) {
            let here = key as u32;
            let Junction { place, first_link, cost, .. } = self.junctions[here as usize];
            if cost + estimate(place) < (key >> 32) as u32 {
                continue;
            }
            probe.visit(place);
            let from_here = ways_in[ways_in.partition_point(|way| way.0 < here)..].iter();
            for &(_, target, leg) in from_here.take_while(|way| way.0 == here) {
                let total = cost + leg.length() + targets[target].1;
                if total < best.0 {
                    best = (total, target, Some(here), leg);
                }
            }
            for link in first_link..self.junctions[here as usize + 1].first_link {
                self.offer(self.links[link as usize], here, cost, estimate);
            }
        }

        let (cost, target, mut before, last_leg) = best;
        let mut legs = vec![last_leg];
        while let Some(junction) = before {
            let came_by = self.junctions[junction as usize].came_by;
            legs.push(came_by.leg);
            before = Some(came_by.junction).filter(|&earlier| earlier != junction);
        }
        legs.reverse();
        (cost != UNREACHED).then_some((target, legs))
    }

    #[inline]
    fn offer(&mut self, link: Link, from: u32, spent: u32, estimate: impl Fn(Place) -> u32) {
        let (junction, cost) = (&mut self.junctions[link.junction as usize], spent + link.leg.length());
        if cost < junction.cost {
            (junction.cost, junction.came_by) = (cost, Link { junction: from, leg: link.leg });
            self.reached.push(link.junction);
            self.open
                .push(Reverse(u64::from(cost + estimate(junction.place)) << 32 | u64::from(link.junction)));
        }
    }
}
