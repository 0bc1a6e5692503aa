//! How far a run goes from each cell in each way, worked out beforehand. It takes 16 bytes a cell.

use pathlab_sdk::{Grid, Unsupported, grid::MOVES};

use super::{Jump, Jumper};
use crate::octile::{Point, Way, sides};

const LONGEST_SIDE: u32 = 1 << 15;

pub struct JumpTable {
    /// For each cell and way: twice the steps, plus 1 if the run ends on a target and not before a wall.
    runs: Vec<[u16; 8]>,
    width: u32,
}

impl JumpTable {
    /// `is_target` is given a way and the legal moves of the cell that a run enters by it. A diagonal run also ends
    /// where a straight one to either side would find a target.
    pub fn new(grid: &Grid, legal: &[u8], is_target: impl Fn(Way, u8) -> bool) -> Result<Self, Unsupported> {
        if grid.width().max(grid.height()) > LONGEST_SIDE {
            return Err(Unsupported(format!("its table holds no side over {LONGEST_SIDE} cells")));
        }
        let mut runs = vec![[0u16; 8]; legal.len()];
        for (way, [dx, dy]) in MOVES.into_iter().enumerate() {
            let is_target: [bool; 256] = std::array::from_fn(|legal| is_target(way, legal as u8));
            let step = (dx + dy * grid.width() as i32) as isize;
            let fill = |place: usize| {
                if legal[place] >> way & 1 != 0 {
                    let next = place.wrapping_add_signed(step);
                    let sees_target = way >= 4 && sides(way).iter().any(|&side| runs[next][side] & 1 != 0);
                    let ends = sees_target || is_target[usize::from(legal[next])];
                    runs[place][way] = 2 + if ends { 1 } else { runs[next][way] };
                }
            };
            // Against the way, so that the next cell is always done already.
            if step < 0 { (0..legal.len()).for_each(fill) } else { (0..legal.len()).rev().for_each(fill) }
        }
        Ok(Self { runs, width: grid.width() })
    }

    /// How far to go diagonally before looking to both sides again; 0 at a wall.
    #[inline(always)]
    pub fn diagonal(&self, from: Point, way: Way) -> i32 {
        i32::from(self.run(from, way) / 2)
    }

    #[inline(always)]
    fn run(&self, from: Point, way: Way) -> u16 {
        self.runs[from.place(self.width) as usize][way % 8]
    }
}

impl Jumper for JumpTable {
    #[inline(always)]
    fn straight(&self, from: Point, way: Way) -> Jump {
        let run = self.run(from, way);
        Jump { steps: i32::from(run / 2), found: run & 1 != 0 }
    }

    #[inline(always)]
    fn sweep(&self, from: Point, way: Way, mut visit: impl FnMut(i32, Way, i32) -> bool) -> i32 {
        let (mut here, mut gone) = (from, 0);
        while let steps @ 1.. = self.diagonal(here, way) {
            (here, gone) = (here.moved(way, steps), gone + steps);
            for side in sides(way) {
                let Jump { steps, found } = self.straight(here, side);
                if found && !visit(gone, side, steps) {
                    return gone;
                }
            }
        }
        gone
    }
}
