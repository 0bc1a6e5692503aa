//! What is left of a maze while it is being filled.

use std::collections::VecDeque;

use pathlab_sdk::{
    Answer, Place, Probe, Query,
    maze::{Passages, Side, Sides},
};

pub struct Remains<'a, M, P> {
    maze: &'a M,
    query: &'a Query<'a>,
    probe: &'a mut P,
    exits: Vec<Sides>,
    /// The start and the goals, which are never filled.
    is_end: Vec<bool>,
}

impl<'a, M: Passages, P: Probe> Remains<'a, M, P> {
    pub fn new(maze: &'a M, query: &'a Query, probe: &'a mut P) -> Self {
        let mut is_end = vec![false; maze.places()];
        query.goals.iter().chain([&query.start]).for_each(|&end| is_end[end as usize] = true);
        let exits = (0..maze.places() as Place).map(|place| maze.exits(place)).collect();
        Self { maze, query, probe, exits, is_end }
    }

    pub fn exits(&self, place: Place) -> Sides {
        self.exits[place as usize]
    }

    pub fn is_end(&self, place: Place) -> bool {
        self.is_end[place as usize]
    }

    pub fn probe(&mut self) -> &mut P {
        self.probe
    }

    /// Puts a wall across a passage, and returns the place behind it.
    pub fn wall(&mut self, place: Place, exit: Side) -> Place {
        let behind = self.close(place, exit);
        self.probe.wall(place, behind);
        behind
    }

    /// Fills a place, and all that can be reached from it.
    pub fn fill_all_from(&mut self, first: Place) {
        self.probe.discard(first);
        let mut flooded = vec![(first, std::mem::take(&mut self.exits[first as usize]))];
        while let Some((place, exits)) = flooded.pop() {
            for next in exits.iter().map(|exit| self.maze.through(place, exit)) {
                if !self.exits(next).is_empty() {
                    self.probe.discard(next);
                    flooded.push((next, std::mem::take(&mut self.exits[next as usize])));
                }
            }
        }
    }

    /// If a place is a dead end, fills it back to its junction.
    pub fn fill_dead_end(&mut self, mut place: Place) {
        while self.exits(place).bits().is_power_of_two() && !self.is_end(place) {
            self.probe.discard(place);
            place = self.close(place, Side::of(self.exits(place).bits()));
        }
    }

    pub fn fill_dead_ends(&mut self) {
        (0..self.maze.places() as Place).for_each(|place| self.fill_dead_end(place));
    }

    /// A shortest path through what is left, by breadth-first search.
    pub fn answer(self) -> Answer {
        let Self { maze, query, .. } = self;
        let mut entrances: Vec<Option<Side>> = vec![None; maze.places()];
        entrances[query.start as usize] = Some(Side::default());
        let mut queue = VecDeque::from([query.start]);
        while let Some(place) = queue.pop_front() {
            self.probe.visit(place);
            if self.is_end(place) && query.is_goal(place) {
                let parent =
                    |place: Place| maze.through(place, entrances[place as usize].unwrap_or_default());
                return Answer::by_parents(maze, query.start, place, parent);
            }
            for exit in self.exits(place).iter() {
                let next = maze.through(place, exit);
                if entrances[next as usize].is_none() {
                    entrances[next as usize] = Some(maze.opposite(exit));
                    queue.push_back(next);
                }
            }
        }
        Answer::NoPath
    }

    fn close(&mut self, place: Place, exit: Side) -> Place {
        let behind = self.maze.through(place, exit);
        self.exits[place as usize] = self.exits(place).without(exit);
        self.exits[behind as usize] = self.exits(behind).without(self.maze.opposite(exit));
        behind
    }
}
