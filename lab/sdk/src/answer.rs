//! Queries and their answers.

use crate::Graph;

/// The number of a cell, section or tile.
pub type Place = u32;

/// A request for a path from the start to the nearest goal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query<'a> {
    /// Where the path begins.
    pub start: Place,
    /// Only a maze can have more than one goal, and only a treasure map's value has none.
    pub goals: &'a [Place],
}

impl<'a> Query<'a> {
    /// A query of your own, for a test.
    #[inline]
    pub fn new(start: Place, goals: &'a [Place]) -> Self {
        Self { start, goals }
    }

    /// Whether a path may end here.
    #[inline]
    pub fn is_goal(&self, place: Place) -> bool {
        match self.goals {
            [goal] => *goal == place,
            goals => goals.contains(&place),
        }
    }
}

/// What a solver says to a query.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// A path was found.
    Found {
        /// The places from the start to the goal, both included.
        path: Vec<Place>,
        /// What it costs. The lab works this out again, and compares.
        cost: f64,
    },
    /// For a treasure map's value: a label for each tile, equal for two tiles of land exactly when they are on one
    /// island. The labels of sea are ignored.
    Labels(Vec<u32>),
    /// There is no path. This is a wrong answer if there is one.
    NoPath,
    /// No path was found, though there may be one. This is a wrong answer from a solver that claims to be complete.
    GaveUp,
}

impl Answer {
    /// This path, at the cost that the graph gives it.
    #[inline]
    pub fn along(graph: &impl Graph, path: Vec<Place>) -> Self {
        Self::Found { cost: graph.length(&path), path }
    }

    /// The path that ends at `goal`, found by following `parent` back to `start`.
    #[inline]
    pub fn by_parents(
        graph: &impl Graph,
        start: Place,
        goal: Place,
        parent: impl Fn(Place) -> Place,
    ) -> Self {
        let mut path = vec![goal];
        let mut place = goal;
        while place != start {
            place = parent(place);
            path.push(place);
        }
        path.reverse();
        Self::along(graph, path)
    }
}
