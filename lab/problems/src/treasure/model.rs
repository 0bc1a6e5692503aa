//! One map, with the task that is asked about it.

use std::{any::Any, collections::BTreeMap};

use anyhow::{Context, Result, ensure};
use num_bigint::BigUint;
pub(super) use pathlab_abi::{PATHLAB_TREASURE_AIRPORT as AIRPORT, PATHLAB_TREASURE_DEEPEST as DEEPEST};
use pathlab_core::{
    Array, Board, Cost, Flat, Instance, Measure, Overlay, Place, Point, Query, Size, Violation,
    picture::Picture,
};

use super::{Move, check, draw, hexagons, reference, simpler, sketch, worth};

/// In the order of the ABI's tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Value,
    Time,
    TimeKnown,
}

impl Task {
    pub(super) fn numbered(variant: usize) -> Result<Self> {
        [Self::Value, Self::Time, Self::TimeKnown].get(variant).copied().context("there is no such task")
    }

    /// The query of this task. That of a value has no ends.
    pub(super) fn query(self, start: Place, goal: Place) -> Query {
        if self == Self::Value { Query { start: 0, goals: Vec::new() } } else { Query::between(start, goal) }
    }
}

pub(super) fn step_minutes(tile: i32) -> u64 {
    let depth = u64::from(tile.unsigned_abs());
    if tile < 0 { 2 + (depth * depth).div_ceil(1000) } else { 5 }
}

pub(super) fn flight_minutes(from_column: u32, to_column: u32) -> u64 {
    let columns = u64::from(from_column.abs_diff(to_column));
    (columns * columns).saturating_sub(85).max(15)
}

pub(super) fn is_treasure(tile: i32) -> bool {
    tile > 0 && tile != AIRPORT
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub(super) task: Task,
    pub(super) size: Size,
    pub(super) tiles: Vec<i32>,
    /// The place of every airport, in rising order.
    pub(super) airports: Vec<Place>,
    /// The least and the most that a step costs.
    pub(super) steps: [u32; 2],
    /// The treasures that are too large for a tile, which holds `i32::MAX` in their stead.
    pub(super) hoards: BTreeMap<Place, BigUint>,
}

impl Chart {
    pub(super) fn new(task: Task, size: Size, tiles: Vec<i32>) -> Result<Self> {
        ensure!(tiles.len() == size.cells(), "a map of {size} cannot have {} tiles", tiles.len());
        let mut survey = Survey::default();
        for (place, &tile) in (0..).zip(&tiles) {
            ensure!(tile >= -DEEPEST, "the sea at {} is deeper than {DEEPEST}", hexagons::point(size, place));
            survey.note(place, tile);
        }
        Ok(survey.finish(task, size, tiles))
    }

    pub fn of(instance: &Instance) -> Result<&Self> {
        (&*instance.board as &dyn Any).downcast_ref().context("this is not a treasure map")
    }

    /// The sum over the islands of the product of their treasures, each times their number if `counted`. The labels
    /// must have passed the checker.
    pub fn value(&self, labels: &[u32], counted: bool) -> String {
        worth::total(self, labels, counted).to_string()
    }

    /// The step or the flight between two places, if there is one.
    pub fn move_between(&self, from: Place, to: Place) -> Option<Move> {
        check::move_between(self, from, to)
    }

    /// A tile's number, as a file has it.
    pub(super) fn number(&self, place: Place) -> String {
        self.hoards.get(&place).map_or_else(|| self.tiles[place as usize].to_string(), BigUint::to_string)
    }
}

/// Gathers what a chart knows of its tiles. A reader notes only the tiles that a file states, so the rest of a vast
/// map is never touched.
pub(super) struct Survey {
    pub airports: Vec<Place>,
    pub hoards: BTreeMap<Place, BigUint>,
    steps: [u64; 2],
}

impl Default for Survey {
    fn default() -> Self {
        Self { airports: Vec::new(), hoards: BTreeMap::new(), steps: [u64::MAX, 0] }
    }
}

impl Survey {
    pub fn note(&mut self, place: Place, tile: i32) {
        let minutes = step_minutes(tile);
        self.steps = [self.steps[0].min(minutes), self.steps[1].max(minutes)];
        if tile == AIRPORT {
            self.airports.push(place);
        }
    }

    pub fn finish(mut self, task: Task, size: Size, tiles: Vec<i32>) -> Chart {
        self.airports.sort_unstable();
        let steps = self.steps.map(|minutes| minutes as u32);
        Chart { task, size, tiles, airports: self.airports, steps, hoards: self.hoards }
    }
}

impl Board for Chart {
    fn variant(&self) -> usize {
        self.task as usize
    }

    fn size(&self) -> Size {
        self.size
    }

    fn flat(&self) -> Flat<'_> {
        let known = if self.task == Task::TimeKnown { &self.airports[..] } else { &[] };
        Flat {
            arrays: vec![Array::of(&self.tiles), Array::of(known)],
            numbers: vec![self.task as u32, self.size.width, self.size.height, self.steps[0], self.steps[1]],
        }
    }

    fn point(&self, place: Place) -> Option<Point> {
        ((place as usize) < self.tiles.len()).then(|| hexagons::point(self.size, place))
    }

    fn place(&self, point: Point) -> Result<Place> {
        let place = hexagons::place(self.size, point).filter(|_| point.z.unwrap_or(0) == 0);
        place.with_context(|| format!("{point} is off the map, which is {}", self.size))
    }

    fn query(&self, from: Point, to: Point) -> Result<Query> {
        ensure!(self.task != Task::Value, "this file asks for a map's value, which has no start and end");
        Ok(Query::between(self.place(from)?, self.place(to)?))
    }

    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)> {
        if self.task == Task::Value {
            let labels = reference::islands(self);
            let value = self.value(&labels, false);
            return Some((labels, Cost::Value(value)));
        }
        let (path, minutes) = reference::quickest(self, query.start, *query.goals.first()?);
        Some((path, Cost::Whole(minutes)))
    }

    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
        match self.task {
            Task::Value => check::labels(self, path).map(|()| Cost::Value(self.value(path, false))),
            Task::Time | Task::TimeKnown => check::route(self, query, path).map(Cost::Whole),
        }
    }

    fn random_query(&self, rng: &mut pathlab_sdk::Rng) -> Option<Query> {
        let mut place = || rng.below(self.tiles.len()) as Place;
        (self.task != Task::Value).then(|| Query::between(place(), place()))
    }

    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        draw::chart(self, overlay)
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        ((place as usize) < self.tiles.len()).then(|| draw::centre(self.size, place))
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::chart(self, query, path)
    }

    fn measures(&self, _: Option<&Query>) -> Vec<Measure> {
        let count = |kind: fn(i32) -> bool| self.tiles.iter().filter(|&&tile| kind(tile)).count() as f64;
        let figures = [
            ("land_percent", 100.0 * count(|tile| tile >= 0) / self.tiles.len() as f64),
            ("islands", reference::islands(self).into_iter().max().unwrap_or(0).into()),
            ("treasures", count(is_treasure)),
            ("airports", self.airports.len() as f64),
            ("greatest_depth", self.tiles.iter().map(|&tile| -tile).max().unwrap_or(0).max(0).into()),
        ];
        figures.into_iter().map(|(key, value)| Measure { key, value }).collect()
    }

    fn simpler<'a>(&'a self, query: &'a Query) -> Box<dyn Iterator<Item = (Box<dyn Board>, Query)> + 'a> {
        Box::new(
            simpler::charts(self, query).map(|(chart, query)| (Box::new(chart) as Box<dyn Board>, query)),
        )
    }
}
