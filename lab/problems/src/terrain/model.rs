//! One terrain, and what a step on it costs.

use std::{f64::consts::SQRT_2, ops::RangeInclusive, sync::OnceLock};

use anyhow::{Result, bail, ensure};
use pathlab_abi as abi;
use pathlab_core::{Cost, Fields, Place, Query, Size};
use pathlab_sdk::terrain::BLOCKED;

use super::rules::Rules;
use crate::shared::{plane, regions::Regions};

/// An x and a y, which may lie off the map.
pub type Xy = [i32; 2];

pub const MOVES: [Xy; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Within these limits, no sum of costs overflows, even in single precision.
const COSTS: RangeInclusive<f64> = 1e-12..=1e15;

#[derive(Clone)]
pub struct Terrain {
    pub size: Size,
    pub rules: Rules,
    costs: Vec<f64>,
    /// They are kept, since each random query needs them.
    regions: OnceLock<Regions>,
}

/// Why a step between two neighbouring cells is illegal.
#[derive(Clone, Copy)]
pub enum Illegal {
    EntersBlocked,
    IsDiagonal,
    CutsCorner(Xy),
    PassesBetweenBlocked,
}

/// Why no cell may have this cost, if that is so. It finishes the sentence "cell 1,2 …".
pub fn fault_of_cost(cost: f64) -> Option<String> {
    let (least, most) = COSTS.into_inner();
    match cost {
        _ if cost == BLOCKED || COSTS.contains(&cost) => None,
        _ if cost.is_nan() => Some("has the cost NaN, which is not a number; a blocked cell costs 0".into()),
        _ => Some(format!(
            "has the cost {cost:e}, but costs lie between {least:e} and {most:e}; a blocked cell costs 0"
        )),
    }
}

/// What a path whose steps add up to `value` costs.
pub fn path_cost(value: f64) -> Cost {
    Cost::Real { value, tolerance: 1e-9 }
}

impl Terrain {
    /// `costs` holds a valid cost for each place of `size`.
    pub fn new(size: Size, rules: Rules, costs: Vec<f64>) -> Self {
        Self { size, rules, costs, regions: OnceLock::new() }
    }

    /// Under its own rule for diagonals.
    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| {
            let is_blocked = self.costs.iter().map(|&cost| cost == BLOCKED).collect();
            Regions::find(is_blocked, |place| self.steps_from(place).map(|(next, _)| next))
        })
    }

    pub fn checked(size: Size, rules: Rules, costs: Vec<f64>) -> Result<Self> {
        ensure!(costs.len() == size.cells(), "a terrain of {size} cannot have {} cells", costs.len());
        if let Some((place, fault)) =
            (0..).zip(&costs).find_map(|(place, &cost)| Some((place, fault_of_cost(cost)?)))
        {
            bail!("cell {} {fault}", plane::point(size, place));
        }
        Ok(Self::new(size, rules, costs))
    }

    pub fn from_fields(fields: Fields) -> Result<Self> {
        let ([costs], [width, height, diagonals, step_cost]) = fields.into_parts()?;
        Self::checked(
            Size::new(width.into(), height.into(), 1)?,
            Rules::new(diagonals, step_cost)?,
            costs.into_vec(),
        )
    }

    pub fn costs(&self) -> &[f64] {
        &self.costs
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.costs.chunks(self.size.width as usize)
    }

    /// The costs of the open cells.
    pub fn open_costs(&self) -> impl Iterator<Item = f64> {
        self.costs.iter().copied().filter(|&cost| cost != BLOCKED)
    }

    /// Everything off the map is blocked.
    #[inline]
    pub fn cost_at(&self, at @ [x, y]: Xy) -> f64 {
        let is_on_map = (x as u32) < self.size.width && (y as u32) < self.size.height;
        if is_on_map { self.costs[self.place_at(at) as usize] } else { BLOCKED }
    }

    pub fn is_open(&self, place: Place) -> bool {
        self.costs[place as usize] != BLOCKED
    }

    #[inline]
    pub fn place_at(&self, [x, y]: Xy) -> Place {
        x as Place + self.size.width * y as Place
    }

    #[inline]
    pub fn xy(&self, place: Place) -> Xy {
        [(place % self.size.width) as i32, (place / self.size.width) as i32]
    }

    pub fn has_open_ends(&self, query: &Query) -> bool {
        self.is_open(query.start) && self.is_open(query.goals[0])
    }

    /// What it costs to step from an open cell to one of the eight around it.
    #[inline]
    pub fn step(&self, from: Xy, to: Xy) -> Result<f64, Illegal> {
        let (left, entered) = (self.cost_at(from), self.cost_at(to));
        if entered == BLOCKED {
            return Err(Illegal::EntersBlocked);
        }
        if from[0] == to[0] || from[1] == to[1] {
            let by_entering = self.rules.step_cost == abi::PATHLAB_STEP_COST_ENTER;
            return Ok(if by_entering { entered } else { (left + entered) / 2.0 });
        }
        let sides = [[from[0], to[1]], [to[0], from[1]]];
        let beside = sides.map(|side| self.cost_at(side));
        match (self.rules.diagonals, beside) {
            (abi::PATHLAB_DIAGONALS_NEVER, _) => return Err(Illegal::IsDiagonal),
            (abi::PATHLAB_DIAGONALS_CLEAR, [BLOCKED, _]) => return Err(Illegal::CutsCorner(sides[0])),
            (abi::PATHLAB_DIAGONALS_CLEAR, [_, BLOCKED]) => return Err(Illegal::CutsCorner(sides[1])),
            (abi::PATHLAB_DIAGONALS_ONE, [BLOCKED, BLOCKED]) => return Err(Illegal::PassesBetweenBlocked),
            _ => {}
        }
        let mean = match self.rules.step_cost {
            abi::PATHLAB_STEP_COST_ENTER => entered,
            abi::PATHLAB_STEP_COST_ENDS => (left + entered) / 2.0,
            _ => (left + entered + beside[0] + beside[1]) / 4.0,
        };
        Ok(SQRT_2 * mean)
    }

    /// Each legal step from an open place: where it leads, and what it costs.
    #[inline]
    pub fn steps_from(&self, place: Place) -> impl Iterator<Item = (Place, f64)> {
        let from = self.xy(place);
        MOVES.into_iter().filter_map(move |[dx, dy]| {
            let to = [from[0] + dx, from[1] + dy];
            self.step(from, to).ok().map(|cost| (self.place_at(to), cost))
        })
    }
}
