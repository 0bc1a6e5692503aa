//! What a cell reaches without turning at a corner, as in jump point search.

use pathlab_sdk::{Grid, Unsupported};

use crate::{
    jump::{Jump, JumpTable, Jumper},
    octile::Point,
    search::canonical::forced,
};

pub struct Sight {
    table: JumpTable,
}

impl Sight {
    pub fn new(grid: &Grid, legal: &[u8]) -> Result<Self, Unsupported> {
        Ok(Self { table: JumpTable::new(grid, legal, |way, legal| forced(way, legal) != 0)? })
    }

    /// To any cell that is not [`Sight::is_clear`], some best path passes one of these. Each is a subgoal, but they
    /// are far fewer than the subgoals in sight, since no best path turns at a corner that faces it.
    #[inline]
    pub fn each_jump_point(&self, from: Point, mut visit: impl FnMut(Point)) {
        for way in 0..4 {
            if let Jump { steps, found: true } = self.table.straight(from, way) {
                visit(from.moved(way, steps));
            }
        }
        for way in 4..8 {
            self.table.sweep(from, way, |gone, side, steps| {
                visit(from.moved(way, gone).moved(side, steps));
                true
            });
        }
    }

    /// True only if the path that moves diagonally first is free; and always so if no jump point lies on it.
    #[inline]
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let diagonal = [[7, 6], [4, 5]][usize::from(dx > 0)][usize::from(dy > 0)];
        let straight =
            if dx.abs() > dy.abs() { [3, 1][usize::from(dx > 0)] } else { [0, 2][usize::from(dy > 0)] };
        let (diagonals, mut gone) = (dx.abs().min(dy.abs()), 0);
        if self.table.straight(from.moved(diagonal, diagonals), straight).steps < (dx.abs() - dy.abs()).abs()
        {
            return false;
        }
        while gone < diagonals {
            match self.table.diagonal(from.moved(diagonal, gone), diagonal) {
                0 => return false,
                steps => gone += steps,
            }
        }
        true
    }
}
