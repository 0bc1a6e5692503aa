//! A*, cell by cell, with two tricks. Its open list is a ring of buckets, not a heap. And of all the equally short
//! paths to a cell it follows only those that move diagonally first, so a cell has one to three successors, not
//! eight. Time is O(cells). Hart, Nilsson and Raphael, 1968; the ordering is from Sturtevant and Rabin, 2016.

use pathlab_sdk::{Answer, Cost, Grid, Info, Probe, Query, Setup, Solver, Unsupported};

use crate::{
    octile::{DIAGONAL, Point, STRAIGHT, ways},
    search::{Expander, Search, Successors},
};

pub struct Astar(Search);

impl Astar {
    pub fn new(grid: &Grid) -> Self {
        Self(Search::new(grid, 1))
    }
}

impl Solver<Grid> for Astar {
    fn info() -> Info {
        Info::new("astar", "A* with a bucket queue, following paths that move diagonally first").optimal()
    }

    fn prepare(grid: &Grid, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self::new(grid))
    }

    fn solve(&mut self, grid: &Grid, query: &Query, probe: &mut impl Probe) -> Answer {
        self.0.solve(grid, query, &Steps, probe)
    }
}

struct Steps;

impl Expander for Steps {
    #[inline]
    fn expand(&self, from: Point, spent: Cost, onward: u8, successors: &mut Successors) {
        for way in ways(onward) {
            successors.add(from.moved(way, 1), way, spent + if way < 4 { STRAIGHT } else { DIAGONAL });
        }
    }
}
