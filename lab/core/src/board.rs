//! One maze, ship, map or grid, without its queries.

use std::any::Any;

use anyhow::Result;

use crate::{Cost, Flat, Place, Point, Query, Size, Violation, picture::Picture};

/// A valid instance of some problem. Every `Query` given to it holds only its own places.
pub trait Board: Any + Send + Sync {
    /// Its topology or task, as an index into [`Problem::variants`](crate::Problem::variants), or 0.
    fn variant(&self) -> usize;

    fn size(&self) -> Size;

    /// The struct that a solver is given.
    fn flat(&self) -> Flat<'_>;

    /// Where a place is, if it is one.
    fn point(&self, place: Place) -> Option<Point>;

    /// The place at a user's point, or why a path cannot start or end there.
    fn place(&self, point: Point) -> Result<Place>;

    /// The plain reference solver: a best answer and its cost, or `None` if there is no path.
    fn reference(&self, query: &Query) -> Option<(Vec<Place>, Cost)>;

    /// The checker: walks an untrusted answer move by move, and works out its cost.
    fn check(&self, query: &Query, path: &[Place]) -> Result<Cost, Violation>;

    /// A seeded query between two random places, or `None` if an instance of this kind has only its own query.
    fn random_query(&self, rng: &mut pathlab_sdk::Rng) -> Option<Query>;

    /// The query that a user asks for with `--from` and `--to`.
    fn query(&self, from: Point, to: Point) -> Result<Query> {
        Ok(Query::between(self.place(from)?, self.place(to)?))
    }

    /// The board as a picture. Refuses one that is too large to draw.
    fn draw(&self, overlay: &Overlay) -> Result<Picture>;

    /// Where a place's middle is in [`Board::draw`]'s picture, if it is a place.
    fn centre(&self, place: Place) -> Option<[f32; 2]>;

    /// A small board as plain text for a terminal, with the query and one untrusted path marked.
    fn sketch(&self, query: &Query, path: &[Place]) -> String;

    /// Figures that describe the board, such as a maze's texture.
    fn measures(&self, query: Option<&Query>) -> Vec<Measure>;

    /// Valid boards that are a little smaller or simpler, the boldest cuts first, each with the query carried over.
    /// Every chain of such steps ends.
    fn simpler<'a>(&'a self, query: &'a Query) -> Box<dyn Iterator<Item = (Box<dyn Board>, Query)> + 'a>;
}

/// What to draw on top of a board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overlay<'a> {
    /// The start and the goals to mark.
    pub query: Option<&'a Query>,
    /// The answer to draw. It is untrusted: places that do not exist are left out.
    pub path: &'a [Place],
    /// The index in `path` of the first bad place, to be marked.
    pub fault: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    /// Its key in JSON. One that ends in `_percent` is shown as a share.
    pub key: &'static str,
    pub value: f64,
}
