//! Terrain: a grid whose cells each have a cost, or are blocked.
//!
//! Point (x, y) is place `x + width * y`. A straight step has length 1, and a diagonal one √2. The [`Rules`] say which
//! diagonal steps are legal, and what a step costs. A path may leave out the cells within a straight or diagonal run. A
//! query has one goal; if it or the start is blocked there is no path, even when they are the same cell.
//!
//! ```
//! use pathlab_sdk::{Terrain, terrain::{Diagonals, Rules, StepCost}};
//!
//! let rules = Rules::new(Diagonals::Never, StepCost::Ends).unwrap();
//! let terrain = Terrain::borrow(rules, [3, 1], &[1.0, 5.0, 2.0]);
//! assert_eq!(terrain.length(&[0, 2]), 3.0 + 3.5);
//! ```

mod draft;
mod graph;
mod rules;

use std::f64::consts::SQRT_2;

use pathlab_abi as abi;

pub use draft::TerrainDraft;
pub use rules::{Diagonals, Rules, StepCost};

use crate::{
    Borrowed, Place, Problem,
    grid::MOVES,
    problem::{Sealed, array, size_methods},
};

/// The cost of a cell that nothing enters.
pub const BLOCKED: f64 = 0.0;

/// A rectangle of cells with costs, and the rules of moving on it.
#[repr(transparent)]
pub struct Terrain(abi::PathlabTerrain);

impl Sealed for Terrain {}

// SAFETY: both types are transparent wrappers of the structs of "terrain/1".
unsafe impl Problem for Terrain {
    type Draft = TerrainDraft;
    const ID: &'static std::ffi::CStr = abi::TERRAIN_ID;
    const VARIANTS: u32 = abi::PATHLAB_TERRAIN_ALL_RULES;
}

impl Terrain {
    /// A terrain over costs of your own. Panics unless they number `width * height`.
    pub fn borrow(rules: Rules, [width, height]: [u32; 2], costs: &[f64]) -> Borrowed<'_, Self> {
        assert_eq!(costs.len(), width as usize * height as usize, "one cost for each cell");
        Borrowed::new(Self(abi::PathlabTerrain {
            costs: costs.as_ptr(),
            cost_count: costs.len(),
            width,
            height,
            diagonals: rules.diagonals() as u32,
            step_cost: rules.step_cost() as u32,
        }))
    }

    /// For each place, its cost or [`BLOCKED`].
    #[inline]
    pub fn costs(&self) -> &[f64] {
        // SAFETY: a `Terrain` is only ever lent out while its costs are alive and unchanged.
        unsafe { array(self.0.costs, self.0.cost_count) }
    }

    /// The rules of moving.
    #[inline]
    pub fn rules(&self) -> Rules {
        Rules::from_tags(self.0.diagonals, self.0.step_cost)
    }

    size_methods!("Cells from west to east.", "Cells from north to south.");

    /// Whether a path may enter this place.
    #[inline]
    pub fn is_open(&self, place: Place) -> bool {
        self.costs()[place as usize] != BLOCKED
    }

    /// The place at `[x, y]`.
    #[inline]
    pub fn place(&self, [x, y]: [u32; 2]) -> Place {
        x + self.width() * y
    }

    /// The `[x, y]` of a place.
    #[inline]
    pub fn point(&self, place: Place) -> [u32; 2] {
        [place % self.width(), place / self.width()]
    }

    /// A byte for each place, in which bit `i` is set if [`MOVES`]`[i]` is legal there. A blocked cell has none.
    pub fn legal_moves(&self) -> Vec<u8> {
        let width = self.width().max(1) as usize;
        // With a blocked border, no cell is a special case.
        let mut open = vec![0u8; (width + 2) * (self.height() as usize + 2)];
        for (padded, row) in open.chunks_mut(width + 2).skip(1).zip(self.costs().chunks(width)) {
            padded[1..].iter_mut().zip(row).for_each(|(open, &cost)| *open = u8::from(cost != BLOCKED));
        }
        let sides_needed = match self.rules().diagonals() {
            Diagonals::Always => 0,
            Diagonals::One => 1,
            Diagonals::Clear => 2,
            Diagonals::Never => 3,
        };
        let mut moves = vec![0; self.costs().len()];
        for (y, row) in moves.chunks_mut(width).enumerate() {
            let [above, here, below] = [0, 1, 2].map(|down| open[(y + down) * (width + 2)..].windows(3));
            for (moves, ((above, here), below)) in row.iter_mut().zip(above.zip(here).zip(below)) {
                let sides = [above[1], here[2], below[1], here[0]];
                let corners = [above[2], below[2], below[0], above[0]];
                for way in 0..4 {
                    let can_pass = u8::from(sides[way] + sides[(way + 1) % 4] >= sides_needed);
                    *moves |= (sides[way] << way | (corners[way] & can_pass) << (4 + way)) * here[1];
                }
            }
        }
        moves
    }

    /// What a legal step costs that leaves `from` by [`MOVES`]`[way]`.
    #[inline]
    pub fn step(&self, from: Place, way: usize) -> f64 {
        let [dx, dy] = MOVES[way];
        self.step_by(from, dx, dy)
    }

    /// What a legal path costs, whether it lists every cell or only its turning points.
    pub fn length(&self, path: &[Place]) -> f64 {
        let mut total = 0.0;
        for run in path.windows(2) {
            let ([x0, y0], [x1, y1]) = (self.point(run[0]), self.point(run[1]));
            let (dx, dy) = (x1.cmp(&x0) as i32, y1.cmp(&y0) as i32);
            let mut place = run[0];
            for _ in 0..x0.abs_diff(x1).max(y0.abs_diff(y1)) {
                total += self.step_by(place, dx, dy);
                place = place.wrapping_add_signed(dx + dy * self.width() as i32);
            }
        }
        total
    }

    #[inline]
    fn step_by(&self, from: Place, dx: i32, dy: i32) -> f64 {
        let down = dy * self.width() as i32;
        let cost = |offset| self.costs()[from.wrapping_add_signed(offset) as usize];
        let mean = match self.rules().step_cost() {
            StepCost::Enter => cost(dx + down),
            StepCost::Ends => (cost(0) + cost(dx + down)) / 2.0,
            // For a straight step, the two cells beside it are its own ends.
            StepCost::Cells => ((cost(0) + cost(dx + down)) + (cost(dx) + cost(down))) / 4.0,
        };
        mean * [1.0, SQRT_2][(dx & dy & 1) as usize]
    }
}
