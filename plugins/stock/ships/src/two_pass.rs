//! Two breadth-first searches, one after the other. The first works out when each section floods, and the second
//! walks from the start through the sections that are still dry. Time and memory are O(sections). Moore, 1959.

use std::collections::VecDeque;

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup, Ship, Solver, Unsupported,
    ship::{LIFEBOATS, section},
};

const NEVER: u32 = u32::MAX;

pub struct TwoPass {
    /// For each section, the move just after which it floods.
    floods: Vec<u32>,
}

impl TwoPass {
    pub fn new(ship: &Ship) -> Self {
        let at_first = |&kind: &u8| if kind == section::FLOODED { 0 } else { NEVER };
        let mut floods: Vec<u32> = ship.sections().iter().map(at_first).collect();
        let leaks = (0..).zip(&floods).filter(|&(_, &time)| time == 0);
        let mut queue: VecDeque<Place> = leaks.map(|(place, _)| place).collect();
        while let Some(place) = queue.pop_front() {
            let time = floods[place as usize].saturating_add(ship.period());
            for next in ship.beside(place) {
                if time < floods[next as usize] {
                    floods[next as usize] = time;
                    queue.push_back(next);
                }
            }
        }
        Self { floods }
    }

    fn escape(&self, ship: &Ship, start: Place, probe: &mut impl Probe) -> Option<Vec<Place>> {
        let last_move = crate::last_move(ship, start)?;
        let mut parents = vec![None; self.floods.len()];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((place, moves)) = queue.pop_front().filter(|&(_, moves)| moves <= last_move) {
            probe.visit(place);
            if place == LIFEBOATS {
                let mut path: Vec<_> =
                    std::iter::successors(Some(place), |&at| parents[at as usize]).collect();
                path.reverse();
                return Some(path);
            }
            for next in ship.beside(place) {
                let in_time = moves + u32::from(next != LIFEBOATS) < self.floods[next as usize];
                if in_time && next != start && parents[next as usize].is_none() {
                    parents[next as usize] = Some(place);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        None
    }
}

impl Solver<Ship> for TwoPass {
    fn info() -> Info {
        Info::new("two-pass", "Works out every flood time, and then searches breadth first").optimal()
    }

    fn prepare(ship: &Ship, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self::new(ship))
    }

    fn solve(&mut self, ship: &Ship, query: &Query, probe: &mut impl Probe) -> Answer {
        crate::answer(self.escape(ship, query.start, probe))
    }
}
