//! Jump point search. It follows the canonical ordering without stopping, and queues only the jump points: cells
//! where a straight run passes the end of a wall. Harabor and Grastien, 2011 and 2014.

mod jps;
mod jps_plus;
mod table;

use pathlab_sdk::Cost;

pub use jps::Jps;
pub use jps_plus::JpsPlus;
pub use table::JumpTable;

use crate::{
    octile::{DIAGONAL, Point, STRAIGHT, Way, sides, ways},
    search::{Expander, Successors},
};

/// A straight run, which ends on a jump point or before a wall.
#[derive(Clone, Copy)]
pub struct Jump {
    pub steps: i32,
    pub found: bool,
}

pub trait Jumper {
    fn straight(&self, from: Point, way: Way) -> Jump;

    /// Runs along a diagonal, and shows `visit` each jump point to either side: the steps along the diagonal, the side,
    /// and the steps that way. Stops at a wall or when `visit` is false, and gives the steps that it has gone.
    fn sweep(&self, from: Point, way: Way, visit: impl FnMut(i32, Way, i32) -> bool) -> i32;
}

impl<J: Jumper> Expander for J {
    #[inline(always)]
    fn expand(&self, from: Point, spent: Cost, onward: u8, successors: &mut Successors) {
        for way in ways(onward & 15) {
            let jump = self.straight(from, way);
            let to_goal = from.ahead(way, successors.goal);
            let meets_goal =
                (from.ahead(way + 1, successors.goal) == 0) & (to_goal as u32 <= jump.steps as u32);
            if meets_goal | jump.found {
                let steps = if meets_goal { to_goal } else { jump.steps };
                successors.add(from.moved(way, steps), way, spent + steps as Cost * STRAIGHT);
            }
        }
        for way in ways(onward & !15) {
            expand_diagonal(self, from, spent, way, successors);
        }
    }
}

/// Runs along a diagonal to its end, and adds the jump points to both sides. Its own cells are never queued.
#[inline(always)]
fn expand_diagonal(jumper: &impl Jumper, from: Point, spent: Cost, way: Way, successors: &mut Successors) {
    let gone = jumper.sweep(
        from,
        way,
        #[inline(always)]
        |gone, side, steps| {
            let point = from.moved(way, gone).moved(side, steps);
            let (to_turn, run) = (spent + gone as Cost * DIAGONAL, steps as Cost * STRAIGHT);
            // If the turn is nearer by way of the jump point, no best path goes on along the diagonal.
            let goes_on = !successors.is_beaten(point, to_turn, run);
            successors.add(point, side, to_turn + run);
            goes_on
        },
    );
    let goal = successors.goal;
    let [first, second] = sides(way).map(|side| from.ahead(side, goal));
    let diagonals = first.min(second);
    if (1..=gone).contains(&diagonals) {
        let side = sides(way)[usize::from(second > first)];
        if jumper.straight(from.moved(way, diagonals), side).steps >= (first - second).abs() {
            successors.add(goal, side, spent + from.distance(goal));
        }
    }
}
