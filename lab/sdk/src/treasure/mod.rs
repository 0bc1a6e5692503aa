//! Treasure maps: hexagons in columns, the odd columns half a tile lower, with sea, islands and airports.
//!
//! The tile in column x of row r is place `x + width * r`. Rows count from the top in every column, although the
//! points that users write count from the bottom in odd ones.

mod draft;
mod graph;

use pathlab_abi as abi;
pub use pathlab_abi::{PATHLAB_TREASURE_AIRPORT as AIRPORT, PATHLAB_TREASURE_DEEPEST as DEEPEST};

pub use draft::TreasureDraft;
pub use graph::TreasureTables;

use crate::{
    Borrowed, Cost, Place, Problem, Variant,
    problem::{Sealed, array, size_methods},
};

/// What is asked about a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Find the islands, and answer with [`Answer::Labels`](crate::Answer::Labels).
    Value,
    /// Find the quickest route.
    Time,
    /// Find the quickest route, with [`Treasure::known_airports`] at hand.
    TimeKnown,
}

impl Sealed for Task {}

impl Variant for Task {
    fn tag(self) -> u32 {
        match self {
            Self::Value => abi::PATHLAB_TREASURE_VALUE,
            Self::Time => abi::PATHLAB_TREASURE_TIME,
            Self::TimeKnown => abi::PATHLAB_TREASURE_TIME_KNOWN,
        }
    }
}

/// The minutes that it takes to step off a tile: 5 from land, and `2 + ⌈depth² / 1000⌉` from sea.
#[inline]
pub fn step_cost(tile: i32) -> Cost {
    if tile >= 0 { 5 } else { 2 + Cost::from(tile.unsigned_abs()).pow(2).div_ceil(1000) }
}

/// The minutes that it takes to fly between airports that lie this many columns apart.
#[inline]
pub fn flight_cost(columns: u32) -> Cost {
    Cost::from(columns).pow(2).max(100) - 85
}

/// A treasure map. Where a move of a path could be a step or a flight, it is a step, which is the cheaper.
#[repr(transparent)]
pub struct Treasure(abi::PathlabTreasure);

impl Sealed for Treasure {}

// SAFETY: both types are transparent wrappers of the structs of "treasure/1".
unsafe impl Problem for Treasure {
    type Draft = TreasureDraft;
    const ID: &'static std::ffi::CStr = abi::TREASURE_ID;
    const VARIANTS: u32 = 0b111;
}

impl Treasure {
    /// A map over tiles of your own, for a test. Panics unless they number `width * height`. For
    /// [`Task::TimeKnown`], `airports` lists every airport in rising order; otherwise it is empty.
    pub fn borrow<'a>(
        task: Task,
        [width, height]: [u32; 2],
        tiles: &'a [i32],
        airports: &'a [Place],
    ) -> Borrowed<'a, Self> {
        assert_eq!(tiles.len(), width as usize * height as usize, "one number for each tile");
        let steps = || tiles.iter().map(|&tile| step_cost(tile) as u32);
        Borrowed::new(Self(abi::PathlabTreasure {
            tiles: tiles.as_ptr(),
            tile_count: tiles.len(),
            airports: airports.as_ptr(),
            airport_count: airports.len(),
            task: task.tag(),
            width,
            height,
            cheapest_step: steps().min().unwrap_or(0),
            dearest_step: steps().max().unwrap_or(0),
        }))
    }

    /// A number for each place: below 0, sea of that depth; 0, bare land; [`AIRPORT`]; otherwise a treasure.
    #[inline]
    pub fn tiles(&self) -> &[i32] {
        // SAFETY: a `Treasure` is only ever lent out while its arrays are alive and unchanged.
        unsafe { array(self.0.tiles, self.0.tile_count) }
    }

    /// For [`Task::TimeKnown`], the place of every airport, in rising order. For the other tasks, nothing.
    #[inline]
    pub fn known_airports(&self) -> &[Place] {
        // SAFETY: as in `tiles`.
        unsafe { array(self.0.airports, self.0.airport_count) }
    }

    /// What is asked.
    #[inline]
    pub fn task(&self) -> Task {
        // The lab sends only the tasks that an entry declares, and the SDK declares only these.
        match self.0.task {
            abi::PATHLAB_TREASURE_VALUE => Task::Value,
            abi::PATHLAB_TREASURE_TIME_KNOWN => Task::TimeKnown,
            _ => Task::Time,
        }
    }

    size_methods!("How many columns there are.", "How many tiles each column has.");

    /// The least that a step costs on this map.
    #[inline]
    pub fn cheapest_step(&self) -> Cost {
        self.0.cheapest_step.into()
    }

    /// The most that a step costs on this map.
    #[inline]
    pub fn dearest_step(&self) -> Cost {
        self.0.dearest_step.into()
    }

    /// The place of every airport, in rising order: the known ones, or else those found by reading every tile.
    pub fn find_airports(&self) -> Vec<Place> {
        const BLOCK: usize = 64;
        if self.task() == Task::TimeKnown {
            return self.known_airports().to_vec();
        }
        let mut airports = Vec::new();
        for (first, block) in (0..).step_by(BLOCK).zip(self.tiles().chunks(BLOCK)) {
            // Unlike `contains`, a fold with no early exit becomes vector instructions.
            if block.iter().fold(false, |found, &tile| found | (tile == AIRPORT)) {
                airports.extend(
                    (first..).zip(block).filter(|&(_, &tile)| tile == AIRPORT).map(|(place, _)| place),
                );
            }
        }
        airports
    }

    /// The tiles, six at the most, that touch a place.
    #[inline]
    pub fn beside(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        let (width, count) = (self.width(), self.0.tile_count as u32);
        let x = place % width;
        // The row of the upper neighbours to either side. Off the top of the map, places wrap to huge numbers.
        let upper = if x % 2 == 1 { place } else { place.wrapping_sub(width) };
        let lower = upper.wrapping_add(width);
        let (west, east) = (x > 0, x + 1 < width);
        let sides = [
            (true, place.wrapping_sub(width)),
            (true, place + width),
            (west, upper.wrapping_sub(1)),
            (west, lower.wrapping_sub(1)),
            (east, upper.wrapping_add(1)),
            (east, lower.wrapping_add(1)),
        ];
        sides.into_iter().filter_map(move |(within, next)| (within && next < count).then_some(next))
    }

    /// The fewest steps between two places.
    #[inline]
    pub fn distance(&self, from: Place, to: Place) -> u32 {
        let width = self.width();
        let half_row = |place: Place| 2 * (place / width) + place % width % 2;
        let columns = (from % width).abs_diff(to % width);
        // Each step sideways also gains half a row.
        columns + half_row(from).abs_diff(half_row(to)).saturating_sub(columns) / 2
    }

    /// The minutes that a legal path takes.
    pub fn minutes(&self, path: &[Place]) -> Cost {
        let (tiles, width) = (self.tiles(), self.width());
        let cost = |from: Place, to: Place| match tiles[from as usize] {
            AIRPORT if self.distance(from, to) > 1 => flight_cost((from % width).abs_diff(to % width)),
            tile => step_cost(tile),
        };
        path.windows(2).map(|pair| cost(pair[0], pair[1])).sum()
    }
}
